//! The verdict that `check` gives on one level.

use std::io::{self, Write};
use std::time::Duration;

use super::driver::{Driver, Stopped};
use super::figures;
use super::placement::flags;
use super::search::{Found, search};
use crate::level::replay::replay_while;
use crate::level::{Level, Problem, named_place};
use crate::rules::{Outcome, Piece, Placement, Puzzle, Refusal, Score};
use crate::solver::{Census, KeyMove, Solution, Stability};

/// The most time for each test that only describes a level, and cannot fail it.
const DESCRIBING: Duration = Duration::from_secs(1);
/// A decoy that wins must be at least this many ticks behind par.
const DECOY_MARGIN: u32 = 2;

/// A reason for a level to fail.
#[derive(Debug, thiserror::Error)]
enum Flaw {
    #[error(transparent)]
    Solution(Problem),
    #[error("the solution wins at {}, but is beaten by {}: {}", .stored.in_words(.puzzle), .by.score.in_words(.puzzle), flags(&.by.pieces))]
    Beaten {
        stored: Score,
        by: Solution,
        puzzle: Box<Puzzle>,
    },
    #[error("the decoy is illegal at {}: {}", named_place(*.piece), .refusal.said_of(.piece.kind()))]
    IllegalDecoy { piece: Piece, refusal: Refusal },
    #[error(
        "the decoy is too good: it wins at tick {tick}, and must lose or be {DECOY_MARGIN} ticks behind par, which is {par}"
    )]
    GoodDecoy { tick: u32, par: u32 },
    #[error("unsolvable: no placement wins by tick {0}")]
    Unsolvable(u32),
    #[error("it offers {0}s, but is won as fast with none")]
    NeedsNone(&'static str),
    #[error("unproven, {0}")]
    Unproven(Stopped),
}

/// What fails a level, and what else there is to say of it.
#[derive(Debug, Default)]
pub struct Review {
    flaws: Vec<Flaw>,
    remarks: Vec<String>,
}

impl Review {
    pub fn of(level: &Level, driver: &Driver) -> Self {
        let (mut review, puzzle) = (Self::default(), level.puzzle());
        review
            .flaws
            .extend(level.solution_problem().map(Flaw::Solution));
        let decoy = level.draft().stored_decoy();
        let decoy_wins = decoy.and_then(|decoy| review.run_decoy(puzzle, &decoy, driver));

        // A replay that was given up leaves the search no time either, so the level is unproven.
        let Found { best, stopped, .. } = search(level, driver);
        if let (Some(stored), Some(by)) = (level.par(), best.clone())
            && by.score < stored
        {
            let puzzle = Box::new(puzzle.clone());
            review.flaws.push(Flaw::Beaten { stored, by, puzzle });
        }
        let proven = best.as_ref().filter(|_| stopped.is_none());
        if let (Some(tick), Some(par)) = (decoy_wins, level.par().or(proven.map(|it| it.score)))
            && tick < par.ticks + DECOY_MARGIN
        {
            let par = par.ticks;
            review.flaws.push(Flaw::GoodDecoy { tick, par });
        }
        match (stopped, best) {
            (None, Some(best)) => review.describe(level, &best, driver),
            (None, None) => review.flaws.push(Flaw::Unsolvable(puzzle.deadline())),
            (Some(why), best) => {
                review.flaws.push(Flaw::Unproven(why));
                let scores = best.map(|it| it.score).into_iter().chain(level.par());
                review.remarks.push(match scores.min() {
                    Some(score) => format!("the best so far is {}", score.in_words(puzzle)),
                    None => "no win found so far".to_owned(),
                });
            }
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

    fn describe(&mut self, level: &Level, best: &Solution, driver: &Driver) {
        let (puzzle, score) = (level.puzzle(), best.score);
        let stored = level.par_placement().filter(|_| level.par() == Some(score));
        let words = score.in_words(puzzle);
        self.remarks.push(match (&stored, &level.draft().solution) {
            (Some(_), _) => format!("par is {words}, proven"),
            (None, Some(_)) => format!("the best is {words}, proven"),
            (None, None) => format!("par would be {words}, proven; no solution is stored"),
        });
        if puzzle.offered().next().is_none() {
            return;
        }
        if score.heaters == 0 {
            return self.flaws.push(Flaw::NeedsNone(puzzle.piece_name()));
        }
        let census = driver.run(&mut Census::quick(puzzle), figures::census_progress);
        self.remarks.push(match census {
            Ok(histogram) => figures::rarity(&histogram, score.ticks),
            Err(why) => format!("wins not counted: {why}"),
        });

        let solution = stored.as_ref().unwrap_or(&best.pieces);
        let stable = driver.run_briefly(Stability::new(puzzle, solution), DESCRIBING);
        let stable = match stable {
            Some(true) => "stable",
            Some(false) => "not stable",
            None => "no time to test for stability",
        };
        let key_move = KeyMove::new(puzzle, solution, score.ticks);
        self.remarks
            .push(match driver.run_briefly(key_move, DESCRIBING) {
                Some(Some(Piece::Heater(heater))) => format!("{stable}; key move: {heater}"),
                Some(Some(piece @ (Piece::Cooler(_) | Piece::Screen(_)))) => {
                    format!("{stable}; key move: {piece}")
                }
                Some(None) => format!("{stable}; no key move"),
                None => format!("{stable}; no time to look for a key move"),
            });
    }

    pub fn passes(&self) -> bool {
        self.flaws.is_empty()
    }

    /// Writes the verdict under `name`, which must be printable.
    pub fn write(&self, name: &str, out: &mut impl Write) -> io::Result<()> {
        let verdict = if self.passes() { "ok" } else { "failed" };
        writeln!(out, "{name}: {verdict}")?;
        let flaws = self.flaws.iter().map(Flaw::to_string);
        let mut lines = flaws.chain(self.remarks.iter().cloned());
        lines.try_for_each(|line| writeln!(out, "  {line}"))
    }
}
