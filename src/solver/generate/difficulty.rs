//! The three grades of generated level: what goes into each, and what each must measure.

use std::fmt;
use std::ops::RangeInclusive;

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
    pub rows: RangeInclusive<u16>,
    pub cols: RangeInclusive<u16>,
    pub partitions: RangeInclusive<u16>,
    pub stocks: &'static [&'static [u8]],
    pub warm_goals: RangeInclusive<u16>,
    pub sockets: RangeInclusive<u16>,
    /// In how many rooms of four a heater may stand anywhere.
    pub open_floors: usize,
    pub par: RangeInclusive<u32>,
    /// One placement in this many wins by the deadline.
    pub rarity: RangeInclusive<u64>,
    /// The percentage of hill climbs that stop short of par.
    pub stuck: RangeInclusive<u32>,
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
        match self {
            Self::Easy => Recipe {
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
