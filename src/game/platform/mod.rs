//! The window, the clipboard and files: one interface, with a desktop and a browser behind it.

#[cfg(target_arch = "wasm32")]
pub mod browser;
mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
mod file_watcher;
pub mod files;
mod watch;
pub mod window;

use bevy::prelude::*;

pub use clipboard::{Clipboard, PrivateClipboard};
pub use watch::{Sighting, Watch};
pub use window::WindowTitle;

/// A page cannot read files, not even one that it has written, and cannot quit.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(window::plugin);
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(browser::plugin);
}
