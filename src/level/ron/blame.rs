//! Where in a level file the cause of each problem is.

use std::collections::BTreeSet;

use super::literal;
use super::outline::Node;
use crate::level::map::{self, Drawing};
use crate::level::report::{Finding, Findings, Span};
use crate::level::{Draft, Field, Problem, limits};
use crate::rules::{Letter, Refusal};

/// Where each part of a draft came from.
pub struct Sources<'a> {
    pub root: Node<'a>,
    /// The fields that are missing or could not be read in full.
    pub broken: BTreeSet<&'a str>,
    pub drawing: Option<Drawing>,
}

impl Sources<'_> {
    /// Notes each of `problems` at its cause, but for those that only echo an earlier error.
    pub fn report(&self, draft: &Draft, problems: &[Problem], findings: &mut Findings) {
        for problem in problems {
            let grounds: &[Field] = match problem {
                Problem::NothingToWarm => &[Field::Goals, Field::Map],
                Problem::UndefinedLetter { .. } => &[Field::Goals],
                Problem::UndefinedDigit { .. } => &[Field::Thermostats],
                Problem::Hold { .. } => &[Field::Deadline],
                Problem::BoardSize(_)
                | Problem::DoorWithoutThermostat { .. }
                | Problem::IllegalFixed { .. } => &[Field::Map],
                _ => &[],
            };
            if grounds
                .iter()
                .any(|field| self.broken.contains(field.name()))
            {
                continue;
            }
            // Finding a place in a large map takes time, and this one would only be counted.
            let span = (!findings.is_hopeless()).then(|| self.cause(draft, problem));
            let finding = Finding::of(problem, span.flatten().unwrap_or_default());
            findings.push(finding.help_if(mend(problem)));
        }
    }

    /// Where `span` of the map's own text is in the file.
    pub fn in_map(&self, span: &Span) -> Option<Span> {
        let map = self.root.member(Field::Map.name())?.unwrapped();
        let at = |offset| map.span.start + literal::spelt_at(map.source(), offset);
        Some(at(span.start)..at(span.end))
    }

    fn cause(&self, draft: &Draft, problem: &Problem) -> Option<Span> {
        let field = match problem {
            Problem::TooManyPieces(_) => first_over_the_limit(draft),
            _ => problem.field(),
        };
        let field = self.root.member(field.name())?;
        let value = field.unwrapped();
        let item = |index: usize| Some(value.members.get(index)?.span.clone());
        let entry = |key: char| value.member(&format!("'{key}'"));
        let within = |of, key| Some(entry(of)?.member(key)?.unwrapped().span.clone());
        let bound = |letter: Letter, key| within(letter.get(), key);
        match *problem {
            Problem::DoorWithoutThermostat { .. }
            | Problem::DoorOfCut { .. }
            | Problem::BesideSolid { .. }
            | Problem::RailWithoutScreens(_)
            | Problem::FacedRail(_) => {
                self.in_map(&self.drawing.as_ref()?.edge_mark(problem.edge()?)?)
            }
            Problem::UndefinedLetter { .. }
            | Problem::BlockedHeater { .. }
            | Problem::UndefinedDigit { .. }
            | Problem::RepeatedDigit { .. } => {
                self.in_map(&self.drawing.as_ref()?.mark(problem.cell()?))
            }
            Problem::Temperature { letter, value } if value != draft.goal(letter).band.min => {
                bound(letter, "max")
            }
            Problem::Temperature { letter, .. } | Problem::MinAboveMax { letter, .. } => {
                bound(letter, "min")
            }
            Problem::UnusedGoal(letter) => Some(entry(letter.get())?.head()),
            Problem::Setting { digit, .. } => within(digit.get(), "at"),
            Problem::NoDoor { digit, .. } => within(digit.get(), "does"),
            Problem::UnusedThermostat(digit) => Some(entry(digit.get())?.head()),
            Problem::TooManyHeaters(_) => item(limits::HEATERS),
            Problem::IllegalSolution { index, .. }
            | Problem::IllegalSolutionPiece { index, .. }
            | Problem::IllegalFixed { index, .. } => item(index),
            Problem::Deadline(_)
            | Problem::Hold { .. }
            | Problem::TooManyPieces(_)
            | Problem::TextTooLong { .. } => Some(value.span.clone()),
            Problem::BoardSize(_) | Problem::NothingToWarm | Problem::LosingSolution(_) => {
                Some(field.head())
            }
        }
    }
}

/// The field that takes the count of pieces past its limit.
fn first_over_the_limit(draft: &Draft) -> Field {
    if draft.heaters.len() > limits::HEATERS {
        Field::Heaters
    } else if draft.heaters.len() + draft.coolers.len() > limits::HEATERS {
        Field::Coolers
    } else {
        Field::Screens
    }
}

fn mend(problem: &Problem) -> Option<String> {
    Some(match problem {
        Problem::UndefinedLetter { letter, .. } => {
            let entry = format!("add `'{letter}': (min: 10)` to `goals`");
            match map::lookalike(letter.get()) {
                Some(meant) => format!("{meant}; if this is a goal, {entry}"),
                None => entry,
            }
        }
        Problem::NothingToWarm => "put a letter on the map, and give it a `min` in `goals`".into(),
        Problem::BlockedHeater { .. } => "turn it, or clear the way in front of it".into(),
        Problem::TooManyPieces(count) => format!("offer {} fewer", count - limits::HEATERS),
        Problem::Hold { hold: 0, .. } => "leave `hold` out for a level that is won at once".into(),
        Problem::Hold { .. } => "shorten the hold, or put the deadline later".into(),
        Problem::Setting { .. } => "every cell starts at 0, so choose a warmth to wait for".into(),
        Problem::UndefinedDigit { digit, .. } => format!("add `'{digit}': (at: 10, does: Open)` to `thermostats`"),
        Problem::RepeatedDigit { .. } => "give one of them another digit; a door's digit goes under a post, or in a line of walls".into(),
        Problem::DoorWithoutThermostat { digit, .. } => format!("put a `{digit}` on the cell that is to work it"),
        Problem::DoorOfCut { .. } => "make it do `Open` or `Shut`, or give the door another thermostat".into(),
        Problem::BesideSolid { .. } => "move it between two cells that air can reach".into(),
        Problem::IllegalFixed { refusal: Refusal::FixedScreen, .. } => "draw a wall on the map instead".into(),
        Problem::IllegalFixed { .. } => "a fixed piece stands alone on a `.` or an `x`, and faces an open edge with no door".into(),
        Problem::UnusedThermostat(digit) => format!("put a `{digit}` on a cell, or delete the entry"),
        Problem::NoDoor { digit, .. } => format!("draw one: `{digit}` under a post, or `-{digit}-` in a line of walls"),
        Problem::RailWithoutScreens(_) => "add `screens: 1`, or delete the rails".into(),
        Problem::FacedRail(_) => "turn the piece, or move the rail".into(),
        Problem::IllegalSolution { .. } | Problem::IllegalSolutionPiece { .. } | Problem::LosingSolution(_) => { "the level has no par until `warmfront solve --write` stores a new solution".into()
        }
        _ => return None,
    })
}
