//! The ledger and the curve of the cell that is pointed at.

mod account;
mod choosing;
mod graph;
mod sheet;
mod traces;

use bevy::prelude::*;

pub use account::{Account, Inspector};

use super::outcome::judge;
use super::session::{Session, is_placing, is_running};
use crate::game::core::{Screen, Step, reset};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<choosing::Inspected>();
    app.init_resource::<traces::Traces>();
    app.init_resource::<graph::Graph>();
    let choose = (
        choosing::in_a_run.run_if(is_running),
        choosing::while_placing.run_if(is_placing),
    );
    let systems = (choose, traces::follow, graph::redraw).chain().after(judge);
    let playing = resource_exists::<Session>;
    app.add_systems(Update, systems.run_if(playing).in_set(Step::Settle));
    app.add_systems(
        Update,
        choosing::outline.run_if(is_running).in_set(Step::Show),
    );
    app.add_systems(
        OnExit(Screen::Play),
        (reset::<traces::Traces>, reset::<graph::Graph>),
    );
}
