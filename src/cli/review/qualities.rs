//! The tests of a puzzle, as `check` makes and words them.

use std::time::Duration;

use crate::cli::driver::Driver;
use crate::cli::placement::flags;
use crate::level::Level;
use crate::rules::{Piece, Placement};
use crate::solver::{Fair, Fairness, KeyMove, Solution, Upset};

/// Each is `None` if it was not settled.
#[derive(Debug, Default)]
pub struct Qualities {
    pub(super) upset: Option<Option<Upset>>,
    pub(super) key_move: Option<Option<Piece>>,
    /// Wins near par that between them do without each piece of the solution.
    other_ways: Vec<Solution>,
    fairness: Option<Fairness>,
}

impl Qualities {
    /// Tests `solution`, which is proven best at tick `par`. Each test has `patience`.
    pub(super) fn test(
        level: &Level,
        solution: &Placement,
        par: u32,
        driver: &Driver,
        patience: Duration,
    ) -> Self {
        let (puzzle, decoy) = (level.puzzle(), level.draft().stored_decoy());
        let mut fairness = Fairness::test(puzzle, solution, decoy.as_ref());
        let mut key_move = KeyMove::new(puzzle, solution, par);
        Self {
            fairness: driver.run_briefly(&mut fairness, patience),
            upset: driver.run_briefly(&mut Upset::find(puzzle, solution), patience),
            key_move: driver.run_briefly(&mut key_move, patience),
            other_ways: key_move.other_ways().to_vec(),
        }
    }

    pub fn is_stable(&self) -> Option<bool> {
        self.upset.as_ref().map(Option::is_none)
    }

    pub fn has_key_move(&self) -> Option<bool> {
        self.key_move.map(|piece| piece.is_some())
    }

    pub fn holds(&self, test: Fair) -> Option<bool> {
        self.fairness.as_ref()?.holds(test)
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let stable = match self.is_stable() {
            Some(true) => "stable",
            Some(false) => "not stable",
            None => "no time to test for stability",
        };
        let mut lines = vec![match self.key_move {
            Some(Some(Piece::Heater(heater))) => format!("{stable}; key move: {heater}"),
            Some(Some(piece @ (Piece::Cooler(_) | Piece::Screen(_)))) => {
                format!("{stable}; key move: {piece}")
            }
            Some(None) => format!("{stable}; no key move"),
            None => format!("{stable}; no time to look for a key move"),
        }];
        if let Some(Some(upset)) = &self.upset {
            lines.push(format!("{upset}: {}", flags(&upset.rival)));
        }
        if self.key_move == Some(None) {
            lines.extend(
                self.other_ways
                    .iter()
                    .map(|Solution { score, pieces, .. }| {
                        format!(
                            "another way wins at tick {}: {}",
                            score.ticks,
                            flags(pieces)
                        )
                    }),
            );
        }
        if self.is_stable() == Some(false) || self.key_move == Some(None) {
            lines.push("`warmfront tune` looks for numbers that mend this".into());
        }
        match &self.fairness {
            Some(fairness) => lines.extend(fairness_lines(fairness)),
            None => lines.push("no time for the tests of fairness".into()),
        }
        lines
    }
}

/// A line for each test that has an answer.
pub fn fairness_lines(fairness: &Fairness) -> impl Iterator<Item = String> {
    Fair::ALL.into_iter().filter_map(|test| {
        let line = format!("{}: {}", fairness.headline(test)?, fairness.reason(test)?);
        Some(match test == Fair::GreedFails && !fairness.holds(test)? {
            true => format!("{line}: {}", flags(&fairness.greed.placement)),
            false => line,
        })
    })
}
