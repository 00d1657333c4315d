//! Thermostats, and the doors and cuts that they work.

use std::fmt;

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{Degrees, Pos};

/// A digit from 1 to 9, which names a thermostat and its doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Reflect)]
pub struct Digit(u8);

impl Digit {
    /// The first digit.
    pub const ONE: Self = Self(1);

    /// The digit `c`, if it is from `1` to `9`.
    pub fn new(c: char) -> Option<Self> {
        matches!(c, '1'..='9').then(|| Self(c as u8 - b'0'))
    }

    /// Every digit in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=9).map(Self)
    }

    /// The digit as a character.
    pub const fn get(self) -> char {
        (b'0' + self.0) as char
    }

    /// The digit as a number.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a thermostat does while it is on.
// Share codes hold these by number, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Reflect)]
#[non_exhaustive]
pub enum Effect {
    /// Its doors are open, which are walls while it is off.
    Open,
    /// Its doors are walls, which are open while it is off.
    Shut,
    /// No heater blows. Coolers go on.
    Cut,
}

impl Effect {
    /// Every effect.
    pub const ALL: &[Self] = &[Self::Open, Self::Shut, Self::Cut];

    /// Whether the doors of a thermostat that does this are open, given whether it is `on`.
    pub const fn opens_doors(self, on: bool) -> bool {
        match self {
            Self::Open => on,
            Self::Shut => !on,
            Self::Cut => false,
        }
    }
}

/// When a thermostat is on, and what it does then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub struct Setting {
    /// The least temperature that switches it on.
    pub at: Degrees,
    /// What it does while it is on.
    pub does: Effect,
    /// Whether it stays on for good.
    pub latch: bool,
}

impl Setting {
    /// Whether it is on in the tick after one that left its cell at `reading`.
    pub const fn is_on(self, was_on: bool, reading: Degrees) -> bool {
        reading >= self.at || (self.latch && was_on)
    }
}

/// A thermostat on its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub struct Thermostat {
    /// The cell that it reads.
    pub pos: Pos,
    /// Its digit on the map.
    pub digit: Digit,
    /// Its setting.
    pub setting: Setting,
}

/// Which thermostats are on. By default none is, as in tick 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Reflect)]
pub struct Switches(u16);

impl Switches {
    /// Whether the thermostat of this digit is on.
    pub const fn is_on(self, digit: Digit) -> bool {
        self.0 >> digit.0 & 1 == 1
    }

    /// The thermostats that are on in just one of the two.
    pub fn changed_from(self, earlier: Self) -> impl Iterator<Item = Digit> {
        Digit::all().filter(move |&digit| self.is_on(digit) != earlier.is_on(digit))
    }

    /// Whether a door of this digit is open. One that none of `thermostats` works never is.
    pub fn open_door(self, thermostats: &[Thermostat], digit: Digit) -> bool {
        let mut wired = thermostats.iter().filter(|it| it.digit == digit);
        wired.any(|it| it.setting.does.opens_doors(self.is_on(digit)))
    }

    /// Whether any of `thermostats` keeps the heaters from blowing.
    pub fn cut_heaters(self, thermostats: &[Thermostat]) -> bool {
        let cuts = |it: &Thermostat| it.setting.does == Effect::Cut && self.is_on(it.digit);
        thermostats.iter().any(cuts)
    }
}

impl FromIterator<Digit> for Switches {
    fn from_iter<I: IntoIterator<Item = Digit>>(on: I) -> Self {
        Self(on.into_iter().fold(0, |bits, digit| bits | 1 << digit.0))
    }
}
