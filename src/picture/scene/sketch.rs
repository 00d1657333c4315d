//! The items of a scene, and the list of them while it is being made.

use bevy::math::Vec2;

use super::{Lens, Plan, Warmth};
use crate::picture::Art;
use crate::picture::colour::{SUNKEN, TEXT, WHITE, Wash};
use crate::picture::geometry::angle;
use crate::rules::Facing;

/// What lies over what, lowest first. The order within a layer is not promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Floor = 1,
    Wash,
    Air,
    Shadow,
    Base,
    Ring,
    Figure,
    Detail,
    Pill,
    Outline,
    Words,
    Sparks,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Art(Art),
    /// One line in the bold typeface.
    Words(String),
}

/// One thing to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub shape: Shape,
    /// Its middle.
    pub at: Vec2,
    /// The side of a picture, or the font size of words.
    pub size: f32,
    pub layer: Layer,
    pub tint: Wash,
    /// How far a picture is turned clockwise, in radians.
    pub turn: f32,
}

impl Item {
    pub(super) fn tint(&mut self, tint: impl Into<Wash>) -> &mut Self {
        self.tint = tint.into();
        self
    }

    pub(super) fn turn(&mut self, turn: f32) -> &mut Self {
        self.turn = turn;
        self
    }

    /// Turns art that points right to point that way.
    pub(super) fn face(&mut self, facing: Facing) -> &mut Self {
        self.turn(angle(facing))
    }
}

/// What is being drawn, and the items so far.
pub(super) struct Sketch<'a> {
    pub plan: &'a Plan,
    pub warmth: &'a Warmth,
    pub lens: Lens,
    pub items: Vec<Item>,
}

impl Sketch<'_> {
    fn add(&mut self, shape: Shape, at: Vec2, size: f32, layer: Layer) -> &mut Item {
        self.items.push_mut(Item {
            shape,
            at,
            size,
            layer,
            tint: WHITE.into(),
            turn: 0.0,
        })
    }

    pub fn put(&mut self, art: impl Into<Art>, at: Vec2, side: f32, layer: Layer) -> &mut Item {
        self.add(Shape::Art(art.into()), at, side, layer)
    }

    /// A bar with round ends.
    pub fn pill(&mut self, at: Vec2, size: Vec2) -> &mut Item {
        let quarters = (4.0 * size.x / size.y).ceil().max(4.0);
        let side = size.y * quarters / 4.0;
        self.put(Art::Pill(quarters as u8), at, side, Layer::Pill)
    }

    /// Words in a font of `pixels` logical pixels.
    pub fn write(&mut self, words: impl Into<String>, at: Vec2, pixels: f32) -> &mut Item {
        let size = pixels / self.lens.cell;
        self.add(Shape::Words(words.into()), at, size, Layer::Words)
    }

    /// Words on a dark pill.
    pub fn tag(&mut self, words: &str, at: Vec2) {
        self.pill(at, self.lens.tag_size(words)).tint(SUNKEN);
        self.write(words, at, self.lens.tag_font()).tint(TEXT);
    }
}
