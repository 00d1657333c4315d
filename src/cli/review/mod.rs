//! The verdict that `check` gives on one level.

mod flaw;
mod qualities;

use std::io::{self, Write};
use std::time::Duration;

use super::driver::Driver;
use super::figures;
use super::search::{Found, search};
use crate::level::Level;
use crate::level::replay::replay_while;
use crate::rules::{Outcome, Placement, Puzzle};
use crate::solver::{CLEAR_LEAD, Census, Nearest, Solution};
use flaw::Flaw;

pub use qualities::{Qualities, fairness_lines};

/// The most time for each test that only describes a level, in a report for reading.
const DESCRIBING: Duration = Duration::from_secs(1);

/// How a level is judged.
#[derive(Clone, Copy, Debug)]
pub struct Manner {
    /// Whether it must be stable, and have a key move, a solution and a decoy.
    pub is_strict: bool,
    /// Whether a program will read the verdict, which has no use for a count of wins.
    pub is_data: bool,
}

impl Manner {
    fn patience(self) -> Duration {
        match self.is_strict || self.is_data {
            true => Duration::MAX,
            false => DESCRIBING,
        }
    }
}

/// What fails a level, and what else there is to say of it.
#[derive(Debug, Default)]
pub struct Review {
    flaws: Vec<Flaw>,
    remarks: Vec<String>,
    /// The tick of the best win, if that is proven.
    pub ticks: Option<u32>,
    pub qualities: Qualities,
    pub nearest: Option<Nearest>,
}

impl Review {
    pub fn of(level: &Level, driver: &Driver, manner: Manner) -> Self {
        let (mut review, puzzle) = (Self::default(), level.puzzle());
        review
            .flaws
            .extend(level.solution_problem().map(Flaw::Solution));
        let decoy = level.draft().stored_decoy();
        let decoy_wins = decoy.and_then(|decoy| review.run_decoy(puzzle, &decoy, driver));

        // A replay that was given up leaves the search no time either, so the level is unproven.
        let Found {
            best,
            stopped,
            no_win_by,
            ..
        } = search(level, driver);
        if let (Some(stored), Some(by)) = (level.par(), best.clone())
            && by.score < stored
        {
            let puzzle = Box::new(puzzle.clone());
            review.flaws.push(Flaw::Beaten { stored, by, puzzle });
        }
        let proven = best.as_ref().filter(|_| stopped.is_none());
        if let (Some(tick), Some(par)) = (decoy_wins, level.par().or(proven.map(|it| it.score)))
            && tick < par.ticks + CLEAR_LEAD
        {
            let par = par.ticks;
            review.flaws.push(Flaw::GoodDecoy { tick, par });
        }
        match (stopped, best) {
            (None, Some(best)) => review.describe(level, &best, driver, manner),
            (None, None) => {
                review.flaws.push(Flaw::Unsolvable(puzzle.deadline()));
                let nearest = driver.run_briefly(&mut Nearest::find(puzzle), manner.patience());
                review.nearest = nearest.flatten();
                (review.remarks).extend(review.nearest.iter().flat_map(figures::nearest_lines));
            }
            (Some(why), best) => {
                review.flaws.push(Flaw::Unproven(why));
                let scores = best.map(|it| it.score).into_iter().chain(level.par());
                review.remarks.push(match scores.min() {
                    Some(score) => format!("the best so far is {}", score.in_words(puzzle)),
                    None => "no win found so far".to_owned(),
                });
                let proof = (no_win_by > 0).then(|| format!("nothing wins by tick {no_win_by}"));
                review.remarks.extend(proof);
            }
        }
        if manner.is_strict {
            review.be_strict(level, driver);
        }
        review
    }

    /// The tick at which the decoy wins, if it is legal and does.
    fn run_decoy(&mut self, puzzle: &Puzzle, decoy: &Placement, driver: &Driver) -> Option<u32> {
        if let Err((index, refusal)) = puzzle.check_pieces(decoy) {
            let piece = decoy.pieces()[index];
            self.flaws.push(Flaw::IllegalDecoy { piece, refusal });
            return None;
        }
        let ending = replay_while(puzzle, decoy, &mut || driver.may_go_on()).ok()?;
        (ending.outcome == Outcome::Won).then_some(ending.tick)
    }

    fn describe(&mut self, level: &Level, best: &Solution, driver: &Driver, manner: Manner) {
        let (puzzle, score) = (level.puzzle(), best.score);
        let stored = level.par_placement().filter(|_| level.par() == Some(score));
        let words = score.in_words(puzzle);
        self.ticks = Some(score.ticks);
        self.remarks.push(match (&stored, &level.draft().solution) {
            (Some(_), _) => format!("par is {words}, proven"),
            (None, Some(_)) => format!("the best is {words}, proven"),
            (None, None) => format!("par would be {words}, proven; no solution is stored"),
        });
        if puzzle.offered().next().is_none() {
            // The only placement is the fastest, and has no piece to be a key.
            (self.qualities.upset, self.qualities.key_move) = (Some(None), Some(None));
            return;
        }
        if score.heaters == 0 {
            self.qualities.key_move = Some(None);
            return self.flaws.push(Flaw::NeedsNone(puzzle.piece_name()));
        }
        // The tests can fail a level and the count cannot, so they have the first call on the time.
        let solution = stored.as_ref().unwrap_or(&best.pieces);
        self.qualities = Qualities::test(level, solution, score.ticks, driver, manner.patience());
        if !manner.is_data {
            let census = driver.run(&mut Census::quick(puzzle), figures::census_progress);
            self.remarks.push(match census {
                Ok(histogram) => figures::rarity(&histogram, score.ticks),
                Err(why) => format!("wins not counted: {why}"),
            });
        }
        self.remarks.extend(self.qualities.lines());
    }

    fn be_strict(&mut self, level: &Level, driver: &Driver) {
        let draft = level.draft();
        let stored = [("solution", &draft.solution), ("decoy", &draft.decoy)];
        let absent = stored.into_iter().filter(|(_, it)| it.is_none());
        self.flaws.extend(absent.map(|(it, _)| Flaw::Lacks(it)));
        let (stable, key_move) = (self.qualities.is_stable(), self.qualities.has_key_move());
        for (answer, name, flaw) in [
            (stable, "stability", Flaw::Unstable),
            (key_move, "the key move", Flaw::NoKeyMove),
        ] {
            // With no proven par the level has failed already, and the tests were never begun.
            let stopped = driver.stopped().filter(|_| self.ticks.is_some());
            self.flaws.extend(match answer {
                Some(holds) => (!holds).then_some(flaw),
                None => stopped.map(|why| Flaw::Unsettled(name, why)),
            });
        }
    }

    pub fn passes(&self) -> bool {
        self.flaws.is_empty()
    }

    /// Each thing that fails the level, in words.
    pub fn problems(&self) -> impl Iterator<Item = String> {
        self.flaws.iter().map(Flaw::to_string)
    }

    /// Writes the verdict under `name`, which must be printable.
    pub fn write(&self, name: &str, out: &mut impl Write) -> io::Result<()> {
        let verdict = if self.passes() { "ok" } else { "failed" };
        writeln!(out, "{name}: {verdict}")?;
        let mut lines = self.problems().chain(self.remarks.iter().cloned());
        lines.try_for_each(|line| writeln!(out, "  {line}"))
    }
}
