//! Panels. A screen describes its panels as a tree of [`Element`]s, from the state of the game,
//! and this module keeps Bevy's UI nodes in line with that, so no panel can show stale state.

mod element;
mod layers;
mod reconcile;
mod scaling;
pub mod theme;
mod toast;
pub mod widgets;

use bevy::prelude::*;

pub use element::{Control, Element, art, column, image, row, text};
pub use layers::{Layer, Modal, Reachable, show};
pub use toast::Toast;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        theme::plugin,
        layers::plugin,
        scaling::plugin,
        toast::plugin,
    ));
}
