//! Where the editor stands with its file.

use std::path::PathBuf;

use bevy::prelude::*;

use super::document::Document;
use super::edit::Edit;
use super::source::Source;
use crate::game::platform::{Sighting, Watch};
use crate::level::Report;
use crate::store::Fingerprint;

/// The editor's dealings with files.
#[derive(Resource, Default)]
pub struct Disk {
    pub watch: Option<Watch<Source>>,
    /// What the file holds, while that is not what the draft started from.
    pub rival: Option<Sighting<Source>>,
    /// The save that waits a moment for the solver.
    pub saving: Option<Save>,
}

/// Where to save.
pub struct Save {
    pub path: PathBuf,
    /// What may be written over there. Anything else is asked about.
    pub over: Option<Fingerprint>,
}

impl Disk {
    /// Makes the rival the draft, as a step that can be undone.
    pub fn adopt(&mut self, document: &mut Document) {
        let readable = self.rival.take_if(|rival| rival.content.is_ok());
        if let Some(Ok(Source {
            draft,
            file: Some(file),
        })) = readable.map(|it| it.content)
        {
            document.make(Edit::Replace(Box::new(draft.clone())));
            document.compare_with(draft, file);
        }
    }

    /// Why the file does not read, if it does not.
    pub fn trouble(&self) -> Option<&Report> {
        self.rival.as_ref()?.content.as_ref().err()
    }
}
