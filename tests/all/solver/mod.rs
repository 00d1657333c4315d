//! The solver, held to plain exhaustive search and to the tick schedule.

mod bounds;
mod census;
mod check;
mod designing;
mod exhaustive;
mod generate;
mod guidance;
mod kernel;
pub mod mixed;
mod pieces;
mod quality;
mod search;
mod solve;
mod tuning;
