//! The Select tool: a rectangle of the room, to move, turn, copy, fill or delete.

mod actions;
mod clipboard;
mod keys;
mod pointer;
mod showing;
mod state;

use bevy::prelude::*;

pub use actions::{FILLERS, fill};
pub use clipboard::{paste_last, paste_selection};
pub use state::Selection;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, clipboard::plugin, showing::plugin));
    app.add_plugins((keys::plugin, pointer::plugin));
}
