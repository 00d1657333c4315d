//! Entering and leaving the sandbox, and putting its room on the board.

use bevy::prelude::*;

use super::session::Sandbox;
use crate::game::board::{Pieces, Room};
use crate::game::core::{Screen, Step, remove};
use crate::game::shared::playback::{Playback, Speed};
use crate::picture::Scale;
use crate::rules::{Phase, Thermostat};

/// The colour scale grows with the hottest cell in steps of this many degrees, from three of them.
const SCALE_STEP: i32 = 10;

pub(super) fn plugin(app: &mut App) {
    let show_room = show_room.run_if(in_state(Screen::Sandbox));

    app.add_systems(OnEnter(Screen::Sandbox), enter);
    app.add_systems(OnExit(Screen::Sandbox), remove::<Playback>);
    app.add_systems(Update, show_room.in_set(Step::Show));
}

fn enter(mut commands: Commands, mut sandbox: ResMut<Sandbox>) {
    commands.insert_resource(sandbox.start(Speed::default()));
}

pub(super) fn show_room(
    sandbox: Res<Sandbox>,
    playback: Res<Playback>,
    mut room: ResMut<Room>,
    mut pieces: ResMut<Pieces>,
) {
    let plan = sandbox.plan(&playback);
    let temperatures = playback.history().frame().after(Phase::Check);
    let hottest = temperatures.iter().copied().max().unwrap_or(0);
    let scale = Scale::new((hottest / SCALE_STEP + 1).max(3) * SCALE_STEP);
    let is_set_anew = |it: &Thermostat| it.setting != plan.setting(it.digit);
    if room.puzzle.board() != plan.board()
        || room.scale != scale
        || room.puzzle.thermostats().iter().any(is_set_anew)
    {
        *room = Room::of_draft(plan.draft(), scale);
    }
    pieces.set_if_neq(Pieces(plan.pieces().clone()));
}
