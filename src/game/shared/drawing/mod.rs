//! The one set of drawing tools. A screen with a board implements [`Surface`], and the [`Pen`]
//! turns the mouse, a finger and the keys into [`Change`]s to it.

mod paths;
mod pen;
mod surface;

pub(super) use pen::plugin;
pub use pen::{Drawing, Pen};
pub use surface::{Change, Surface, Tool, open_side};
