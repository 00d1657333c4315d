//! A puzzle's numbers in a row, each turned so that more is harder.

use std::collections::BTreeMap;

use super::{Change, Number};
use crate::rules::Puzzle;

/// How hard a number is set: a minimum as it is, and a maximum or a deadline negated.
pub(in crate::solver) type Notch = i32;

/// The numbers that a puzzle has: minimums, then maximums, then the deadline. A goal with no
/// minimum, or no maximum, has no dial for it.
#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Dials {
    pub numbers: Vec<Number>,
    /// Where the puzzle has each.
    pub today: Vec<Notch>,
    /// For each, the indices of the goals that it governs.
    pub goals: Vec<Vec<usize>>,
}

impl Number {
    /// A value of this number as a notch, and a notch as a value.
    pub(in crate::solver) const fn turned(self, value: i32) -> i32 {
        match self {
            Self::Minimum(_) => value,
            Self::Maximum(_) | Self::Deadline => -value,
        }
    }
}

impl Dials {
    pub fn of(puzzle: &Puzzle) -> Self {
        let deadline = i32::try_from(puzzle.deadline().max(1)).unwrap_or(i32::MAX);
        let mut found = BTreeMap::from([((Number::Deadline, deadline), Vec::new())]);
        for (index, goal) in puzzle.goals().iter().enumerate() {
            let min = (goal.band.min > 0).then_some((Number::Minimum(goal.letter), goal.band.min));
            let max = (goal.band.max).map(|max| (Number::Maximum(goal.letter), max));
            for dial in min.into_iter().chain(max) {
                found.entry(dial).or_default().push(index);
            }
        }
        let mut dials = Self::default();
        for ((number, value), goals) in found {
            dials.numbers.push(number);
            dials.today.push(number.turned(value));
            dials.goals.push(goals);
        }
        dials
    }

    /// The `puzzle` that these are of, with its numbers at `notches`.
    pub fn set(&self, puzzle: &Puzzle, notches: &[Notch]) -> Puzzle {
        let (mut goals, mut deadline) = (puzzle.goals().to_vec(), puzzle.deadline());
        for ((number, governed), &notch) in self.numbers.iter().zip(&self.goals).zip(notches) {
            let governed = governed.iter().copied();
            match number {
                Number::Minimum(_) => governed.for_each(|it| goals[it].band.min = notch),
                Number::Maximum(_) => governed.for_each(|it| goals[it].band.max = Some(-notch)),
                Number::Deadline => deadline = notch.unsigned_abs(),
            }
        }
        puzzle.clone().with_goals(goals).with_deadline(deadline)
    }

    /// What differs between today and `notches`.
    pub fn changes(&self, notches: &[Notch]) -> Vec<Change> {
        let all = self.numbers.iter().zip(&self.today).zip(notches);
        let changes = all.map(|((&number, &from), &to)| Change {
            number,
            from: number.turned(from),
            to: number.turned(to),
        });
        changes.filter(|it| it.size() > 0).collect()
    }
}
