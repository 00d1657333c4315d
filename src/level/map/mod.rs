//! The drawing of a board in a level file.

mod draw;
mod marks;
mod read;

pub use draw::draw;
pub use marks::{lookalike, mark, tiles};
pub use read::{Drawing, read};
