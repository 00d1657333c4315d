//! What a win earns against par.

use crate::rules::Score;

/// The reward for a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stars {
    /// One for a win, two for coming near par, three for par.
    pub count: u8,
    /// The separate mark for par with the fewest heaters.
    pub fewest_heaters: bool,
}

impl Stars {
    /// The most stars that a level gives.
    pub const MOST: u8 = 3;

    /// What `score` earns on a level whose stored solution scores `par`.
    pub fn of(score: Score, par: Score) -> Self {
        let count = if score.ticks <= par.ticks {
            Self::MOST
        } else if score.ticks <= Self::last_tick_for_two(par) {
            2
        } else {
            1
        };
        Self {
            count,
            fewest_heaters: score <= par,
        }
    }

    /// The last tick that earns two stars: par and a quarter, rounded up, and at least two more.
    pub fn last_tick_for_two(par: Score) -> u32 {
        par.ticks.saturating_add(par.ticks.div_ceil(4).max(2))
    }
}
