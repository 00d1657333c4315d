//! A heater as files spell it.

use serde::{Deserialize, Serialize};

use crate::rules::{Facing, Heater, Pos, Power};

/// A [`Heater`] as files spell it: `(row: 2, col: 4, facing: Left, power: 3)`.
///
/// Rows and columns count from 1, and a power that is left out is 5. A 0 is kept, as a cell that
/// is on no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Heater", deny_unknown_fields)]
pub struct HeaterEntry {
    row: u16,
    col: u16,
    facing: Facing,
    #[serde(default)]
    power: PowerEntry,
}

impl From<Heater> for HeaterEntry {
    fn from(Heater { pos, facing, power }: Heater) -> Self {
        Self {
            row: pos.row.wrapping_add(1),
            col: pos.col.wrapping_add(1),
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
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

impl TryFrom<u8> for PowerEntry {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Power::new(number).map(Self).ok_or("a power is from 1 to 9")
    }
}
