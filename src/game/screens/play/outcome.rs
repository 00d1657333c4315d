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
use crate::rules::{Degrees, Goal, Outcome, Phase, Pos, Score};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Findings>();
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
pub struct Findings {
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
    mut findings: ResMut<Findings>,
    mut view: ResMut<View>,
) {
    let Some(pointer) = asked.pointer() else {
        return;
    };
    match pointer.gesture {
        Gesture::Press(MouseButton::Left) => findings.pinned = cursor.cell,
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
    mut findings: ResMut<Findings>,
    mut record: ResMut<Record>,
    mut celebration: ResMut<Celebration>,
    mut view: ResMut<View>,
    mut cursor: ResMut<Cursor>,
    mut cues: MessageWriter<Cue>,
) {
    if playback.is_added() {
        *findings = Findings::default();
    }
    let level = session.level.clone();
    let (puzzle, temperatures) = (
        level.puzzle(),
        playback.history().frame().after(Phase::Check),
    );
    let reading = |&goal: &Goal| (goal, temperatures[puzzle.board().size().index(goal.pos)]);
    let readings = || puzzle.goals().iter().map(reading);
    let met = readings()
        .filter(|&(goal, degrees)| goal.band.min > 0 && !goal.band.too_cold(degrees))
        .count();
    if std::mem::replace(&mut findings.goals_met, met) < met && playback.is_playing() {
        cues.write(Cue::GoalReached);
    }

    let ending = playback.ending();
    if std::mem::replace(&mut findings.ended, ending.is_some()) == ending.is_some() {
        return;
    }
    findings.failures.clear();
    let Some(ending) = ending else { return };
    // The verdict takes the panel from a pointer that only happens to rest on the board.
    (cursor.cell, findings.pinned) = (None, None);
    if ending.outcome == Outcome::Won {
        let score = Score {
            ticks: ending.tick,
            heaters: placement.heaters().len(),
        };
        session.best = Some(session.best.map_or(score, |best| best.min(score)));
        if let Some(id) = session.origin.id() {
            record.record_win(&id, puzzle, placement.heaters());
        }
        celebration.begin();
        cues.write(Cue::Win);
        return;
    }
    findings
        .failures
        .extend(readings().filter_map(|(goal, degrees)| {
            let by = if ending.outcome == Outcome::Overheated {
                degrees - goal.band.max?
            } else {
                goal.band.min - degrees
            };
            (by > 0).then_some(Failure { goal, degrees, by })
        }));
    findings.failures.sort_by_key(|failure| -failure.by);
    findings.pinned = findings.failures.first().map(|worst| worst.goal.pos);
    findings.pinned.inspect(|&pos| view.reveal(pos));
    cues.write(Cue::Lose);
}

fn point_out(
    findings: Res<Findings>,
    cursor: Res<Cursor>,
    room: Res<Room>,
    mut marks: ResMut<Marks>,
) {
    const MOST_MARKED: usize = 50;
    let failed = |pos| findings.failures.iter().any(|it| it.goal.pos == pos);
    for Failure { goal, .. } in findings.failures.iter().take(MOST_MARKED) {
        marks.add(Mark::Outline(goal.pos, theme::BAD));
        marks.add(Mark::Badge(goal.pos, Sprite::Cross, theme::BAD));
    }
    if let Some(pos) = cursor
        .cell
        .or(findings.pinned)
        .filter(|&pos| room.size().contains(pos) && !failed(pos))
    {
        marks.add(Mark::Outline(pos, theme::TEXT));
    }
}
