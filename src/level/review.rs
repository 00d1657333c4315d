//! Finding a draft's problems.

use std::collections::BTreeMap;

use super::replay::{GoOn, replay_while};
use super::{Draft, Field, Problem, limits, wiring};
use crate::rules::{Band, Ending, Goal, Piece, Placement, Puzzle, Score};

/// A draft's problems, with what was worked out on the way to them.
pub(super) struct Review {
    pub problems: Vec<Problem>,
    pub puzzle: Puzzle,
    /// How the stored solution does, if there is one and it was judged to the end.
    pub verdict: Option<Result<Score, Problem>>,
}

impl Draft {
    /// Everything that is wrong with this draft, errors first. The solution is replayed only when
    /// there is no error.
    pub fn problems(&self) -> Vec<Problem> {
        self.review(&mut || true).problems
    }

    pub(super) fn review(&self, go_on: GoOn) -> Review {
        let puzzle = self.puzzle();
        let mut problems = self.errors(&puzzle);
        let sound = problems.is_empty();
        let on_map = |letter| puzzle.goals().iter().any(|goal| goal.letter == letter);
        let unused = self.goals.keys().filter(|&&letter| !on_map(letter));
        problems.extend(unused.copied().map(Problem::UnusedGoal));
        problems.extend(wiring::warnings(self, &puzzle));
        let solution = self.stored_solution().filter(|_| sound);
        let verdict = solution.and_then(|solution| judge(&puzzle, &solution, go_on));
        problems.extend(verdict.and_then(Result::err));
        Review {
            problems,
            puzzle,
            verdict,
        }
    }

    /// The problems that keep this draft, whose puzzle is given, from being a level.
    pub(super) fn errors(&self, puzzle: &Puzzle) -> Vec<Problem> {
        let mut errors = self.limits_passed();
        for (&letter, spec) in &self.goals {
            let Band { min, max } = spec.band;
            let mut ends = [min].into_iter().chain(max);
            if let Some(value) = ends.find(|end| !limits::DEGREES.contains(end)) {
                errors.push(Problem::Temperature { letter, value });
            } else if let Some(max) = max.filter(|&max| min > max) {
                errors.push(Problem::MinAboveMax { letter, min, max });
            }
        }

        let mut undefined = BTreeMap::new();
        for &Goal { letter, pos, .. } in puzzle.goals() {
            if !self.goals.contains_key(&letter) {
                undefined
                    .entry(letter)
                    .or_insert(Problem::UndefinedLetter { letter, pos });
            }
        }
        // A letter that is still to be defined may be the one to warm.
        if undefined.is_empty() && puzzle.goals().iter().all(|goal| goal.band.min < 1) {
            errors.push(Problem::NothingToWarm);
        }
        errors.extend(undefined.into_values());

        errors.extend(self.board.fixed_heaters().filter_map(|heater| {
            let refusal = puzzle.check_facing(heater.pos, heater.facing).err()?;
            Some(Problem::BlockedHeater { heater, refusal })
        }));
        errors.extend(wiring::errors(self));
        let fixed = self.fixed.pieces();
        errors.extend(fixed.iter().enumerate().filter_map(|(index, &piece)| {
            let refusal = puzzle.check_fixed(&fixed[..index], piece).err()?;
            Some(Problem::IllegalFixed {
                index,
                piece,
                refusal,
            })
        }));
        errors
    }

    fn limits_passed(&self) -> Vec<Problem> {
        let mut passed = Vec::new();
        for (field, text, limit) in [
            (Field::Name, &self.name, limits::NAME_CHARS),
            (Field::Brief, &self.brief, limits::TEXT_CHARS),
            (Field::Hint, &self.hint, limits::TEXT_CHARS),
        ] {
            let length = text.chars().count();
            if length > limit {
                passed.push(Problem::TextTooLong {
                    field,
                    length,
                    limit,
                });
            }
        }
        match self.pieces_offered() {
            ..=limits::HEATERS => {}
            count if count == self.heaters.len() => passed.push(Problem::TooManyHeaters(count)),
            count => passed.push(Problem::TooManyPieces(count)),
        }
        let (hold, deadline) = (self.hold, self.deadline);
        if !limits::DEADLINE.contains(&deadline) {
            passed.push(Problem::Deadline(deadline));
        } else if !(1..=deadline).contains(&hold) {
            passed.push(Problem::Hold { hold, deadline });
        }
        let size = self.board.size();
        if !limits::SIDE.contains(&size.rows) || !limits::SIDE.contains(&size.cols) {
            passed.push(Problem::BoardSize(size));
        }
        passed
    }
}

fn judge(puzzle: &Puzzle, solution: &Placement, go_on: GoOn) -> Option<Result<Score, Problem>> {
    if let Err((index, refusal)) = puzzle.check_pieces(solution) {
        return Some(Err(match solution.pieces()[index] {
            Piece::Heater(heater) => Problem::IllegalSolution {
                index,
                heater,
                refusal,
            },
            piece @ (Piece::Cooler(_) | Piece::Screen(_)) => Problem::IllegalSolutionPiece {
                index,
                piece,
                refusal,
            },
        }));
    }
    let ending = replay_while(puzzle, solution, go_on).ok()?;
    Some(verdict(ending, solution))
}

/// The score of a legal `solution` that ends so.
pub(super) fn verdict(ending: Ending, solution: &Placement) -> Result<Score, Problem> {
    Score::of(ending, solution).ok_or(Problem::LosingSolution(ending))
}
