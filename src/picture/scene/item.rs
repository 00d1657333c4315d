//! One thing to draw.

use bevy::math::{UVec2, Vec2};

use super::words::Words;
use crate::picture::Sprite;
use crate::picture::colour::{WHITE, Wash};
use crate::picture::geometry::angle;
use crate::picture::line::Line;
use crate::rules::Facing;

/// The longest side of a shape's image, which every graphics card takes. A larger one is enlarged.
const LARGEST_IMAGE: u32 = 2048;

/// What lies over what, lowest first. Within a layer, a later item lies over an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Night,
    Light,
    OuterWall,
    Plaster,
    /// The [`Floor`](super::Floor), and no item.
    Heat,
    Flooring,
    Frost,
    Wash,
    Air,
    Furniture,
    Wires,
    Windows,
    Cone,
    Figures,
    /// Over the figures, so that none of them ever hides a wall, a rail or a door.
    Walls,
    Doors,
    Marks,
    Tags,
    Words,
    Sparks,
}

/// Plain shapes are white, to be tinted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Sprite(Sprite),
    /// A filled box.
    Block,
    /// A filled box, with corners of this many percent of its shorter side. 50 makes a disc.
    Rounded(u8),
    Line(Box<Line>),
    Words(Words),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub shape: Shape,
    /// Where its pivot lies.
    pub at: Vec2,
    /// Its box, or for words the font size.
    pub size: Vec2,
    /// The point about which it turns and stretches, as shares of its box from the top left.
    pub pivot: Vec2,
    /// Whatever changes size from frame to frame does so by this, and keeps its image.
    pub stretch: Vec2,
    /// Clockwise, in radians.
    pub turn: f32,
    pub tint: Wash,
    pub layer: Layer,
}

impl Item {
    pub(super) fn new(shape: Shape, at: Vec2, size: Vec2, layer: Layer) -> Self {
        Self {
            shape,
            at,
            size,
            pivot: Vec2::splat(0.5),
            stretch: Vec2::ONE,
            turn: 0.0,
            tint: WHITE.into(),
            layer,
        }
    }

    /// The size to draw its shape at, where a cell is `cell` pixels wide.
    pub fn resolution(&self, cell: f32) -> UVec2 {
        match self.shape {
            Shape::Block => UVec2::ONE,
            _ => self.pixels(cell).min(UVec2::splat(LARGEST_IMAGE)),
        }
    }

    /// Where its pivot goes, in pixels from the board's corner, and how large its `image` is shown.
    /// What is not stretched keeps to whole pixels, and so stays sharp.
    pub fn spot(&self, cell: f32, image: UVec2) -> (Vec2, Vec2) {
        let is_words = matches!(self.shape, Shape::Words(_));
        let size = if is_words { image } else { self.pixels(cell) }.as_vec2();
        let (at, inside) = (self.at * cell, self.pivot * size);
        // A little over a half, so that the same tie falls the same way in every cell.
        let snapped = (at - inside + 0.52).floor() + inside;
        let is_plain = self.stretch == Vec2::ONE;
        (if is_plain { snapped } else { at }, size)
    }

    fn pixels(&self, cell: f32) -> UVec2 {
        (self.size * cell + 0.52).as_uvec2().max(UVec2::ONE)
    }

    pub(super) fn tint(&mut self, tint: impl Into<Wash>) -> &mut Self {
        self.tint = tint.into();
        self
    }

    pub(super) fn fade(&mut self, opacity: f32) -> &mut Self {
        self.tint.1 *= opacity.clamp(0.0, 1.0);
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

    pub(super) fn stretch(&mut self, stretch: Vec2) -> &mut Self {
        self.stretch = stretch;
        self
    }

    pub(super) fn grow(&mut self, factor: f32) -> &mut Self {
        self.stretch(Vec2::splat(factor))
    }

    /// Hangs it from another point of its box.
    pub(super) fn pivot(&mut self, x: f32, y: f32) -> &mut Self {
        self.pivot = Vec2::new(x, y);
        self
    }

    /// Leaves it where it is, but has it turn and stretch about a point of the board.
    pub(super) fn about(&mut self, point: Vec2) -> &mut Self {
        self.pivot += (point - self.at) / self.size;
        self.at = point;
        self
    }

    pub(super) fn layer(&mut self, layer: Layer) -> &mut Self {
        self.layer = layer;
        self
    }
}
