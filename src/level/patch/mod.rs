//! Rectangles of a draft, lifted out with all that is in them, turned, and put down again.

mod area;
mod contents;
mod renaming;
mod symmetry;
mod text;

pub use area::Area;
pub use contents::{Lost, Patch};
pub use symmetry::Symmetry;
