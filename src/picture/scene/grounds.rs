//! Where things stand in the land round a house.

use bevy::math::{IVec2, Rect, Vec2};

use super::scatter::Scatter;
use crate::picture::Sprite;

/// What stands in the clearing: how far across it, from −1 on the left to 1 on the right, how far
/// down the house, and how large.
const PROPS: [(Sprite, f32, f32, f32); 14] = [
    (Sprite::Lamp, -0.5, 0.42, 1.45),
    (Sprite::Bush, -0.7, 0.46, 1.1),
    (Sprite::Bush, -0.26, 0.56, 1.0),
    (Sprite::Tuft, -0.16, 0.25, 1.0),
    (Sprite::Sledge, -0.42, 0.74, 1.2),
    (Sprite::Rock, -0.72, 0.66, 0.9),
    (Sprite::Birch, 0.36, 0.25, 1.35),
    (Sprite::Tuft, 0.8, 0.29, 1.0),
    (Sprite::Fox, 0.42, 0.42, 1.3),
    (Sprite::Tuft, 0.7, 0.5, 1.1),
    (Sprite::Bush, 0.18, 0.55, 0.85),
    (Sprite::Pond, 0.48, 0.63, 1.1),
    (Sprite::Fence, 0.26, 0.76, 1.15),
    (Sprite::Fence, 0.56, 0.76, 1.15),
];

/// The measures of the land round a house.
pub(super) struct Grounds {
    pub house: Rect,
    /// What a cell is to the scenery, which keeps its size on screen whatever the board's.
    pub unit: f32,
    /// How many units lie between the house and the forest on either side.
    clearing: f32,
}

/// Something that stands on the snow.
pub(super) struct Standing {
    pub sprite: Sprite,
    pub foot: Vec2,
    pub size: f32,
    /// How deep in the dark it is, from 0 to 1.
    pub gloom: f32,
}

impl Grounds {
    pub fn new(house: Rect) -> Self {
        let unit = (house.size() / Vec2::new(17.0, 10.0))
            .max_element()
            .max(0.62);
        // About half of what a wide window leaves beside the house.
        let spare = (2.0 * house.height() - house.width()) / 2.0 / unit;
        let clearing = (0.72 * spare).clamp(2.3, 3.7);
        Self {
            house,
            unit,
            clearing,
        }
    }

    /// The points of a loose grid in `sight`, this many units apart, each with its own chance.
    pub fn grid(
        &self,
        sight: Rect,
        apart: Vec2,
        purpose: u8,
    ) -> impl Iterator<Item = (Vec2, Scatter)> {
        let (apart, near) = (apart * self.unit, sight.inflate(2.0 * self.unit));
        let [first, last] = [near.min, near.max].map(|at| (at / apart).round().as_ivec2());
        let places = move |row| (first.x..=last.x).map(move |col| IVec2::new(col, row));
        (first.y..=last.y).flat_map(places).map(move |place| {
            let mut scatter = Scatter::at(place, purpose);
            let stagger = Vec2::X * 0.5 * (place.y & 1) as f32;
            (
                (place.as_vec2() + stagger + scatter.jitter(0.3)) * apart,
                scatter,
            )
        })
    }

    pub fn forest(&self, sight: Rect) -> impl Iterator<Item = Standing> {
        let trees = self.grid(sight, Vec2::new(1.4, 1.2), 10);
        trees.filter_map(move |(foot, mut scatter)| {
            let middle = foot - Vec2::Y * 0.8 * self.unit - self.house.center();
            let gap = (middle.abs() - self.house.half_size()).max(Vec2::ZERO) / self.unit;
            // It closes in behind the house.
            let behind = (-middle.y / self.house.half_size().y - 0.6).clamp(0.0, 0.45);
            let wild =
                (gap / Vec2::new((self.clearing + 0.1) * (1.0 - 1.3 * behind), 1.5)).length();
            (wild > 1.0).then(|| Standing {
                sprite: Sprite::Pine,
                foot,
                size: scatter.between(1.2, 1.75),
                gloom: (0.9 * (wild - 1.0) + scatter.between(0.1, 0.4)).min(0.85),
            })
        })
    }

    pub fn props(&self, is_mirrored: bool) -> impl Iterator<Item = Standing> {
        let roomy = self.clearing > 3.0;
        let fitting = PROPS
            .into_iter()
            .filter(move |it| roomy || it.0 != Sprite::Pond);
        fitting.map(move |(sprite, across, down, size)| Standing {
            sprite,
            foot: self.beside(if is_mirrored { -across } else { across }, down),
            size,
            gloom: if sprite == Sprite::Lamp { 0.0 } else { 0.12 },
        })
    }

    /// A point of the clearing, named as a prop's is.
    pub fn beside(&self, across: f32, down: f32) -> Vec2 {
        let out = self.house.half_size().x + (0.15 + across.abs() * self.clearing) * self.unit;
        let y = self.house.min.y + down * self.house.height();
        Vec2::new(self.house.center().x + out.copysign(across), y)
    }
}
