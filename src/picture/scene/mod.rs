//! What a room looks like. A [`Plan`] and its [`Warmth`], seen through a [`Lens`], become a [`Floor`]
//! and lists of [`Item`]s, which the window and the [`Painter`](super::Painter) only draw.
//!
//! Places and sizes are in cells from the board's top left corner, with y running down.

mod air;
mod animation;
mod cones;
mod contour;
mod doors;
mod floor;
mod forecast;
mod frost;
mod furnishing;
mod gauge;
mod goals;
mod grounds;
mod hold;
mod item;
mod lens;
mod mark;
mod marks;
mod niche;
mod night;
mod numbers;
mod outer_wall;
mod pieces;
mod plan;
mod ramp;
mod reach;
mod scatter;
mod sketch;
mod snowfall;
mod sparks;
mod survey;
mod thermostats;
mod turning;
mod walls;
mod warmth;
mod windows;
mod wires;
mod words;

pub use animation::Animation;
pub use floor::Floor;
pub use item::{Item, Layer, Shape};
pub use lens::{Lens, Medium};
pub use mark::Mark;
pub use plan::{Plan, Staging};
pub use ramp::{Ramp, Shades};
pub use turning::Turn;
pub use warmth::{Activity, Warmth};
pub use words::{Backing, Words};

use crate::picture::colour::Wash;
use reach::Reach;
use sketch::Sketch;

/// What changes from frame to frame.
#[derive(Default)]
pub struct DrawList {
    pub floor: Floor,
    pub items: Vec<Item>,
}

/// The snowy night round the house, which changes only with the plan and the lens.
pub fn night(plan: &Plan, lens: Lens) -> Vec<Item> {
    let still = Warmth::default();
    let mut sketch = Sketch::new(plan, &still, lens);
    night::draw(&mut sketch);
    sketch.items
}

/// The walls and whatever lies flat on the floor, likewise.
pub fn house(plan: &Plan, lens: Lens) -> Vec<Item> {
    let still = Warmth::default();
    let mut sketch = Sketch::new(plan, &still, lens);
    outer_wall::draw(&mut sketch);
    if lens.shows_art() {
        furnishing::draw_flooring(&mut sketch);
        walls::draw(&mut sketch);
    }
    sketch.items
}

/// The heat, all that answers to it, and `marks`. With no `animation` only colours and air move.
pub fn compose<C: Into<Wash>>(
    plan: &Plan,
    warmth: &Warmth,
    lens: Lens,
    mut marks: Vec<Mark<C>>,
    animation: Option<&mut Animation>,
) -> DrawList {
    if plan.staging.is_turned {
        marks = marks.into_iter().map(Turn::turned).collect();
    }
    // A held piece brings an outline of its own.
    let held = marks.iter().filter_map(|mark| match mark {
        Mark::Ghost(piece) => Some(piece.fan()?.pos),
        _ => None,
    });
    let held: Vec<_> = held.collect();
    marks.retain(|mark| !matches!(mark, Mark::Outline(pos, _) if held.contains(pos)));
    let mut sketch = Sketch::new(plan, warmth, lens);
    sketch.animation = animation;
    for mark in &marks {
        match mark {
            Mark::Cone(piece) => sketch.reaches.push(Reach::of(*piece, plan)),
            Mark::LastRun(degrees) if warmth.forecast.is_some() => {
                sketch.last_run = Some(degrees.clone());
            }
            _ => {}
        }
    }
    sketch.thaw = frost::thaw(&mut sketch);
    let floor = Floor::new(&sketch);

    // Whatever comes and goes is listed last, so that the rest keeps its place in the list.
    if lens.shows_art() {
        furnishing::draw_furniture(&mut sketch);
        windows::draw(&mut sketch);
        doors::draw(&mut sketch);
        wires::draw(&mut sketch);
        thermostats::draw(&mut sketch);
        pieces::draw(&mut sketch);
        goals::draw(&mut sketch);
        numbers::draw(&mut sketch, &marks);
        frost::draw(&mut sketch, &floor);
        air::draw(&mut sketch);
    } else {
        pieces::draw_signs(&mut sketch);
        goals::draw_signs(&mut sketch);
    }
    cones::draw(&mut sketch);
    for mark in marks {
        marks::draw(&mut sketch, mark);
    }
    sparks::draw(&mut sketch);
    snowfall::draw(&mut sketch);
    let items = sketch.items;
    DrawList { floor, items }
}
