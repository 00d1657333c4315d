//! The measure of a win.

use std::fmt;

use super::{Ending, Outcome, Placement, Puzzle};

/// The measure of a win. Less is better: ticks first, then pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    /// The winning tick.
    pub ticks: u32,
    /// How many pieces the player placed: heaters, coolers and screens together.
    pub heaters: usize,
}

impl Score {
    /// The score of a run of `placement` that ended so, if it was won.
    pub fn of(ending: Ending, placement: &Placement) -> Option<Self> {
        (ending.outcome == Outcome::Won).then_some(Self {
            ticks: ending.tick,
            heaters: placement.len(),
        })
    }

    /// As it displays, but calling the pieces what `puzzle` does: "tick 9 with 2 screens".
    pub fn in_words(self, puzzle: &Puzzle) -> String {
        self.naming(puzzle.piece_name())
    }

    fn naming(self, piece: &str) -> String {
        let Self { ticks, heaters } = self;
        let plural = if heaters == 1 { "" } else { "s" };
        format!("tick {ticks} with {heaters} {piece}{plural}")
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.naming("heater"))
    }
}
