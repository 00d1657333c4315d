//! Setting a level up: the pen and the keys become edits, and the board previews them.

mod hand;
mod placer;
mod preview;
mod readout;

use bevy::prelude::*;

pub use hand::{Hand, kinds};
pub use placer::restore;
pub use readout::Readout;

use super::edit::Placed;
use super::session::{is_placing, is_running};
use crate::game::core::{Screen, Step, reset};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>().init_resource::<Placed>();
    app.init_resource::<Readout>();
    app.add_systems(OnEnter(Screen::Play), reset::<Hand>);
    let systems = (
        (placer::obey, placer::draw).chain().in_set(Step::Act),
        preview::stand.in_set(Step::Settle),
        (preview::show, readout::weigh).in_set(Step::Show),
    );
    app.add_systems(Update, systems.distributive_run_if(is_placing));
    app.add_systems(
        Update,
        preview::stand_all.run_if(is_running).in_set(Step::Settle),
    );
}
