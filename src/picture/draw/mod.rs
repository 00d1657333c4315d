//! Draws a scene on the processor, with no window.

mod canvas;
mod floor;
mod lettering;
mod page;
mod painter;

pub use canvas::Canvas;
pub use lettering::glyph_strip;
pub(super) use page::{Layout, Page};
pub use painter::Painter;
