//! The rules of the game, each written once, in whole numbers and with no engine behind them.

mod board;
mod frame;
mod goal;
mod grid;
mod heater;
mod openings;
pub(crate) mod phases;
mod placing;
mod puzzle;

pub use board::{Board, Tile};
pub use frame::{Frame, Ledger, Phase};
pub use goal::{Band, Goal, Letter, Outcome};
pub use grid::{Edge, Facing, Pos, Size};
pub use heater::{Gust, Heater, Power};
pub use openings::Openings;
pub use placing::Refusal;
pub use puzzle::{Ending, Puzzle, Score};

/// A temperature, or a change in one. Temperatures are never negative.
pub type Degrees = i32;
