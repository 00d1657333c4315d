//! What the end of a run sets off, and which cell is explained meanwhile.

use bevy::prelude::*;

use super::edit::Placed;
use super::session::{Session, is_running};
use crate::game::board::{Celebration, Cursor, Mark, Marks, Room, View};
use crate::game::core::{Asked, Gesture, Record, Step};
use crate::game::shared::playback::Playback;
use crate::game::shared::sound::Cue;
use crate::game::ui::theme;
use crate::picture::Sprite;
use crate::rules::{Degrees, Goal, Outcome, Phase, Pos};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunResult>();
    let systems = (
        pin.in_set(Step::Act),
        judge.in_set(Step::Settle),
        point_out.in_set(Step::Show),
    );
    app.add_systems(Update, systems.distributive_run_if(is_running));
}

/// A goal that lost the run, and what it stood at.
#[derive(Clone, Copy)]
pub struct Failure {
    pub goal: Goal,
    pub degrees: Degrees,
    /// How far it was outside its range.
    pub by: Degrees,
}

/// What is known of the moment on show.
#[derive(Resource, Default)]
pub struct RunResult {
    /// The goals that lost the run, the worst first. Empty until its end is on show.
    pub failures: Vec<Failure>,
    /// The cell that the player clicked, or else the goal that failed.
    pub pinned: Option<Pos>,
    goals_met: usize,
    ended: bool,
}

fn pin(
    asked: Res<Asked>,
    cursor: Res<Cursor>,
    mut result: ResMut<RunResult>,
    mut view: ResMut<View>,
) {
    let Some(pointer) = asked.pointer() else {
        return;
    };
    match pointer.gesture {
        Gesture::Press(MouseButton::Left) => result.pinned = cursor.cell,
        Gesture::Drag(MouseButton::Left | MouseButton::Right) => {
            view.pan(pointer.at - pointer.from)
        }
        _ => {}
    }
}

fn judge(
    playback: Res<Playback>,
    placement: Res<Placed>,
    mut session: ResMut<Session>,
    mut result: ResMut<RunResult>,
    mut record: ResMut<Record>,
    mut celebration: ResMut<Celebration>,
    mut view: ResMut<View>,
    mut cursor: ResMut<Cursor>,
    mut cues: MessageWriter<Cue>,
) {
    if playback.is_added() {
        *result = RunResult::default();
    }
    let level = session.level.clone();
    let (puzzle, frame) = (level.puzzle(), playback.history().frame());
    let temperatures = frame.after(Phase::Check);
    let reading = |&goal: &Goal| (goal, temperatures[puzzle.board().size().index(goal.pos)]);
    let readings = || puzzle.goals().iter().map(reading);
    let met = readings()
        .filter(|&(goal, degrees)| goal.band.min > 0 && !goal.band.too_cold(degrees))
        .count();
    if std::mem::replace(&mut result.goals_met, met) < met && playback.is_playing() {
        cues.write(Cue::GoalReached);
    }

    let ending = playback.ending();
    if std::mem::replace(&mut result.ended, ending.is_some()) == ending.is_some() {
        return;
    }
    result.failures.clear();
    let Some(ending) = ending else { return };
    // The verdict takes the panel from a pointer that only happens to rest on the board.
    (cursor.cell, result.pinned) = (None, None);
    if ending.outcome == Outcome::Won {
        let score = placement.score(ending.tick);
        session.best = Some(session.best.map_or(score, |best| best.min(score)));
        if let Some(id) = session.origin.id() {
            record.record_win(&id, puzzle, placement.heaters());
        }
        celebration.begin();
        cues.write(Cue::Win);
        return;
    }
    let failure = |(goal, degrees): (Goal, Degrees)| {
        let by = match ending.outcome {
            Outcome::Overheated => degrees - goal.band.max?,
            Outcome::Won | Outcome::TimedOut => goal.band.min - degrees,
        };
        (by > 0).then_some(Failure { goal, degrees, by })
    };
    result.failures.extend(readings().filter_map(failure));
    result.failures.sort_by_key(|failure| -failure.by);
    result.pinned = result.failures.first().map(|worst| worst.goal.pos);
    result.pinned.inspect(|&pos| view.reveal(pos));
    cues.write(Cue::Lose);
}

fn point_out(
    result: Res<RunResult>,
    cursor: Res<Cursor>,
    room: Res<Room>,
    mut marks: ResMut<Marks>,
) {
    const MOST_MARKED: usize = 50;
    let failed = |pos| result.failures.iter().any(|it| it.goal.pos == pos);
    for Failure { goal, .. } in result.failures.iter().take(MOST_MARKED) {
        marks.add(Mark::Outline(goal.pos, theme::BAD));
        marks.add(Mark::Badge(goal.pos, Sprite::Cross, theme::BAD));
    }
    let chosen = cursor.cell.or(result.pinned);
    if let Some(pos) = chosen.filter(|&pos| room.size().contains(pos) && !failed(pos)) {
        marks.add(Mark::Outline(pos, theme::TEXT));
    }
}
