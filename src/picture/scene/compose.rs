//! One frame of a room, as a list of things to draw.

use super::sketch::Sketch;
use super::{Animation, Floor, Item, Lens, Mark, Plan, Warmth};
use super::{air, figures, floor, goals, heaters, marks};
use crate::picture::colour::Wash;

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
    let mut sketch = Sketch::new(plan, warmth, lens);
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
