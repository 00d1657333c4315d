//! What a search finds, and how far it has come.

use crate::rules::{Heater, Piece, Placement, Score};

/// A placement that wins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The heaters among the `pieces`, row by row.
    pub placement: Vec<Heater>,
    /// The whole placement: heaters, then coolers, then screens.
    pub pieces: Placement,
    /// How well it does.
    pub score: Score,
}

impl Solution {
    pub(crate) fn new(ticks: u32, pieces: impl IntoIterator<Item = Piece>) -> Self {
        let pieces = Placement::from_iter(pieces).sorted();
        let heaters = pieces.len();
        Self {
            placement: pieces.heaters(),
            pieces,
            score: Score { ticks, heaters },
        }
    }

    pub(in crate::solver) fn has(&self, piece: Piece) -> bool {
        self.pieces.pieces().contains(&piece)
    }

    /// Takes the place of `best` if it scores better.
    pub(in crate::solver) fn improve(self, best: &mut Option<Self>) {
        if best.as_ref().is_none_or(|best| self.score < best.score) {
            *best = Some(self);
        }
    }
}

/// What a finished search has proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No placement wins sooner, or as soon with fewer pieces.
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
