//! The three grades of generated level: what goes into each, and what each must measure.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Sort, Sorts};

/// The ticks that a door or a hold may add to par.
const WAITING: u32 = 6;
/// Few rooms need every piece that was asked for, so those that do get more chances.
const RETUNES: u32 = 8;

/// How hard a generated level is, by the measures in `docs/solver.md`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub enum Difficulty {
    /// Two heaters in a small room.
    Easy,
    /// Three heaters.
    #[default]
    Medium,
    /// Four heaters of mixed powers, on sockets.
    Hard,
}

/// What a room of one difficulty is made of, and what it must measure to be kept.
#[derive(Clone, Debug)]
pub(super) struct Recipe {
    pub sorts: Sorts,
    pub rows: RangeInclusive<u16>,
    pub cols: RangeInclusive<u16>,
    pub partitions: RangeInclusive<u16>,
    pub stocks: &'static [&'static [u8]],
    /// How many heaters of a stock are offered, and how many screens.
    pub heaters: usize,
    pub screens: usize,
    pub warm_goals: RangeInclusive<u16>,
    pub sockets: RangeInclusive<u16>,
    /// In how many rooms of four a heater may stand anywhere.
    pub open_floors: usize,
    /// How often a room that needs its pieces, but fails a later test, is tried with other ranges.
    pub retunes: u32,
    pub par: RangeInclusive<u32>,
    /// One placement in this many wins by the deadline.
    pub rarity: RangeInclusive<u64>,
    /// The percentage of hill climbs that stop short of par.
    pub stuck: RangeInclusive<u32>,
}

impl Recipe {
    /// The same for a room in which each of `sorts` matters.
    pub fn with(mut self, sorts: Sorts) -> Self {
        if sorts.is_empty() {
            return self;
        }
        // Five pieces to place, or four under a thermostat, take too long to sift for a good room.
        if sorts.has(Sort::Thermostats) || sorts.iter().count() > 1 {
            self.heaters = self.heaters.min(3);
            self.stuck = *self.stuck.start().min(&50)..=*self.stuck.end();
        }
        // Pieces to place take a heater's turn, so that the player has about as many choices.
        if sorts.has(Sort::Screens) {
            self.screens = self.heaters / 2;
        }
        self.heaters -= self.screens.max(sorts.has(Sort::Coolers).into());
        self.warm_goals = self.heaters.min(2) as u16..=self.heaters.min(3) as u16;
        self.open_floors = 0;
        // The bounds are weak under these, so the search needs fewer spots to stay quick.
        if sorts.has(Sort::Coolers) || sorts.has(Sort::Thermostats) {
            self.sockets = self.sockets.start() * 2 / 3..=self.sockets.end() * 2 / 3;
        }
        // One piece alone seldom helps where two must work together, so more climbs get stuck.
        self.stuck =
            *self.stuck.start()..=self.stuck.end() + 10 * (1 + sorts.iter().count() as u32);
        self.retunes = RETUNES;
        if sorts.has(Sort::Thermostats) {
            self.par = *self.par.start()..=self.par.end() + WAITING;
        }
        let rarest = self
            .rarity
            .end()
            .saturating_mul(sorts.iter().count() as u64);
        self.rarity = *self.rarity.start()..=rarest;
        Self { sorts, ..self }
    }
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name in lower case, as the command line spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub(super) const fn recipe(self) -> Recipe {
        let sorts = Sorts(0);
        match self {
            Self::Easy => Recipe {
                sorts,
                heaters: 2,
                screens: 0,
                retunes: 0,
                rows: 4..=5,
                cols: 5..=7,
                partitions: 1..=1,
                stocks: &[&[5, 5], &[5, 5], &[5, 3], &[6, 4]],
                warm_goals: 2..=2,
                sockets: 5..=7,
                open_floors: 1,
                par: 5..=14,
                rarity: 5..=149,
                stuck: 0..=29,
            },
            Self::Medium => Recipe {
                sorts,
                heaters: 3,
                screens: 0,
                retunes: 0,
                rows: 5..=7,
                cols: 6..=8,
                partitions: 1..=2,
                stocks: &[&[5, 5, 5], &[5, 5, 3], &[6, 4, 4], &[7, 5, 3]],
                warm_goals: 2..=3,
                sockets: 7..=9,
                open_floors: 1,
                par: 6..=18,
                rarity: 50..=1999,
                stuck: 30..=69,
            },
            Self::Hard => Recipe {
                sorts,
                heaters: 4,
                screens: 0,
                retunes: 0,
                rows: 7..=8,
                cols: 7..=9,
                partitions: 2..=3,
                stocks: &[&[5, 5, 5, 3], &[6, 6, 4, 4], &[7, 5, 5, 3], &[7, 5, 4, 4]],
                warm_goals: 3..=4,
                sockets: 9..=12,
                open_floors: 0,
                par: 7..=22,
                rarity: 400..=u64::MAX,
                stuck: 70..=100,
            },
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
