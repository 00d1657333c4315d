//! A piece as level files spell it.

use serde::{Deserialize, Serialize};

use super::heater_entry::PowerEntry;
use super::ron::optional;
use crate::rules::{Facing, Kind, Piece, Pos, Power};

/// Why an entry with both `piece: Screen` and a `power` is refused.
pub(super) const SCREEN_WITH_POWER: &str = "a screen has no power";

/// What follows `piece:`. Share codes hold these by number, so a new one goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Piece")]
pub(crate) enum PieceName {
    #[default]
    Heater,
    Cooler,
    Screen,
}

impl PieceName {
    pub fn of(kind: Kind) -> Self {
        match kind {
            Kind::Heater(_) => Self::Heater,
            Kind::Cooler(_) => Self::Cooler,
            Kind::Screen => Self::Screen,
        }
    }

    /// The kind of this name and, unless it is a screen, of this power.
    pub fn kind(self, power: Power) -> Kind {
        match self {
            Self::Heater => Kind::Heater(power),
            Self::Cooler => Kind::Cooler(power),
            Self::Screen => Kind::Screen,
        }
    }

    pub fn is_heater(&self) -> bool {
        *self == Self::Heater
    }
}

/// An item of a placement: `(row: 2, col: 4, facing: Left, power: 3, piece: Cooler)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Spelt", into = "Spelt")]
pub(super) struct PieceEntry(pub Piece);

/// A row or a column of 0 is kept, as a cell that is on no board.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Heater", deny_unknown_fields)]
struct Spelt {
    row: u16,
    col: u16,
    facing: Facing,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(
        serialize_with = "optional::serialize",
        deserialize_with = "optional::bare"
    )]
    power: Option<PowerEntry>,
    #[serde(default, skip_serializing_if = "PieceName::is_heater")]
    piece: PieceName,
}

impl From<PieceEntry> for Spelt {
    fn from(PieceEntry(piece): PieceEntry) -> Self {
        let ((pos, facing), kind) = (piece.place(), piece.kind());
        Self {
            row: pos.row.wrapping_add(1),
            col: pos.col.wrapping_add(1),
            facing,
            power: kind
                .power()
                .filter(|&it| it != Power::CLASSIC)
                .map(PowerEntry),
            piece: PieceName::of(kind),
        }
    }
}

impl TryFrom<Spelt> for PieceEntry {
    type Error = &'static str;

    fn try_from(it: Spelt) -> Result<Self, Self::Error> {
        if it.piece == PieceName::Screen && it.power.is_some() {
            return Err(SCREEN_WITH_POWER);
        }
        let pos = Pos::new(it.row.wrapping_sub(1), it.col.wrapping_sub(1));
        let kind = it.piece.kind(it.power.unwrap_or_default().0);
        Ok(Self(kind.at(pos, it.facing)))
    }
}

/// Where `piece` is, to follow "at", as a file has it even if that is on no board.
pub(crate) fn named_place(piece: Piece) -> String {
    let Spelt {
        row, col, facing, ..
    } = PieceEntry(piece).into();
    match piece {
        Piece::Heater(_) | Piece::Cooler(_) => format!("row {row}, column {col}"),
        Piece::Screen(_) => format!(
            "the screen on the {} side of row {row}, column {col}",
            match facing {
                Facing::Up => "upper",
                Facing::Down => "lower",
                Facing::Left | Facing::Right => facing.name(),
            }
        ),
    }
}
