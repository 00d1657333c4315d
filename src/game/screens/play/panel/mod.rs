//! The play screen's panels.

mod frame;
mod gauges;
mod setup;
mod verdict;

use bevy::prelude::*;

pub use frame::ForDesigner;

use super::session::{is_placing, is_running};
use crate::game::ui::{AddView, Layer};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ForDesigner>();
    app.add_view(Layer::Screen, is_placing, setup::view);
    app.add_view(Layer::Screen, is_running, verdict::view);
}
