//! The values of a level file, as `serde` sees them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::level::{GoalSpec, Picture};
use crate::rules::{Band, Degrees, Facing, Heater, Pos, Power};

/// A [`Heater`] as files spell it: `(row: 2, col: 4, facing: Left, power: 3)`.
///
/// Rows and columns count from 1, and a power that is left out is 5. A 0 is kept, as a cell that
/// is on no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Heater", deny_unknown_fields)]
pub struct HeaterEntry {
    pub(super) row: u16,
    pub(super) col: u16,
    facing: Facing,
    #[serde(default)]
    power: PowerEntry,
}

impl HeaterEntry {
    /// The cell, as the file has it.
    pub(crate) fn cell(self) -> String {
        format!("row {}, column {}", self.row, self.col)
    }
}

impl From<Heater> for HeaterEntry {
    fn from(Heater { pos, facing, power }: Heater) -> Self {
        let (row, col) = (pos.row.wrapping_add(1), pos.col.wrapping_add(1));
        Self {
            row,
            col,
            facing,
            power: PowerEntry(power),
        }
    }
}

impl From<HeaterEntry> for Heater {
    fn from(entry: HeaterEntry) -> Self {
        let pos = Pos::new(entry.row.wrapping_sub(1), entry.col.wrapping_sub(1));
        Self::new(pos, entry.facing, entry.power.0)
    }
}

/// A power, spelt as a bare number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "u8")]
pub(super) struct PowerEntry(pub Power);

impl Default for PowerEntry {
    fn default() -> Self {
        Self(Power::CLASSIC)
    }
}

impl From<PowerEntry> for u8 {
    fn from(entry: PowerEntry) -> Self {
        entry.0.get()
    }
}

impl<'de> Deserialize<'de> for PowerEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let power = Power::new(u8::deserialize(deserializer)?);
        power
            .map(Self)
            .ok_or_else(|| D::Error::custom("a power is from 1 to 9"))
    }
}

/// What a letter means: `(min: 20, max: 26, picture: Fern)`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename = "Goal", default, deny_unknown_fields)]
pub(super) struct GoalEntry {
    min: Degrees,
    max: Option<Degrees>,
    picture: Option<Picture>,
}

impl From<GoalEntry> for GoalSpec {
    fn from(GoalEntry { min, max, picture }: GoalEntry) -> Self {
        Self {
            band: Band { min, max },
            picture,
        }
    }
}
