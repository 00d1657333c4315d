//! What can be wrong with a draft, whichever way it was made.

use super::{Field, Severity, limits, named_place};
use crate::rules::{
    Border, Degrees, Digit, Edge, Effect, Ending, Heater, Letter, Outcome, Piece, Pos, Refusal,
    Size,
};

/// A fault in a [`Draft`](super::Draft). An error keeps it from being a level; a warning does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Problem {
    #[error(
        "the board is {} × {}, but it needs {} to {} rows and as many columns",
        .0.rows, .0.cols, limits::SIDE.start(), limits::SIDE.end()
    )]
    BoardSize(Size),
    #[error("the level offers {0} heaters, but the limit is {limit}", limit = limits::HEATERS)]
    TooManyHeaters(usize),
    #[error(
        "the deadline is {0}, but it must be from {least} to {most}",
        least = limits::DEADLINE.start(), most = limits::DEADLINE.end()
    )]
    Deadline(u32),
    #[error("the {field} is {length} characters long, but the limit is {limit}")]
    TextTooLong {
        field: Field,
        length: usize,
        limit: usize,
    },
    #[error(
        "goal {letter} names {value}°, but `min` and `max` must be from {} to {}",
        limits::DEGREES.start(), limits::DEGREES.end()
    )]
    Temperature { letter: Letter, value: Degrees },
    #[error("goal {letter} has a `min` of {min}, above its `max` of {max}")]
    MinAboveMax {
        letter: Letter,
        min: Degrees,
        max: Degrees,
    },
    #[error("the letter {letter} is on the map but has no entry in `goals`")]
    UndefinedLetter { letter: Letter, pos: Pos },
    #[error("no goal cell has a `min` of 1 or more, so there is nothing to warm")]
    NothingToWarm,
    #[error(
        "the fixed heater at {} faces {}", .heater.pos, obstacle(*.refusal)
    )]
    BlockedHeater { heater: Heater, refusal: Refusal },
    #[error("goal {0} has an entry in `goals` but is not on the map")]
    UnusedGoal(Letter),
    #[error(
        "the solution is illegal at {}: {refusal}", named_place(Piece::Heater(*.heater))
    )]
    IllegalSolution {
        index: usize,
        heater: Heater,
        refusal: Refusal,
    },
    #[error("the solution does not win: {} at tick {}", loss(.0.outcome), .0.tick)]
    LosingSolution(Ending),
    #[error("the level offers {0} heaters, coolers and screens, but the limit is {limit}", limit = limits::HEATERS)]
    TooManyPieces(usize),
    #[error("the hold is {hold}, but it must be from 1 to the deadline, which is {deadline}")]
    Hold { hold: u32, deadline: u32 },
    #[error(
        "thermostat {digit} is set to {at}°, but `at` must be from {} to {}",
        limits::SETTING.start(), limits::SETTING.end()
    )]
    Setting { digit: Digit, at: Degrees },
    #[error("the digit {digit} is on the map but has no entry in `thermostats`")]
    UndefinedDigit { digit: Digit, pos: Pos },
    #[error("thermostat {digit} stands on two cells: {first} and {pos}")]
    RepeatedDigit { digit: Digit, pos: Pos, first: Pos },
    #[error("the door {edge} belongs to thermostat {digit}, which stands on no cell")]
    DoorWithoutThermostat { digit: Digit, edge: Edge },
    #[error("the door {edge} belongs to thermostat {digit}, which does `Cut` and works no door")]
    DoorOfCut { digit: Digit, edge: Edge },
    #[error("the {} {edge} is beside a solid cell", border_name(*.border))]
    BesideSolid { edge: Edge, border: Border },
    #[error("`fixed` is illegal at {}: {}", named_place(*.piece), .refusal.said_of(.piece.kind()))]
    IllegalFixed {
        index: usize,
        piece: Piece,
        refusal: Refusal,
    },
    #[error("thermostat {0} has an entry in `thermostats` but is not on the map")]
    UnusedThermostat(Digit),
    #[error("thermostat {digit} does `{does:?}`, but has no door")]
    NoDoor { digit: Digit, does: Effect },
    #[error("the map has a rail {0}, but the level offers no screens")]
    RailWithoutScreens(Edge),
    #[error("the rail {0} takes no screen, because a fixed piece faces it")]
    FacedRail(Edge),
    /// [`IllegalSolution`](Self::IllegalSolution), where a cooler or a screen is at fault.
    #[error("the solution is illegal at {}: {}", named_place(*.piece), .refusal.said_of(.piece.kind()))]
    IllegalSolutionPiece {
        index: usize,
        piece: Piece,
        refusal: Refusal,
    },
}

pub(super) fn border_name(border: Border) -> &'static str {
    match border {
        Border::Wall => "wall",
        Border::Door(_) => "door",
        Border::Rail => "rail",
    }
}

fn obstacle(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::FacesEdge => "the board's edge",
        Refusal::FacesSolid => "a solid cell",
        Refusal::FacesDoor => "a door",
        _ => "a wall",
    }
}

fn loss(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Overheated => "a goal overheats",
        _ => "time runs out",
    }
}

impl Problem {
    /// Whether the draft is a level all the same.
    pub fn severity(&self) -> Severity {
        match self {
            Self::UnusedGoal(_)
            | Self::UnusedThermostat(_)
            | Self::NoDoor { .. }
            | Self::RailWithoutScreens(_)
            | Self::FacedRail(_)
            | Self::IllegalSolution { .. }
            | Self::IllegalSolutionPiece { .. }
            | Self::LosingSolution(_) => Severity::Warning,
            _ => Severity::Error,
        }
    }

    /// The field at fault.
    pub fn field(&self) -> Field {
        match self {
            Self::BoardSize(_)
            | Self::UndefinedLetter { .. }
            | Self::BlockedHeater { .. }
            | Self::UndefinedDigit { .. }
            | Self::RepeatedDigit { .. }
            | Self::DoorWithoutThermostat { .. }
            | Self::DoorOfCut { .. }
            | Self::BesideSolid { .. }
            | Self::RailWithoutScreens(_)
            | Self::FacedRail(_) => Field::Map,
            Self::TooManyHeaters(_) | Self::TooManyPieces(_) => Field::Heaters,
            Self::Hold { .. } => Field::Hold,
            Self::Setting { .. } | Self::UnusedThermostat(_) | Self::NoDoor { .. } => {
                Field::Thermostats
            }
            Self::IllegalFixed { .. } => Field::Fixed,
            Self::Deadline(_) => Field::Deadline,
            Self::TextTooLong { field, .. } => *field,
            Self::Temperature { .. }
            | Self::MinAboveMax { .. }
            | Self::NothingToWarm
            | Self::UnusedGoal(_) => Field::Goals,
            Self::IllegalSolution { .. }
            | Self::IllegalSolutionPiece { .. }
            | Self::LosingSolution(_) => Field::Solution,
        }
    }

    /// The cell at fault, if one is. A piece of `fixed` or the solution may be off the board.
    pub fn cell(&self) -> Option<Pos> {
        match self {
            Self::UndefinedLetter { pos, .. }
            | Self::UndefinedDigit { pos, .. }
            | Self::RepeatedDigit { pos, .. } => Some(*pos),
            Self::IllegalFixed { piece, .. } | Self::IllegalSolutionPiece { piece, .. } => {
                Some(piece.fan()?.pos)
            }
            Self::BlockedHeater { heater, .. } | Self::IllegalSolution { heater, .. } => {
                Some(heater.pos)
            }
            _ => None,
        }
    }

    /// The edge at fault, if one is. A screen of the solution may be off the board.
    pub fn edge(&self) -> Option<Edge> {
        match *self {
            Self::DoorWithoutThermostat { edge, .. }
            | Self::DoorOfCut { edge, .. }
            | Self::BesideSolid { edge, .. }
            | Self::RailWithoutScreens(edge)
            | Self::FacedRail(edge)
            | Self::IllegalSolutionPiece {
                piece: Piece::Screen(edge),
                ..
            } => Some(edge),
            _ => None,
        }
    }

    pub(super) fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }
}
