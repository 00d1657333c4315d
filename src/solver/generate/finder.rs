//! Finding a room's best placement, the same one in every release.

use super::seed_search::SeedSearch;
use super::sorts::Sorts;
use crate::rules::Puzzle;
use crate::solver::job::{Job, Meter};
use crate::solver::search::{Query, Search, Shelf, Solution, Until};

/// The [`Job`] that gives it, if anything wins.
#[derive(Debug)]
pub(super) enum Finder {
    /// Seeds with heaters alone rest on the ties that this search breaks.
    Seeded(SeedSearch),
    /// The others take the first of the best in the order of their pieces.
    Ordered(Box<Search>),
}

impl Finder {
    /// It goes at least as far as `until`. The caller has proof that nothing wins by `no_win_by`.
    pub fn new(puzzle: &Puzzle, sorts: Sorts, until: Until, no_win_by: u32) -> Self {
        if sorts.is_empty() {
            return Self::Seeded(SeedSearch::new(puzzle, until, no_win_by));
        }
        let query = Query {
            until: Until::First,
            no_win_by,
            ..Query::default()
        };
        Self::Ordered(Box::new(Search::asking(Shelf::new(puzzle), query)))
    }
}

impl Job for Finder {
    type Output = Option<Solution>;

    fn advance(&mut self, meter: &mut Meter) -> Option<Self::Output> {
        match self {
            Self::Seeded(search) => search.advance(meter),
            Self::Ordered(search) => Some(search.advance(meter)?.solution()),
        }
    }
}
