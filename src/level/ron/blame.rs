//! Where in a level file the cause of each problem is.

use std::collections::BTreeSet;

use super::literal;
use super::outline::Node;
use crate::level::map::{self, Drawing};
use crate::level::report::{Finding, Findings, Span};
use crate::level::{Draft, Field, Problem, limits};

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
                Problem::BoardSize(_) => &[Field::Map],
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
        let field = self.root.member(problem.field().name())?;
        let value = field.unwrapped();
        let item = |index: usize| Some(value.members.get(index)?.span.clone());
        let goal = |letter| value.member(&format!("'{letter}'"));
        let bound = |letter, key| Some(goal(letter)?.member(key)?.unwrapped().span.clone());
        match *problem {
            Problem::UndefinedLetter { .. } | Problem::BlockedHeater { .. } => {
                self.in_map(&self.drawing.as_ref()?.mark(problem.cell()?))
            }
            Problem::Temperature { letter, value } if value != draft.goal(letter).band.min => {
                bound(letter, "max")
            }
            Problem::Temperature { letter, .. } | Problem::MinAboveMax { letter, .. } => {
                bound(letter, "min")
            }
            Problem::UnusedGoal(letter) => Some(goal(letter)?.head()),
            Problem::TooManyHeaters(_) => item(limits::HEATERS),
            Problem::IllegalSolution { index, .. } => item(index),
            Problem::Deadline(_) | Problem::TextTooLong { .. } => Some(value.span.clone()),
            Problem::BoardSize(_) | Problem::NothingToWarm | Problem::LosingSolution(_) => {
                Some(field.head())
            }
        }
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
        Problem::IllegalSolution { .. } | Problem::LosingSolution(_) => {
            "the level has no par until `warmfront solve --write` stores a new solution".into()
        }
        _ => return None,
    })
}
