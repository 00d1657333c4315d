//! A run that can be given up. On the largest board, one takes seconds.

use bevy::tasks::futures_lite::future::yield_now;

use crate::rules::{Ending, Placement, Puzzle, Stepper};

/// The cells to take through a tick between two askings: about a millisecond's work.
const SLICE: usize = 1 << 18;

/// Asked after each slice of a replay, whether to go on with it.
pub type GoOn<'a> = &'a mut dyn FnMut() -> bool;

/// A replay that was given up after this many ticks, none of which ended the run.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    target_arch = "wasm32",
    expect(dead_code, reason = "only commands ask how far")
)]
pub struct GivenUp(pub u32);

/// Runs `placement` to its end, unless `go_on` says not to. The first slice is always run.
pub fn replay_while(
    puzzle: &Puzzle,
    placement: &Placement,
    go_on: GoOn,
) -> Result<Ending, GivenUp> {
    let mut run = Stepper::new(puzzle, placement);
    loop {
        if let Some(ending) = slice(puzzle, &mut run) {
            return Ok(ending);
        } else if !go_on() {
            return Err(GivenUp(run.tick()));
        }
    }
}

/// Runs `placement` to its end, one slice each time that it is polled.
pub async fn replay_in_steps(puzzle: &Puzzle, placement: &Placement) -> Ending {
    let mut run = Stepper::new(puzzle, placement);
    loop {
        match slice(puzzle, &mut run) {
            Some(ending) => return ending,
            None => yield_now().await,
        }
    }
}

fn slice(puzzle: &Puzzle, run: &mut Stepper) -> Option<Ending> {
    let ticks = SLICE.div_ceil(puzzle.board().size().area().max(1));
    (0..ticks).find_map(|_| run.step())
}
