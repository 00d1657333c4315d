//! Where the editor stands with its file.

use std::path::PathBuf;

use bevy::prelude::*;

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
    /// The save that has been asked for.
    pub saving: Option<Save>,
    /// The revision that was saved before the solver was done, to be saved again once it is.
    pub awaits_proof: Option<u64>,
}

/// Where to save.
pub struct Save {
    pub path: PathBuf,
    /// What may be written over there. Anything else is asked about.
    pub over: Option<Fingerprint>,
}

impl Disk {
    /// Why the file does not read, if it does not.
    pub fn trouble(&self) -> Option<&Report> {
        self.rival.as_ref()?.content.as_ref().err()
    }
}
