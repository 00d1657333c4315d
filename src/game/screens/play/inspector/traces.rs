//! The inspected cell's temperature at every tick, found by running the room again.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures_lite::future::yield_now;

use super::choosing::Inspected;
use crate::game::core::{Background, Slice, Steps, Waker};
use crate::game::screens::play::attempts::Attempts;
use crate::game::screens::play::edit::Placed;
use crate::game::screens::play::session::Session;
use crate::game::shared::playback::Playback;
use crate::level::Level;
use crate::rules::{Degrees, Placement, Pos, Stepper};

/// The cells to take through a tick in one slice: about a millisecond's work.
const SLICE: usize = 1 << 18;

#[derive(Clone, PartialEq)]
struct Question {
    pos: Pos,
    /// The run on show and the attempt before it, each with the last tick to trace.
    runs: [Option<(Placement, u32)>; 2],
}

#[derive(Resource, Default)]
pub struct Traces {
    /// For the run on show and for the attempt before it, by tick. Either may be empty.
    pub(super) lines: [Vec<Degrees>; 2],
    question: Option<Question>,
    work: Option<Background<[Vec<Degrees>; 2]>>,
}

pub(super) fn follow(
    inspected: Res<Inspected>,
    session: Res<Session>,
    placement: Res<Placed>,
    attempts: Res<Attempts>,
    playback: Option<Res<Playback>>,
    waker: Res<Waker>,
    mut traces: ResMut<Traces>,
) {
    let question = inspected.cell.map(|pos| {
        let on_show = playback.map(|_| placement.now().sorted());
        let before = (attempts.list.iter()).find(|it| Some(&it.placement) != on_show.as_ref());
        let runs = [
            on_show.map(|it| (it, session.puzzle().deadline())),
            before.map(|it| (it.placement.clone(), it.reached)),
        ];
        Question { pos, runs }
    });
    if traces.question != question {
        *traces = Traces {
            question: question.clone(),
            ..default()
        };
        let Some(question) = question else { return };
        // A room of the usual size is done in the first slice, so its curve opens with its ledger.
        let mut steps = Steps::new(answer(session.level.clone(), question));
        match steps.step() {
            Some(lines) => traces.lines = lines,
            None => {
                let slice = move || steps.step().map_or(Slice::Working, Slice::Done);
                traces.work = Some(Background::start(&waker, slice));
            }
        }
    } else if let Some(work) = &mut traces.bypass_change_detection().work
        && let Some(lines) = work.poll()
    {
        (traces.lines, traces.work) = (lines, None);
    }
}

async fn answer(level: Arc<Level>, Question { pos, runs }: Question) -> [Vec<Degrees>; 2] {
    let (mut lines, size) = ([Vec::new(), Vec::new()], level.puzzle().board().size());
    for (line, run) in lines.iter_mut().zip(runs).filter(|_| size.contains(pos)) {
        let Some((placement, last)) = run else {
            continue;
        };
        let mut run = Stepper::new(level.puzzle(), placement);
        line.push(0);
        while run.tick() < last && run.ending().is_none() {
            run.step();
            line.push(run.state().temperatures[size.index(pos)]);
            if line.len().is_multiple_of(SLICE.div_ceil(size.area())) {
                yield_now().await;
            }
        }
    }
    lines
}
