//! The screen of a designer's own levels, and levels that are pasted into the game.

mod actions;
mod discarding;
mod listing;
mod pasting;
mod shelf;
mod view;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        listing::plugin,
        discarding::plugin,
        pasting::plugin,
        view::plugin,
    ));
}
