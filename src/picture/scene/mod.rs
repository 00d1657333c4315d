//! What a room looks like. [`compose`] turns a [`Plan`] and its [`Warmth`], seen through a [`Lens`],
//! into a [`DrawList`], which the window and the [`Painter`](super::Painter) only draw.
//!
//! Places and sizes are in cells from the board's top left corner, with y running down.

mod air;
mod animation;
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
pub use floor::{DIGIT_WIDTH, Floor};
pub use lens::{Lens, Medium};
pub use marks::Mark;
pub use plan::Plan;
pub use sketch::{Item, Layer, Shape};
pub use warmth::{Activity, Warmth};

use crate::picture::colour::Wash;
use sketch::Sketch;

/// All that a painter is told, beside the cells of the [`Plan`] and the [`Warmth`].
#[derive(Default)]
pub struct DrawList {
    pub floor: Floor,
    /// What lies on the floor, in the same order from frame to frame.
    pub items: Vec<Item>,
}

/// The room with `marks` on it. With no `animation` only the colours and the fans move.
pub fn compose<C: Into<Wash>>(
    plan: &Plan,
    warmth: &Warmth,
    lens: Lens,
    marks: Vec<Mark<C>>,
    mut animation: Option<&mut Animation>,
) -> DrawList {
    let floor = Floor::new(warmth, lens, animation.is_some());
    let mut sketch = Sketch {
        plan,
        warmth,
        lens,
        items: Vec::new(),
    };
    goals::draw(&mut sketch, animation.as_deref_mut());
    heaters::draw(&mut sketch);
    floor::draw_signs(&mut sketch);
    figures::draw(&mut sketch, &floor, &marks);
    for mark in marks {
        marks::draw(&mut sketch, mark);
    }
    if let Some(animation) = animation {
        air::draw(&mut sketch);
        animation.draw_sparks(&mut sketch);
    }
    let items = sketch.items;
    DrawList { floor, items }
}
