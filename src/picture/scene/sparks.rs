//! The burst of sparks from each goal after a win.

use std::f32::consts::TAU;

use bevy::math::Vec2;

use super::item::Layer;
use super::sketch::Sketch;
use crate::picture::Sprite;
use crate::picture::colour::{ACCENT, CREAM, GOOD, Wash};
use crate::picture::geometry::centre;

const SPARKS: u8 = 14;
const MOST_BURSTS: usize = 24;

pub(super) fn draw(sketch: &mut Sketch) {
    let celebration = sketch.animation.as_ref().and_then(|it| it.celebration);
    let Some(age) = celebration.filter(|_| sketch.warmth.forecast.is_none()) else {
        return;
    };
    let (spread, fade) = (1.0 - (1.0 - age).powi(3), 1.0 - age.powi(2));
    for &(pos, _) in sketch.lens.near(&sketch.plan.goals, 0.0).take(MOST_BURSTS) {
        let middle = centre(pos);
        let glow = sketch.put(Sprite::Glow, middle, 1.0, Layer::Air);
        glow.grow(1.0 + 3.0 * spread).fade(1.0 - age);
        let kinds = [(1.2, ACCENT), (0.75, CREAM), (0.95, GOOD)];
        for (spark, (reach, colour)) in (0..SPARKS).zip(kinds.into_iter().cycle()) {
            let angle = TAU * f32::from(spark) / f32::from(SPARKS) + middle.x;
            let flown = Vec2::from_angle(angle) * (0.3 + reach * spread);
            let at = middle + flown + Vec2::Y * 0.25 * age * age;
            let spark = sketch.icon(Sprite::Spark, at, 0.26, Layer::Sparks);
            spark
                .grow(reach)
                .turn(angle + 3.0 * age)
                .tint(Wash(colour, fade));
        }
    }
}
