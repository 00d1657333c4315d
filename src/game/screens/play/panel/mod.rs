//! The play screen's panels: a top line, a tray, and the cards that come and go.

mod cards;
mod drawer;
mod frame;
mod layout;
mod setup;
mod slots;
mod top_line;
mod verdict;
mod watching;

use bevy::prelude::*;

pub use frame::ForDesigner;

use super::session::{is_placing, is_running};
use crate::game::ui::{AddView, Layer};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ForDesigner>();
    app.add_view(Layer::Screen, is_placing, setup::view);
    app.add_view(Layer::Screen, is_running, watching::view);
}
