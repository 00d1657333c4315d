//! The game in its window. Nothing here is promised to other programs.

mod art;
mod background;
mod board;
mod cue;
mod editor;
mod endless;
mod files;
mod input;
mod launch;
mod menu;
mod motion;
mod play;
mod playback;
mod profile;
#[cfg(not(target_arch = "wasm32"))]
mod robot;
mod rules_page;
mod sandbox;
mod screen;
mod sound;
mod ui;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

use bevy::prelude::*;

pub use editor::Source;
pub use input::{Chord, Input};
pub use launch::{LaunchError, Start, launch};
#[cfg(not(target_arch = "wasm32"))]
pub use robot::Robot;
pub use screen::{Overlay, Screen};
#[cfg(target_arch = "wasm32")]
pub use web::launch_in_page;

fn plugin(app: &mut App) {
    app.add_message::<cue::Cue>();
    app.add_plugins((
        screen::plugin,
        profile::plugin,
        motion::plugin,
        window::plugin,
        art::plugin,
    ));
    app.add_plugins((background::plugin, sound::plugin));
    app.add_plugins((rules_page::plugin, sandbox::plugin, endless::plugin));
    app.add_plugins((input::plugin, ui::plugin, board::plugin, playback::plugin));
    app.add_plugins((play::plugin, menu::plugin));
    app.add_plugins((editor::plugin, files::plugin));
}
