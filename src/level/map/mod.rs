//! The drawing of a board in a level file.

mod draw;
mod marks;
mod read;

pub use draw::draw;
#[cfg(not(target_arch = "wasm32"))]
pub use marks::mark;
pub use marks::{lookalike, tiles};
pub use read::{Drawing, read};
