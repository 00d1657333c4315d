//! The screen of a designer's own levels and packs, and whatever is pasted or dropped into the game.

mod actions;
#[cfg(target_arch = "wasm32")]
mod address;
mod arranging;
mod bookmark;
mod card;
mod discarding;
mod dropping;
mod entry;
mod folders;
mod footer;
mod listing;
mod name_dialog;
mod pasting;
mod receiving;
mod shelf;
mod verdicts;
mod view;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bookmark::plugin, listing::plugin, verdicts::plugin));
    app.add_plugins((discarding::plugin, name_dialog::plugin, view::plugin));
    app.add_plugins((folders::plugin, receiving::plugin));
    app.add_plugins((pasting::plugin, dropping::plugin));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(address::plugin);
}
