//! The square pictures that a scene is made of: the drawings, and a few plain shapes.

use std::f32::consts::TAU;

use bevy::math::{UVec2, Vec2};

use super::{Sprite, geometry};

/// A square picture. The plain shapes are white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// One of the drawings in `assets/art`.
    Sprite(Sprite),
    /// A filled circle.
    Disc,
    /// This many [`Art::ARC_STEPS`] of a goal's ring, clockwise from the bottom.
    Arc(u8),
    /// A filled tile.
    Tile,
    /// A tile's outline.
    Outline,
    /// A bar with round ends across the middle, this many quarters as wide as it is high.
    Pill(u8),
    /// A chevron half as high as the square that points right, in a line this many percent wide.
    Arrow(u8),
    /// A triangle that points right, in a line this many percent wide.
    Arrowhead(u8),
}

impl Art {
    /// The steps in a whole ring.
    pub const ARC_STEPS: u8 = 80;

    /// The picture as `side` by `side` pixels of straight-alpha RGBA.
    pub fn rasterise(self, side: u32) -> Vec<u8> {
        if let Self::Sprite(sprite) = self {
            return sprite.rasterise(side);
        }
        let pixel = |index: u32| {
            let at = (UVec2::new(index % side, index / side).as_vec2() + 0.5) / side as f32 - 0.5;
            [255, 255, 255, cover(self.distance(at) * side as f32)]
        };
        (0..side * side).flat_map(pixel).collect()
    }

    /// How far outside the shape a point of the square from −0.5 to 0.5 lies.
    pub(super) fn distance(self, at: Vec2) -> f32 {
        let tile = || beyond_box(at, Vec2::splat(0.5), geometry::CORNER);
        // Both arrows are the same above and below their axis.
        let line = |from: [f32; 2], to: [f32; 2], percent: u8| {
            let (along, at) = (Vec2::from(to) - Vec2::from(from), at.with_y(at.y.abs()));
            let at = at - Vec2::from(from);
            let nearest = along * (at.dot(along) / along.length_squared()).clamp(0.0, 1.0);
            at.distance(nearest) - f32::from(percent) / 200.0
        };
        match self {
            Self::Sprite(_) | Self::Tile => tile(),
            Self::Disc => at.length() - 0.5,
            Self::Outline => (tile() + 0.016).abs() - 0.016,
            Self::Pill(quarters) => {
                let radius = 2.0 / f32::from(quarters.max(4));
                beyond_box(at, Vec2::new(0.5, radius), radius)
            }
            Self::Arc(steps) => {
                let half_width = geometry::GOAL_RING_WIDTH / geometry::GOAL_RING / 4.0;
                let sweep = TAU * f32::from(steps) / f32::from(Self::ARC_STEPS);
                let angle = f32::atan2(-at.x, at.y).rem_euclid(TAU).min(sweep);
                at.distance(Vec2::new(-angle.sin(), angle.cos()) * (0.5 - half_width)) - half_width
            }
            Self::Arrow(width) => line([0.125, 0.0], [-0.125, 0.25], width),
            Self::Arrowhead(width) => {
                let back = line([-0.18, 0.0], [-0.18, 0.22], width);
                back.min(line([0.24, 0.0], [-0.18, 0.22], width))
            }
        }
    }
}

/// How far a point lies outside a box about the origin that has round corners.
pub(super) fn beyond_box(at: Vec2, half_size: Vec2, radius: f32) -> f32 {
    let radius = radius.min(half_size.min_element());
    let corner = at.abs() - half_size + radius;
    corner.max(Vec2::ZERO).length() + corner.max_element().min(0.0) - radius
}

/// How much of a pixel a shape covers, when the pixel's middle is `distance` pixels outside it.
pub(super) fn cover(distance: f32) -> u8 {
    ((0.5 - distance).clamp(0.0, 1.0) * 255.0).round() as u8
}

impl From<Sprite> for Art {
    fn from(sprite: Sprite) -> Self {
        Self::Sprite(sprite)
    }
}
