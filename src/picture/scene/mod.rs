//! What a room looks like. [`compose`] turns a [`Plan`] and its [`Warmth`], seen through a [`Lens`],
//! into a [`DrawList`], which the window and the [`Painter`](super::Painter) only draw.
//!
//! Places and sizes are in cells from the board's top left corner, with y running down.

mod air;
mod animation;
mod compose;
mod figures;
mod floor;
mod goals;
mod heaters;
mod lens;
mod marks;
mod plan;
mod sketch;
mod warmth;

pub use animation::Animation;
pub use compose::{DrawList, compose};
pub use floor::{DIGIT_WIDTH, Floor, Ramp};
pub use lens::{Lens, Medium};
pub use marks::Mark;
pub use plan::Plan;
pub use sketch::{Item, Layer, Shape};
pub use warmth::{Activity, Warmth};
