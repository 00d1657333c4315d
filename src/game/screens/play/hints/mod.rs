//! Hints in steps, each telling a little more, worked out from what the player has tried.

mod advice;
mod card;
mod marks;

use bevy::prelude::*;

pub use advice::Advice;
pub use card::hint_card;

use super::session::is_placing;
use crate::game::core::{Screen, Shortcut, Step, on, reset};

pub(super) fn plugin(app: &mut App) {
    let act = advice::go_further.run_if(on(Shortcut::Hint));
    let show = (advice::receive, marks::point_out).chain();
    app.init_resource::<Advice>();
    app.add_systems(OnExit(Screen::Play), reset::<Advice>);
    let systems = (act.in_set(Step::Act), show.in_set(Step::Show));
    app.add_systems(Update, systems.distributive_run_if(is_placing));
}
