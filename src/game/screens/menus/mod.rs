//! Everything round the levels: the title, the way through a pack, and the dialogs.

mod back;
mod credits;
mod ending;
mod following;
mod house;
mod level_stars;
mod map;
mod pause;
mod progression;
mod settings;
mod title;
mod title_demo;

use bevy::prelude::*;

pub use progression::begin;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((back::plugin, level_stars::plugin, progression::plugin));
    app.add_plugins((title::plugin, title_demo::plugin, ending::plugin));
    app.add_plugins((following::plugin, map::plugin));
    app.add_plugins((pause::plugin, settings::plugin, credits::plugin));
}
