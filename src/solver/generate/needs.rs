//! Whether each sort of piece in a room changes its answer.

use std::collections::BTreeMap;

use super::{Sort, Sorts};
use crate::level::Draft;
use crate::rules::{Placement, Puzzle};
use crate::solver::job::{Job, Meter};
use crate::solver::search::{Query, Search, Shelf, Until};

/// The [`Job`] that says whether, with any one of some sorts taken away, the best tick is no longer
/// par and the solution no longer among the fastest.
#[derive(Debug)]
pub(super) struct Needs {
    solution: Placement,
    par: u32,
    /// For each sort still to test, a search of the room without it.
    searches: Vec<Search>,
    is_met: bool,
}

impl Needs {
    pub fn new(draft: &Draft, sorts: Sorts, par: u32) -> Self {
        let search = |sort| {
            let query = Query {
                // With fewer pieces to place, all that matters is whether par is still reached.
                max_ticks: (sort != Sort::Thermostats).then_some(par),
                until: Until::Fastest,
                ..Query::default()
            };
            Search::asking(Shelf::new(&without(draft, sort)), query)
        };
        Self {
            solution: draft.stored_solution().unwrap_or_default(),
            par,
            searches: sorts.iter().map(search).collect(),
            is_met: true,
        }
    }
}

/// The room with no piece of that sort. Doors leave their doorways open.
fn without(draft: &Draft, sort: Sort) -> Puzzle {
    let mut draft = draft.clone();
    match sort {
        Sort::Screens => draft.screens = 0,
        Sort::Coolers => draft.coolers.clear(),
        Sort::Thermostats => {
            draft.thermostats = BTreeMap::new();
            for (edge, _) in Vec::from_iter(draft.board.doors()) {
                draft.board.set_border(edge, None);
            }
        }
    }
    draft.puzzle()
}

impl Job for Needs {
    type Output = bool;

    fn advance(&mut self, meter: &mut Meter) -> Option<bool> {
        while let Some(search) = self.searches.last_mut().filter(|_| self.is_met) {
            if let Some(fastest) = search.advance(meter)?.solution() {
                let own = self.solution.score(search.puzzle()).map(|it| it.ticks);
                self.is_met = ![Some(self.par), own].contains(&Some(fastest.score.ticks));
            }
            self.searches.pop();
        }
        Some(self.is_met)
    }
}
