//! Where in a level file the cause of each problem is.

use super::outline::Node;
use super::read::Reading;
use crate::level::report::{Finding, Span};
use crate::level::{Field, Problem, limits, map};

/// Notes each of `problems` at its cause, but for those that only echo an earlier error.
pub fn report(reading: &mut Reading<'_>, problems: &[Problem]) {
    for problem in problems {
        let grounds: &[Field] = match problem {
            Problem::NothingToWarm => &[Field::Goals, Field::Map],
            Problem::UndefinedLetter { .. } => &[Field::Goals],
            Problem::BoardSize(_) => &[Field::Map],
            _ => &[],
        };
        if grounds.iter().any(|field| reading.broken.contains(field)) {
            continue;
        }
        // Finding a place in a large map takes time, and this one would only be counted.
        let span = (!reading.findings.is_hopeless())
            .then(|| cause(reading, problem))
            .flatten();
        let finding = Finding::of(problem, span.unwrap_or_default());
        reading.findings.push(match mend(problem) {
            Some(help) => finding.help(help),
            None => finding,
        });
    }
}

fn cause(reading: &Reading<'_>, problem: &Problem) -> Option<Span> {
    let text = reading.text;
    let field = reading.fields.get(&problem.field())?;
    let value = field.value.unwrapped(text);
    let item = |index: usize| Some(value.members().get(index)?.value.span.clone());
    let bound = |goal: &Node, key| Some(goal.member(text, key)?.value.unwrapped(text).span.clone());
    match *problem {
        Problem::UndefinedLetter { .. } | Problem::BlockedHeater { .. } => {
            Some(reading.in_map(&reading.drawing.as_ref()?.mark(problem.cell()?)))
        }
        Problem::Temperature { letter, value } => {
            let key = if reading.draft.goal(letter).band.min == value {
                "min"
            } else {
                "max"
            };
            bound(&reading.goals.get(&letter)?.value, key)
        }
        Problem::MinAboveMax { letter, .. } => bound(&reading.goals.get(&letter)?.value, "min"),
        Problem::UnusedGoal(letter) => Some(reading.goals.get(&letter)?.head()),
        Problem::TooManyHeaters(_) => item(limits::HEATERS),
        Problem::IllegalSolution { index, .. } => item(index),
        Problem::Deadline(_) | Problem::TextTooLong { .. } => Some(value.span.clone()),
        Problem::BoardSize(_) | Problem::NothingToWarm | Problem::LosingSolution(_) => {
            Some(field.head())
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
