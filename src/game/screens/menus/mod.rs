//! Everything round the levels: the title, the way through the campaign, and the dialogs.

mod back;
mod credits;
mod ending;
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
    app.add_plugins(map::plugin);
    app.add_plugins((pause::plugin, settings::plugin, credits::plugin));
}
