//! What the editor may have to ask.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::store::{Fingerprint, StoredDraft};

/// The question on show.
#[derive(Resource)]
pub enum Question {
    /// What to call the file, in this folder.
    Name(PathBuf),
    /// Whether to write over this other file, which holds this.
    Replace(PathBuf, Fingerprint),
    /// The file has changed under unsaved edits.
    Conflict,
    /// Whether to leave with edits unsaved.
    Leave,
    /// Whether to take up the work that the store has under this key.
    Unsaved(String, StoredDraft),
}
