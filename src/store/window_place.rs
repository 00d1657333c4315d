//! Where the window was left. It is no setting, so two copies that differ only in this do not
//! write over each other's settings.

use serde::{Deserialize, Serialize};

use super::Store;

const DOCUMENT: &str = "window.ron";

/// The window when it neither fills the screen nor is minimised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WindowPlace {
    /// Its width and height, in logical pixels.
    pub size: [u16; 2],
    /// Its top left corner on the desktop, in physical pixels. Wayland does not tell.
    pub corner: Option<[i32; 2]>,
    /// Whether it was maximised from there.
    pub maximised: bool,
}

impl Default for WindowPlace {
    fn default() -> Self {
        Self {
            size: [1280, 720],
            corner: None,
            maximised: false,
        }
    }
}

impl Store {
    /// Where the window was left, or else how a first one opens.
    pub fn window_place(&self) -> WindowPlace {
        self.load(DOCUMENT).unwrap_or_default()
    }

    /// Replaces that. If it fails, returns false and leaves a notice.
    pub fn save_window_place(&self, place: WindowPlace) -> bool {
        self.update(DOCUMENT, |_| place).is_ok()
    }
}
