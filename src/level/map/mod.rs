//! The drawing of a board in a level file.

mod draw;
mod lines;
mod marks;
mod read;

pub use draw::draw;
#[cfg(not(target_arch = "wasm32"))]
pub use marks::{border_mark, border_stretch, mark};
pub use marks::{borders, lookalike, tiles};
pub use read::{Drawing, read};
