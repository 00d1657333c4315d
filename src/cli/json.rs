//! The parts that the JSON of several commands has in common.

use serde::Serialize;

use crate::rules::{Kind, Piece, Placement};
use crate::solver::{Fair, Nearest};

#[derive(Debug, Serialize)]
pub struct JsonPiece {
    row: u32,
    col: u32,
    facing: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    power: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<&'static str>,
}

impl From<Piece> for JsonPiece {
    fn from(piece: Piece) -> Self {
        let ((pos, facing), kind) = (piece.place(), piece.kind());
        Self {
            row: pos.row_number(),
            col: pos.col_number(),
            facing: facing.name(),
            power: kind.power().map(|power| power.get()),
            piece: match kind {
                Kind::Heater(_) => None,
                Kind::Cooler(_) | Kind::Screen => Some(kind.name()),
            },
        }
    }
}

pub fn json_pieces(placement: &Placement) -> Vec<JsonPiece> {
    placement.iter().map(JsonPiece::from).collect()
}

#[derive(Debug, Serialize)]
pub struct JsonNearest {
    miss: u32,
    placement: Vec<JsonPiece>,
}

impl From<&Nearest> for JsonNearest {
    fn from(nearest: &Nearest) -> Self {
        Self {
            miss: nearest.miss.degrees,
            placement: json_pieces(&nearest.placement),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct JsonFairness {
    pub slack: Option<bool>,
    pub decoy_fails_widely: Option<bool>,
    pub greed_fails: Option<bool>,
}

impl JsonFairness {
    pub fn new(holds: impl Fn(Fair) -> Option<bool>) -> Self {
        Self {
            slack: holds(Fair::Slack),
            decoy_fails_widely: holds(Fair::DecoyFailsWidely),
            greed_fails: holds(Fair::GreedFails),
        }
    }
}
