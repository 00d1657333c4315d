//! Setting a level up: the pen and the keys become edits, and the board previews them.

mod hand;
mod placer;
mod preview;

use bevy::prelude::*;

pub use hand::Hand;
pub use placer::restore;
pub use preview::Previewed;

use super::edit::Placed;
use super::session::is_placing;
use crate::game::core::{Screen, Step, reset};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>().init_resource::<Placed>();
    app.add_systems(OnEnter(Screen::Play), reset::<Hand>);
    let systems = (
        (placer::draw, placer::obey).chain().in_set(Step::Act),
        preview::show.in_set(Step::Show),
    );
    app.add_systems(Update, systems.distributive_run_if(is_placing));
}
