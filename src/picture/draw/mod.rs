//! Draws shapes, and whole scenes, on the processor.

mod lettering;
mod page;
mod painter;
mod press;

pub(super) use page::{Layout, Page};
pub use painter::Painter;
pub use press::Press;
