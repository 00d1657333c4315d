//! The examples. Every number in them, the captions' too, comes from running the room.

mod phases;
mod pieces;
mod results;
mod rooms;
mod wind;

pub use phases::{cool, mix};
pub use pieces::{coolers, holding, screens, thermostats};
pub use results::{check, placing, score};
pub use wind::{spread, walls};
