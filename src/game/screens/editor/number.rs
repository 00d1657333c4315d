//! The numbers of goals and thermostats, and stepping them up and down.

use super::edit::Edit;
use crate::level::{Draft, limits};
use crate::rules::{Band, Degrees, Digit, Letter, Setting, Tile};

/// A new maximum starts this far above the minimum.
pub const FIRST_RANGE: Degrees = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Min(Letter),
    Max(Letter),
    At(Digit),
}

impl Number {
    /// The lower and the upper number of what is on a cell. A thermostat's one is both.
    pub fn of(tile: Tile) -> Option<[Self; 2]> {
        match tile {
            Tile::Goal(letter) => Some([Self::Min(letter), Self::Max(letter)]),
            Tile::Thermostat(digit) => Some([Self::At(digit); 2]),
            Tile::Floor | Tile::Socket | Tile::Reserved | Tile::Solid | Tile::Fixed(_) => None,
        }
    }

    /// The one of `tile` that is most likely meant: ice's maximum, and otherwise the lower.
    pub fn foremost(tile: Tile, draft: &Draft) -> Option<Self> {
        let [lower, upper] = Self::of(tile)?;
        let is_ice = lower.value(draft) == Some(0) && upper.value(draft).is_some();
        Some(if is_ice { upper } else { lower })
    }

    /// All that are on the board, goals first.
    pub fn all(draft: &Draft) -> Vec<Self> {
        let tiles = std::collections::BTreeSet::from_iter(draft.board.tiles().map(|it| it.1));
        let mut all = Vec::from_iter(tiles.into_iter().filter_map(Self::of).flatten());
        all.dedup();
        all
    }

    /// The tile that has it.
    pub fn tile(self) -> Tile {
        match self {
            Self::Min(letter) | Self::Max(letter) => Tile::Goal(letter),
            Self::At(digit) => Tile::Thermostat(digit),
        }
    }

    pub fn value(self, draft: &Draft) -> Option<Degrees> {
        match self {
            Self::Min(letter) => Some(draft.goal(letter).band.min),
            Self::Max(letter) => draft.goal(letter).band.max,
            Self::At(digit) => Some(draft.thermostats.get(&digit)?.at),
        }
    }

    /// The edit that moves it by so many degrees. One end of a range pushes the other ahead of it.
    pub fn stepped(self, by: Degrees, draft: &Draft) -> Edit {
        let moved = |from: Degrees, within: std::ops::RangeInclusive<Degrees>| {
            from.saturating_add(by)
                .clamp(*within.start(), *within.end())
        };
        match self {
            Self::Min(letter) => {
                let old = draft.goal(letter).band;
                let min = moved(old.min, limits::DEGREES);
                let max = old.max.map(|max| max.max(min));
                Edit::Range(letter, Band { min, max })
            }
            Self::Max(letter) => {
                let old = draft.goal(letter).band;
                let first = old.min.saturating_add(FIRST_RANGE - by);
                let max = moved(old.max.unwrap_or(first), limits::DEGREES);
                let (min, max) = (old.min.min(max), Some(max));
                Edit::Range(letter, Band { min, max })
            }
            Self::At(digit) => match draft.thermostats.get(&digit) {
                Some(&old) => {
                    let at = moved(old.at, limits::SETTING);
                    Edit::Setting(digit, Setting { at, ..old })
                }
                None => Edit::AddThermostat(digit),
            },
        }
    }
}
