//! The one set of drawing tools. A screen with a board implements [`Surface`], and the [`Pen`]
//! turns the mouse, a finger and the keys into [`Change`]s to it.

mod driver;
mod keys;
mod paths;
mod pen;
mod snapping;
mod strokes;
mod surface;

pub use driver::Drawing;
pub use pen::Pen;
pub(super) use pen::plugin;
pub use surface::{Change, Surface, Tool, sides_from};
