//! One of a level's numbers, and a move of it.

use std::fmt;

use crate::level::Draft;
use crate::rules::Letter;

/// A number that decides whether a run is won, and has no part in the run itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Number {
    /// The minimum of the goals with this letter.
    Minimum(Letter),
    /// Their maximum.
    Maximum(Letter),
    /// The deadline.
    Deadline,
}

impl Number {
    /// The letter of its goals, unless it is the deadline.
    pub const fn letter(self) -> Option<Letter> {
        match self {
            Self::Minimum(letter) | Self::Maximum(letter) => Some(letter),
            Self::Deadline => None,
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Minimum(letter) => write!(f, "{letter}'s minimum"),
            Self::Maximum(letter) => write!(f, "{letter}'s maximum"),
            Self::Deadline => f.write_str("the deadline"),
        }
    }
}

/// A new value for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// Which.
    pub number: Number,
    /// What it is in the level.
    pub from: i32,
    /// What it would be.
    pub to: i32,
}

impl Change {
    /// How far the number moves, in degrees or in ticks.
    pub const fn size(self) -> u32 {
        self.from.abs_diff(self.to)
    }

    /// Makes the change.
    pub fn apply(self, draft: &mut Draft) {
        match self.number {
            Number::Minimum(letter) => draft.goals.entry(letter).or_default().band.min = self.to,
            Number::Maximum(letter) => {
                draft.goals.entry(letter).or_default().band.max = Some(self.to);
            }
            Number::Deadline => draft.deadline = self.to.unsigned_abs(),
        }
    }

    /// The goals that some changes are to.
    pub fn letters(changes: &[Self]) -> Vec<Letter> {
        changes.iter().filter_map(|it| it.number.letter()).collect()
    }

    /// Several changes in one phrase.
    pub fn listed(changes: &[Self]) -> String {
        Vec::from_iter(changes.iter().map(Self::to_string)).join(", ")
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {} to {}", self.number, self.from, self.to)
    }
}
