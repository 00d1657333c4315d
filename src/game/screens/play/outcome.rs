//! What the end of a run sets off.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::edit::Placed;
use super::loss::{Failure, failures, reasons};
use super::session::{Session, is_running};
use crate::game::board::{Celebration, Cursor, Mark, Marks, Room, View};
use crate::game::core::{Motion, Record, Step};
use crate::game::shared::playback::Playback;
use crate::game::shared::sound::Cue;
use crate::game::ui::theme;
use crate::rules::{Goal, Outcome, Phase, Pos};

const MOST_MARKED: usize = 50;
/// The cell that failed throbs for this many seconds, this many times.
const ALARM: f32 = 1.5;
const THROBS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunResult>();
    let systems = (judge.in_set(Step::Settle), point_out.in_set(Step::Show));
    app.add_systems(Update, systems.distributive_run_if(is_running));
}

/// What is known of the moment on show.
#[derive(Resource, Default)]
pub struct RunResult {
    /// The goals that lost the run, the worst first. Empty until its end is on show.
    failures: Vec<Failure>,
    /// Why it was lost, likewise.
    pub reasons: Vec<String>,
    goals_met: usize,
    ended: bool,
    alarm_left: f32,
}

impl RunResult {
    /// The cells of the goals that lost the run, the worst first.
    pub fn failed(&self) -> impl Iterator<Item = Pos> {
        self.failures.iter().take(MOST_MARKED).map(|it| it.goal.pos)
    }
}

pub(super) fn judge(
    playback: Res<Playback>,
    placement: Res<Placed>,
    room: Res<Room>,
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
    let (puzzle, history) = (playback.puzzle(), playback.history());
    let temperatures = history.frame().after(Phase::Check);
    let is_met = |goal: &&Goal| {
        let degrees = temperatures[puzzle.board().size().index(goal.pos)];
        goal.band.min > 0 && !goal.band.too_cold(degrees)
    };
    let met = puzzle.goals().iter().filter(is_met).count();
    if std::mem::replace(&mut result.goals_met, met) < met && playback.is_playing() {
        cues.write(Cue::GoalReached);
    }

    let ending = playback.ending();
    if std::mem::replace(&mut result.ended, ending.is_some()) == ending.is_some() {
        return;
    }
    (result.failures, result.reasons) = default();
    let Some(ending) = ending else { return };
    // The verdict takes over from a pointer that only happens to rest on the board.
    cursor.cell = None;
    if ending.outcome == Outcome::Won {
        let score = placement.score(ending.tick);
        session.best = Some(session.best.map_or(score, |best| best.min(score)));
        if let Some(id) = session.id() {
            record.record_win(&id, puzzle, placement.now());
        }
        celebration.begin();
        cues.write(Cue::Win);
        return;
    }
    result.failures = failures(puzzle, history, ending.outcome);
    result.reasons = reasons(&room, history.curves(), ending.outcome, &result.failures);
    result.alarm_left = ALARM;
    result.failed().take(1).for_each(|pos| view.reveal(pos));
    cues.write(Cue::Lose);
}

fn point_out(mut result: ResMut<RunResult>, mut motion: ResMut<Motion>, mut marks: ResMut<Marks>) {
    for pos in result.failed() {
        marks.add(Mark::Outline(pos, theme::BAD));
    }
    let worst = result.failed().next();
    if let Some(pos) = worst.filter(|_| result.alarm_left > 0.0 && !motion.reduced) {
        motion.keep_awake();
        result.alarm_left -= motion.delta;
        let throb = 0.5 - 0.5 * (TAU * THROBS * result.alarm_left / ALARM).cos();
        marks.add(Mark::Wash(pos, theme::BAD.with_alpha(0.6 * throb)));
    }
}
