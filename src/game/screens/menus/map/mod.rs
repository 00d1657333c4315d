//! The level map: a house with a wing for each chapter, whose windows light as its rooms are won.

mod looking;
mod preview;
mod thumbnails;
mod view;
mod wings;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((looking::plugin, thumbnails::plugin, view::plugin));
}
