//! The rules of the game, each written once, in whole numbers and with no engine behind them.
//!
//! The types that stand in components derive `Reflect`, so that Bevy's tools can show them.

mod airflow;
mod board;
mod frame;
mod goal;
mod grid;
mod heater;
mod heaters_only;
mod ledger;
mod openings;
pub(crate) mod phases;
mod piece;
mod placement;
mod placing;
mod puzzle;
mod refusal;
mod score;
mod stepper;
mod thermostat;

pub use airflow::Airflow;
pub use board::{Board, Border, Tile};
pub use frame::{Frame, Phase, RunState};
pub use goal::{Band, Ending, Goal, Letter, Outcome};
pub use grid::{Edge, Facing, Pos, Size};
pub use heater::{Gust, Heater, Power};
pub use ledger::Ledger;
pub use openings::Openings;
pub use piece::{Kind, Piece};
pub use placement::Placement;
pub(crate) use placing::clash;
pub use puzzle::Puzzle;
pub use refusal::Refusal;
pub use score::Score;
pub use stepper::Stepper;
pub use thermostat::{Digit, Effect, Setting, Switches, Thermostat};

/// A temperature, or a change in one. Temperatures are never negative.
pub type Degrees = i32;
