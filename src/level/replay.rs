//! A run that can be given up. On the largest board, one takes seconds.

use crate::rules::{Ending, Heater, Puzzle, Stepper};

/// The cells to take through a tick between two askings: about a millisecond's work.
const SLICE: usize = 1 << 18;

/// Asked after each slice of a replay, whether to go on with it.
pub type GoOn<'a> = &'a mut dyn FnMut() -> bool;

/// A replay that was given up after this many ticks, none of which ended the run.
#[derive(Clone, Copy, Debug)]
pub struct GivenUp(pub u32);

/// Runs `placement` to its end, unless `go_on` says not to. The first slice is always run.
pub fn replay_while(puzzle: &Puzzle, placement: &[Heater], go_on: GoOn) -> Result<Ending, GivenUp> {
    let ticks = SLICE.div_ceil(puzzle.board().size().area().max(1));
    let mut run = Stepper::new(puzzle, placement);
    loop {
        if let Some(ending) = (0..ticks).find_map(|_| run.step()) {
            return Ok(ending);
        } else if !go_on() {
            return Err(GivenUp(run.tick()));
        }
    }
}
