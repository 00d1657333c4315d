//! What can be wrong with a draft, whichever way it was made.

use std::collections::BTreeMap;

use super::replay::{GoOn, replay_while};
use super::{Draft, Field, HeaterEntry, Severity, limits};
use crate::rules::{
    Band, Degrees, Ending, Goal, Heater, Letter, Outcome, Pos, Puzzle, Refusal, Score, Size,
};

/// A fault in a [`Draft`]. An error keeps it from being a level; a warning does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Problem {
    #[error(
        "the board is {} × {}, but it needs {} to {} rows and as many columns",
        .0.rows, .0.cols, limits::SIDE.start(), limits::SIDE.end()
    )]
    BoardSize(Size),
    #[error("the level offers {0} heaters, but the limit is {limit}", limit = limits::HEATERS)]
    TooManyHeaters(usize),
    #[error(
        "the deadline is {0}, but it must be from {least} to {most}",
        least = limits::DEADLINE.start(), most = limits::DEADLINE.end()
    )]
    Deadline(u32),
    #[error("the {field} is {length} characters long, but the limit is {limit}")]
    TextTooLong {
        field: Field,
        length: usize,
        limit: usize,
    },
    #[error(
        "goal {letter} names {value}°, but `min` and `max` must be from {} to {}",
        limits::DEGREES.start(), limits::DEGREES.end()
    )]
    Temperature { letter: Letter, value: Degrees },
    #[error("goal {letter} has a `min` of {min}, above its `max` of {max}")]
    MinAboveMax {
        letter: Letter,
        min: Degrees,
        max: Degrees,
    },
    #[error("the letter {letter} is on the map but has no entry in `goals`")]
    UndefinedLetter { letter: Letter, pos: Pos },
    #[error("no goal cell has a `min` of 1 or more, so there is nothing to warm")]
    NothingToWarm,
    #[error(
        "the fixed heater at {} faces {}", .heater.pos, obstacle(*.refusal)
    )]
    BlockedHeater { heater: Heater, refusal: Refusal },
    #[error("goal {0} has an entry in `goals` but is not on the map")]
    UnusedGoal(Letter),
    #[error(
        "the solution is illegal at {}: {refusal}", HeaterEntry::from(*.heater).cell()
    )]
    IllegalSolution {
        index: usize,
        heater: Heater,
        refusal: Refusal,
    },
    #[error("the solution does not win: {} at tick {}", loss(.0.outcome), .0.tick)]
    LosingSolution(Ending),
}

fn obstacle(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::FacesEdge => "the board's edge",
        Refusal::FacesSolid => "a solid cell",
        _ => "a wall",
    }
}

fn loss(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Overheated => "a goal overheats",
        _ => "time runs out",
    }
}

impl Problem {
    /// Whether the draft is a level all the same.
    pub fn severity(&self) -> Severity {
        match self {
            Self::UnusedGoal(_) | Self::IllegalSolution { .. } | Self::LosingSolution(_) => {
                Severity::Warning
            }
            _ => Severity::Error,
        }
    }

    /// The field at fault.
    pub fn field(&self) -> Field {
        match self {
            Self::BoardSize(_) | Self::UndefinedLetter { .. } | Self::BlockedHeater { .. } => {
                Field::Map
            }
            Self::TooManyHeaters(_) => Field::Heaters,
            Self::Deadline(_) => Field::Deadline,
            Self::TextTooLong { field, .. } => *field,
            Self::Temperature { .. }
            | Self::MinAboveMax { .. }
            | Self::NothingToWarm
            | Self::UnusedGoal(_) => Field::Goals,
            Self::IllegalSolution { .. } | Self::LosingSolution(_) => Field::Solution,
        }
    }

    /// The cell at fault, if one is. A heater of the solution may be off the board.
    pub fn cell(&self) -> Option<Pos> {
        match self {
            Self::UndefinedLetter { pos, .. } => Some(*pos),
            Self::BlockedHeater { heater, .. } | Self::IllegalSolution { heater, .. } => {
                Some(heater.pos)
            }
            _ => None,
        }
    }

    pub(super) fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }
}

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
        self.problems_while(|| true)
    }

    /// The [`problems`](Self::problems), less a solution that loses only after `go_on` has said
    /// to stop. See [`read_while`](super::read_while).
    pub fn problems_while(&self, mut go_on: impl FnMut() -> bool) -> Vec<Problem> {
        self.review(&mut go_on).problems
    }

    pub(super) fn review(&self, go_on: GoOn) -> Review {
        let puzzle = self.puzzle();
        let mut problems = self.errors(&puzzle);
        let sound = problems.is_empty();
        let on_map = |letter| puzzle.goals().iter().any(|goal| goal.letter == letter);
        let unused = self.goals.keys().filter(|&&letter| !on_map(letter));
        problems.extend(unused.copied().map(Problem::UnusedGoal));
        let solution = self.solution.as_deref().filter(|_| sound);
        let verdict = solution.and_then(|solution| judge(&puzzle, solution, go_on));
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
        if self.heaters.len() > limits::HEATERS {
            passed.push(Problem::TooManyHeaters(self.heaters.len()));
        }
        if !limits::DEADLINE.contains(&self.deadline) {
            passed.push(Problem::Deadline(self.deadline));
        }
        let size = self.board.size();
        if !limits::SIDE.contains(&size.rows) || !limits::SIDE.contains(&size.cols) {
            passed.push(Problem::BoardSize(size));
        }
        passed
    }
}

fn judge(puzzle: &Puzzle, solution: &[Heater], go_on: GoOn) -> Option<Result<Score, Problem>> {
    if let Err((index, refusal)) = puzzle.check_placement(solution) {
        let heater = solution[index];
        return Some(Err(Problem::IllegalSolution {
            index,
            heater,
            refusal,
        }));
    }
    let ending = replay_while(puzzle, solution, go_on).ok()?;
    Some(verdict(ending, solution))
}

/// The score of a legal `solution` that ends so.
pub(super) fn verdict(ending: Ending, solution: &[Heater]) -> Result<Score, Problem> {
    let (ticks, heaters) = (ending.tick, solution.len());
    match ending.outcome {
        Outcome::Won => Ok(Score { ticks, heaters }),
        Outcome::Overheated | Outcome::TimedOut => Err(Problem::LosingSolution(ending)),
    }
}
