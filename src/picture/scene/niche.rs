//! Fitting a character into what its tag and the walls leave of its cell.

use bevy::math::{Rect, Vec2};

use super::sketch::Sketch;
use crate::level::Picture;
use crate::picture::geometry::{CHARACTER, square};
use crate::rules::{Edge, Facing, Pos};

/// Under a low ceiling a character ducks: it is squashed to this share of its width.
const DUCK: f32 = 0.87;
/// Where its feet are, as a share of its drawing's height.
const FEET: f32 = 0.94;

/// The room that a character has. Its top may pass behind a wall and its feet behind its tag,
/// both of which are drawn over it, as long as its head and its face stay in sight.
pub(super) struct Niche {
    /// The part in sight, down to the top of the tag.
    pub seen: Rect,
    /// How high and how low it may reach at all.
    pub roof: f32,
    pub base: f32,
}

impl Niche {
    /// On `pos`, over a tag whose top is at `floor`.
    pub fn of(sketch: &Sketch, pos: Pos, floor: f32) -> Self {
        let (plan, clear, top) = (sketch.plan, sketch.clear_part(pos), square(pos).min.y);
        let edge = Edge::beside(pos, Facing::Up);
        let (ceiling, roof) = match plan.barrier(edge) {
            // Nothing is drawn over it in a gap, and little by a rail.
            None if clear.min.y > top => (clear.min.y, top + 0.05),
            None if !plan.has_gauge_above(pos) => (top - 0.2, top - 0.2),
            None | Some(_) => (clear.min.y, top - 0.13),
        };
        Self {
            seen: Rect::new(clear.min.x - 0.04, ceiling, clear.max.x + 0.04, floor),
            roof,
            base: clear.max.y,
        }
    }

    /// The box of the largest drawing of `picture` that it takes.
    pub fn fit(&self, picture: Picture) -> Rect {
        let Self { seen, roof, base } = *self;
        let [crown, chin] = crown_and_chin(picture);
        let widest = CHARACTER.min(seen.width());
        let limits = [
            (seen.max.y - roof) / chin,
            seen.height() / (chin - crown),
            (base - roof) / FEET,
            (base - seen.min.y) / (FEET - crown),
        ];
        let height = limits.into_iter().fold(widest, f32::min);
        let top = (seen.max.y - FEET * height)
            .max(roof)
            .max(seen.min.y - crown * height);
        Rect::from_center_size(
            Vec2::new(seen.center().x, top + height / 2.0),
            Vec2::new(widest.min(height / DUCK), height),
        )
    }
}

/// How far down its drawing a character's head begins and its face ends, whatever its mood.
fn crown_and_chin(picture: Picture) -> [f32; 2] {
    let units: [u8; 2] = match picture {
        Picture::Bread => [16, 58],
        Picture::Candle => [11, 55],
        Picture::Cat => [7, 53],
        Picture::Egg => [7, 49],
        Picture::Fern => [13, 60],
        Picture::Ice => [11, 55],
        Picture::Kettle => [12, 53],
        Picture::Lemon => [12, 51],
        Picture::Orchid => [9, 60],
        Picture::Seedling => [13, 60],
        Picture::Snowman => [6, 52],
        Picture::Sorbet => [9, 44],
    };
    units.map(|units| f32::from(units) / 64.0)
}
