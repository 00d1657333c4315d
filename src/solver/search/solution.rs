//! What a search finds, and how far it has come.

use crate::rules::{Heater, Score};

/// A placement that wins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The heaters, row by row.
    pub placement: Vec<Heater>,
    /// How well it does.
    pub score: Score,
}

impl Solution {
    pub(in crate::solver) fn new(ticks: u32, heaters: impl IntoIterator<Item = Heater>) -> Self {
        let mut placement: Vec<_> = heaters.into_iter().collect();
        placement.sort_unstable();
        let heaters = placement.len();
        Self {
            placement,
            score: Score { ticks, heaters },
        }
    }

    /// Takes the place of `best` if it scores better.
    pub(super) fn improve(self, best: &mut Option<Self>) {
        if best.as_ref().is_none_or(|best| self.score < best.score) {
            *best = Some(self);
        }
    }
}

/// What a finished search has proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No placement wins sooner, or as soon with fewer heaters.
    Optimal(Solution),
    /// No placement wins.
    Unsolvable,
}

impl Verdict {
    /// The best solution, if there is any.
    pub fn solution(self) -> Option<Solution> {
        match self {
            Self::Optimal(solution) => Some(solution),
            Self::Unsolvable => None,
        }
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// It is proven that nothing wins at this tick or before.
    pub no_win_by: u32,
    /// The last tick of the stretch that is being searched.
    pub searching_to: u32,
    /// Roughly how much of that stretch is done, from 0 to 1.
    pub fraction: f64,
    /// How many placements the bounds have let through to be run.
    pub tried: u64,
}
