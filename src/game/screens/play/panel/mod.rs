//! The play screen's panels.

mod frame;
mod gauges;
mod setup;
mod verdict;

use bevy::prelude::*;

pub use frame::ForDesigner;

use super::session::{is_placing, is_running};
use crate::game::core::Step;
use crate::game::ui::{Layer, show};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ForDesigner>();
    let placing = setup::view.pipe(show(Layer::Screen)).run_if(is_placing);
    let running = verdict::view.pipe(show(Layer::Screen)).run_if(is_running);
    app.add_systems(Update, (placing, running).in_set(Step::Show));
}
