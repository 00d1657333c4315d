//! A draft that has passed every check.

use std::fmt;

use super::replay::{GoOn, replay_in_steps};
use super::review::{Review, verdict};
use super::{Draft, Problem};
use crate::rules::{Heater, Placement, Puzzle, Score};

/// A playable level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    draft: Draft,
    puzzle: Puzzle,
    verdict: Option<Result<Score, Problem>>,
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
        Self::new_while(draft, &mut || true)
    }

    fn new_while(draft: Draft, go_on: GoOn) -> Result<Self, Invalid> {
        let review = draft.review(go_on);
        Invalid::check(&review.problems)?;
        Ok(Self::reviewed(draft, review))
    }

    /// Checks `draft`, and takes the caller's word that its solution scores `par`, where finding
    /// out would take more than a moment. A solution that is absent or illegal still sets no par.
    pub fn with_par(draft: Draft, par: Score) -> Result<Self, Invalid> {
        let mut level = Self::at_once(draft)?;
        if level.is_par_pending() {
            level.verdict = Some(Ok(par));
        }
        Ok(level)
    }

    /// Checks `draft`, and leaves par pending if finding it would take more than a moment.
    pub fn at_once(draft: Draft) -> Result<Self, Invalid> {
        Self::new_while(draft, &mut || false)
    }

    /// Finds a par that is pending, a millisecond's work each time that it is polled.
    pub async fn find_par(mut self) -> Self {
        if let (Some(solution), None) = (&self.draft.stored_solution(), self.verdict) {
            let ending = replay_in_steps(&self.puzzle, solution).await;
            self.verdict = Some(verdict(ending, solution));
        }
        self
    }

    pub(super) fn reviewed(
        draft: Draft,
        Review {
            puzzle, verdict, ..
        }: Review,
    ) -> Self {
        Self {
            draft,
            puzzle,
            verdict,
        }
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
        self.verdict?.ok()
    }

    /// Whether the replay of the stored solution was given up, which leaves the level with no par.
    pub fn is_par_pending(&self) -> bool {
        self.draft.solution.is_some() && self.verdict.is_none()
    }

    /// Why the stored solution sets no par, if it is illegal or was seen to lose.
    pub fn solution_problem(&self) -> Option<Problem> {
        self.verdict?.err()
    }

    /// The stored solution, if it is legal and wins.
    pub fn par_placement(&self) -> Option<Placement> {
        self.par().and(self.draft.stored_solution())
    }

    /// The heaters of the [`par_placement`](Self::par_placement).
    pub fn solution(&self) -> Option<&[Heater]> {
        self.par().and(self.draft.solution.as_deref())
    }
}
