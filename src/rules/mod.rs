//! The rules of the game, each written once, in whole numbers and with no engine behind them.
//!
//! The types that stand in components derive `Reflect`, so that Bevy's tools can show them.

mod board;
mod frame;
mod goal;
mod grid;
mod heater;
mod openings;
pub(crate) mod phases;
mod placement;
mod placing;
mod puzzle;
mod stepper;

pub use board::{Board, Tile};
pub use frame::{Frame, Ledger, Phase, RunState};
pub use goal::{Band, Ending, Goal, Letter, Outcome};
pub use grid::{Edge, Facing, Pos, Size};
pub use heater::{Gust, Heater, Power};
pub use openings::Openings;
pub use placement::Placement;
pub use placing::Refusal;
pub use puzzle::{Puzzle, Score};
pub use stepper::Stepper;

/// A temperature, or a change in one. Temperatures are never negative.
pub type Degrees = i32;
