//! A run being watched. While a [`Playback`] exists the board shows it and the timeline steers it.

mod controls;
pub mod ledger;
mod run;
mod speed;
mod switching;
mod timeline;

use bevy::prelude::*;

pub use controls::{play_button, steps};
pub use run::{Moment, Playback};
pub use speed::Speed;
pub use switching::{Deed, Switching, door_name, has_door};
pub use timeline::timeline;

use crate::game::core::Step;

pub(super) fn plugin(app: &mut App) {
    let steer = controls::steer.in_set(Step::Steer);
    let advance = (run::advance, run::show).chain().in_set(Step::Advance);
    let watching = resource_exists::<Playback>;
    app.add_systems(Update, (steer, advance).distributive_run_if(watching));
}
