//! Levels from outside the game: files, share codes, and the list of a designer's own.

mod sharing;
mod workshop;

use bevy::prelude::*;

pub use sharing::CopyCode;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sharing::plugin, workshop::plugin));
}
