//! The sandbox: a room with no goal and no limits, which can be changed while it runs.

mod panel;
mod plan;
mod session;
mod tools;

use bevy::prelude::*;

use super::board::{Heaters, Room};
use super::input::Scope;
use super::playback::{Playback, Speed};
use super::screen::{Screen, Step};
use crate::picture::Scale;
use crate::rules::Phase;
use session::Sandbox;

/// The colour scale grows with the hottest cell in steps of this many degrees, from three of them.
const SCALE_STEP: i32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sandbox>()
        .add_plugins((tools::plugin, panel::plugin));
    app.add_systems(OnEnter(Screen::Sandbox), enter)
        .add_systems(OnExit(Screen::Sandbox), leave);
    app.add_systems(
        Update,
        show_room
            .run_if(in_state(Screen::Sandbox))
            .in_set(Step::Show),
    );
}

fn enter(mut commands: Commands, mut sandbox: ResMut<Sandbox>, mut scope: ResMut<Scope>) {
    *scope = Scope::Play;
    commands.insert_resource(sandbox.start(Speed::default()));
}

fn leave(
    mut commands: Commands,
    mut sandbox: ResMut<Sandbox>,
    mut playback: ResMut<Playback>,
    mut scope: ResMut<Scope>,
) {
    *scope = Scope::Anywhere;
    // The room that was on show is the one to come back to.
    sandbox.cool_down(&mut playback);
    commands.remove_resource::<Playback>();
}

fn show_room(
    sandbox: Res<Sandbox>,
    playback: Res<Playback>,
    mut room: ResMut<Room>,
    mut heaters: ResMut<Heaters>,
) {
    let plan = sandbox.plan(&playback);
    let temperatures = playback.history().frame().after(Phase::Check);
    let hottest = temperatures.iter().copied().max().unwrap_or(0);
    let scale = Scale::new((hottest / SCALE_STEP + 1).max(3) * SCALE_STEP);
    if room.puzzle.board() != plan.board() || room.scale != scale {
        *room = Room::of_draft(&plan.draft(), scale);
    }
    heaters.set_if_neq(Heaters(plan.heaters().to_vec()));
}
