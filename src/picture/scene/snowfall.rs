//! Snow that falls behind the house, and fades as ambient motion comes to rest.

use bevy::math::{IVec2, Vec2};

use super::item::Layer;
use super::scatter::Scatter;
use super::sketch::Sketch;
use crate::picture::colour::{SNOWCAP, Wash};

/// How far apart flakes are on average, in logical pixels.
const FLAKES_APART: f32 = 96.0;

pub(super) fn draw(sketch: &mut Sketch) {
    let ((clock, liveliness), lens) = (sketch.ambience(), sketch.lens);
    if liveliness == 0.0 {
        return;
    }
    let (window, apart) = (lens.sight.size(), lens.pixels(FLAKES_APART));
    let count = (window / apart).element_product().min(240.0) as i32;
    for flake in 0..count {
        let mut scatter = Scatter::at(IVec2::X * flake, 14);
        let (start, near) = (scatter.jitter(0.5) + 0.5, scatter.between(0.35, 1.0));
        let sway = 9.0 * (clock * scatter.between(0.6, 1.3) + flake as f32).sin();
        let fallen = Vec2::new(sway - 7.0 * clock, 46.0 * clock) * near / lens.cell;
        let at = lens.sight.min + (start * window + fallen).rem_euclid(window);
        let tint = Wash(SNOWCAP, (0.3 + 0.55 * near) * liveliness);
        (sketch.disc(at, lens.pixels(6.0), tint, Layer::Light)).grow(0.95 * near);
    }
}
