//! A move of every minimum and every maximum at once.

use super::{Dials, Notch, Number};
use crate::rules::Degrees;

/// By how much a test of fairness makes the ranges narrower, or wider.
const ROOM: Degrees = 2;

/// Degrees to add to each minimum and each maximum. No maximum goes below 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::solver) struct Shift {
    pub minimums: Degrees,
    pub maximums: Degrees,
    /// No minimum goes below this.
    pub least: Degrees,
}

impl Shift {
    pub const NONE: Self = Self::widening(0);
    pub const NARROWER: Self = Self::widening(-ROOM);
    pub const WIDER: Self = Self {
        least: 1,
        ..Self::widening(ROOM)
    };

    pub const fn widening(by: Degrees) -> Self {
        Self {
            minimums: -by,
            maximums: by,
            least: 0,
        }
    }

    /// Where it moves one notch.
    pub fn moved(self, number: Number, notch: Notch) -> Notch {
        match number {
            Number::Minimum(_) => (notch + self.minimums).max(self.least),
            Number::Maximum(_) => (notch - self.maximums).min(0),
            Number::Deadline => notch,
        }
    }

    /// Where it moves a notch on every dial.
    pub fn all_moved(self, dials: &Dials, notches: &[Notch]) -> Vec<Notch> {
        let each = dials.numbers.iter().zip(notches);
        each.map(|(&it, &notch)| self.moved(it, notch)).collect()
    }

    /// The hardest notch that it moves to `mark` or below.
    pub fn hardest_for(self, number: Number, mark: Notch) -> Notch {
        match number {
            Number::Minimum(_) if mark < self.least => 0,
            Number::Minimum(_) => mark - self.minimums,
            Number::Maximum(_) if mark >= 0 => 0,
            Number::Maximum(_) => mark + self.maximums,
            Number::Deadline => mark,
        }
    }
}
