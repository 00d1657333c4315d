//! Endless: generated levels at three difficulties, each named by its seed.

mod choice;
mod chooser;
mod generating;
mod seed_field;

use bevy::prelude::*;

use choice::Choice;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Choice>();
    app.add_plugins((chooser::plugin, seed_field::plugin, generating::plugin));
}
