//! Text to and from the clipboard.

use bevy::clipboard::{self, ClipboardRead};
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
    /// A browser says some frames later whether it allowed this.
    pub fn copy(&mut self, text: String) -> ClipboardRead<()> {
        if let Some(private) = &mut self.private {
            private.0 = text;
            return ClipboardRead::Ready(Ok(()));
        }
        cfg_select! {
            target_arch = "wasm32" => super::browser::clipboard::copy(&text),
            _ => ClipboardRead::Ready(self.system.set_text(text)),
        }
    }

    /// A browser hands its clipboard over some frames after it is asked.
    pub fn paste(&mut self) -> ClipboardRead {
        match &self.private {
            Some(private) => ClipboardRead::Ready(Ok(private.0.clone())),
            #[cfg(target_arch = "wasm32")]
            None if let Err(refusal) = super::browser::clipboard::open() => {
                ClipboardRead::Ready(Err(refusal))
            }
            None => self.system.fetch_text(),
        }
    }
}
