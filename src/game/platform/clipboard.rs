//! Text to and from the clipboard.

use bevy::clipboard::{self, ClipboardError, ClipboardRead};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// While this exists it stands in for the system's clipboard, which a robot must leave alone.
#[derive(Resource, Default)]
pub struct PrivateClipboard(pub String);

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: ResMut<'w, clipboard::Clipboard>,
    private: Option<ResMut<'w, PrivateClipboard>>,
}

impl Clipboard<'_> {
    pub fn copy(&mut self, text: String) -> Result<(), ClipboardError> {
        match &mut self.private {
            Some(private) => private.0 = text,
            None => self.system.set_text(text)?,
        }
        Ok(())
    }

    /// A browser hands its clipboard over some frames after it is asked.
    pub fn paste(&mut self) -> ClipboardRead {
        match &self.private {
            Some(private) => ClipboardRead::Ready(Ok(private.0.clone())),
            None => self.system.fetch_text(),
        }
    }
}
