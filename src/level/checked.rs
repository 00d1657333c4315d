//! A draft that has passed every check.

use super::Draft;
use crate::rules::{Heater, Puzzle, Score};

/// A playable level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    draft: Draft,
    puzzle: Puzzle,
    par: Option<Score>,
}

impl Level {
    /// Takes `draft` as playable and replays its solution for par.
    pub(crate) fn trusted(draft: Draft) -> Self {
        let puzzle = draft.puzzle();
        let par = draft
            .solution
            .as_deref()
            .and_then(|solution| puzzle.score(solution));
        Self { draft, puzzle, par }
    }

    /// Every field, as written.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// What decides a run.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The score of the stored solution, if there is one and it is legal and wins.
    pub fn par(&self) -> Option<Score> {
        self.par
    }

    /// The stored solution, if it is legal and wins.
    pub fn solution(&self) -> Option<&[Heater]> {
        self.par.and(self.draft.solution.as_deref())
    }
}
