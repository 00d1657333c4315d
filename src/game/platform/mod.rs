//! The window, the clipboard and files: one interface, with a desktop and a browser behind it.

#[cfg(target_arch = "wasm32")]
pub mod browser;
mod clipboard;
mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod file_watcher;
pub mod files;
#[cfg(not(target_arch = "wasm32"))]
mod folder_watcher;
mod fonts;
pub mod graphics;
mod system;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;
mod watch;
pub mod window;
#[cfg(not(target_arch = "wasm32"))]
pub mod window_place;

use bevy::prelude::*;

pub use clipboard::Clipboard;
#[cfg(not(target_arch = "wasm32"))]
pub use clipboard::PrivateClipboard;
pub use clock::Clock;
pub use fonts::system_fonts;
pub use system::{IN_BROWSER, can_fill_screen, is_touch_screen, link_to, on_mac, takes_drops};
pub use watch::{Sighting, Watch, watch_folder};
pub use window::{GameName, WindowTitle};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>();
    app.add_plugins(window::plugin);
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(browser::plugin);
}
