//! Goal cells, their ranges, and the ways a run can end.

use std::fmt;

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{Degrees, Pos};

/// A capital letter from `A` to `Z`, which names a kind of goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Reflect)]
pub struct Letter(u8);

impl Letter {
    /// The first letter, and the one that a classic file's goals get.
    pub const A: Self = Self(b'A');

    /// The letter `c`, if it is from `A` to `Z`.
    pub fn new(c: char) -> Option<Self> {
        c.is_ascii_uppercase().then_some(Self(c as u8))
    }

    /// Every letter in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (b'A'..=b'Z').map(Self)
    }

    /// The letter as a character.
    pub const fn get(self) -> char {
        self.0 as char
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// The temperatures that satisfy a goal, both ends included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Reflect)]
pub struct Band {
    /// The cell must be at least this warm at the winning tick.
    pub min: Degrees,
    /// The cell must not pass this at the end of any tick.
    pub max: Option<Degrees>,
}

impl Band {
    /// Whether `temperature` is above the maximum.
    pub fn too_warm(self, temperature: Degrees) -> bool {
        self.max.is_some_and(|max| temperature > max)
    }

    /// Whether `temperature` is below the minimum.
    pub fn too_cold(self, temperature: Degrees) -> bool {
        temperature < self.min
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.min, self.max) {
            (min, Some(max)) if min == max => write!(f, "{min}°"),
            (0, Some(max)) => write!(f, "≤ {max}°"),
            (min, Some(max)) => write!(f, "{min}–{max}°"),
            (min, None) => write!(f, "≥ {min}°"),
        }
    }
}

/// One cell that must come within a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub struct Goal {
    /// The cell.
    pub pos: Pos,
    /// Its letter on the map.
    pub letter: Letter,
    /// Its range.
    pub band: Band,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Reflect)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// A goal cell passed its maximum.
    Overheated,
    /// Every goal cell was at or above its minimum at once, for as many ticks as the level holds.
    Won,
    /// The deadline came first.
    TimedOut,
}

/// How and when a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub struct Ending {
    /// How.
    pub outcome: Outcome,
    /// When, counting the first tick as 1.
    pub tick: u32,
}
