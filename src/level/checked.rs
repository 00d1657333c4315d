//! A draft that has passed every check.

use std::fmt;

use super::problem::Review;
use super::{Draft, Problem};
use crate::rules::{Heater, Puzzle, Score};

/// A playable level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    draft: Draft,
    puzzle: Puzzle,
    par: Option<Score>,
}

/// Why a draft is not a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid(Vec<Problem>);

impl Invalid {
    /// Fails if any of `problems` is an error.
    pub(super) fn check(problems: &[Problem]) -> Result<(), Self> {
        let errors: Vec<_> = problems.iter().copied().filter(Problem::is_error).collect();
        if errors.is_empty() {
            Ok(())
        } else {
            Err(Self(errors))
        }
    }

    /// The errors, of which there is at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.0
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 5;
        let shown: Vec<_> = self.0.iter().take(SHOWN).map(Problem::to_string).collect();
        f.write_str(&shown.join("; "))?;
        match self.0.len() - shown.len() {
            0 => Ok(()),
            rest => write!(f, "; and {rest} more"),
        }
    }
}

impl std::error::Error for Invalid {}

impl Level {
    /// Checks `draft`, and replays its solution for par.
    pub fn new(draft: Draft) -> Result<Self, Invalid> {
        let review = draft.review();
        Invalid::check(&review.problems)?;
        Ok(Self::reviewed(draft, review))
    }

    pub(super) fn reviewed(draft: Draft, Review { puzzle, par, .. }: Review) -> Self {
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
