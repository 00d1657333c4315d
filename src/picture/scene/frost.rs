//! The crystals on a cold floor, and the thaw that a win brings.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::math::Vec2;

use super::animation::Subject;
use super::floor::{self, Floor};
use super::item::Layer;
use super::lens::Medium;
use super::plan::Ground;
use super::scatter::Scatter;
use super::sketch::Sketch;
use crate::picture::Sprite;
use crate::picture::geometry::{ahead, angle, centre, middle_of_side};
use crate::rules::{Facing, Pos};

const THAW_SECONDS: f32 = 1.2;
const SPRIGS_TO_A_SIDE: u8 = 6;

/// How far the house has thawed, from 0 to 1.
pub(super) fn thaw(sketch: &mut Sketch) -> f32 {
    let plan = sketch.plan;
    let is_spoiled =
        || (plan.goals.iter()).any(|(pos, it)| it.0.band.too_warm(sketch.degrees(*pos)));
    let is_won = sketch.warmth.held >= plan.hold.max(1) && !is_spoiled();
    let change = sketch.change(Subject::Won, is_won.into(), THAW_SECONDS);
    f32::from(is_won) * change.map_or(1.0, |change| change.progress)
}

pub(super) fn draw(sketch: &mut Sketch, floor: &Floor) {
    if !sketch.lens.shows_ornament() || sketch.lens.medium == Medium::Diagram {
        return;
    }
    for pos in sketch.cells(Ground::Floor) {
        let frost = match sketch.wind(pos) {
            Some(wind) => f32::from(wind <= 0),
            None => floor::frost(sketch, pos),
        };
        if frost > 0.5 {
            let opacity = (4.0 * (frost - 0.5)).min(1.0);
            draw_crystals(sketch, pos, opacity);
            if sketch.warmth.forecast.is_none() {
                draw_front(sketch, floor, pos, opacity);
            }
        }
    }
}

/// A flake or two, and a fan of needles in each corner.
fn draw_crystals(sketch: &mut Sketch, pos: Pos, opacity: f32) {
    let (plan, mut scatter) = (sketch.plan, Scatter::on(pos, 1));
    for chance in [2, 4] {
        let (at, turn) = (scatter.jitter(0.32), scatter.between(0.0, TAU));
        let size = scatter.between(0.6, 1.0);
        if scatter.one_in(chance) {
            let flake = sketch.put(Sprite::Flake, centre(pos) + at, 0.9, Layer::Frost);
            flake.turn(turn).grow(size).fade(0.5 * opacity);
        }
    }
    let is_closed = |side| plan.openings.through(pos, side).is_none();
    for side in Facing::ALL {
        let next = side.clockwise();
        let on_rim = plan.size().step(pos, side).is_none();
        if is_closed(side) && is_closed(next) || on_rim && scatter.one_in(3) {
            let at = centre(pos) + (ahead(side) + ahead(next)) / 2.0;
            let fan = sketch.put(Sprite::FrostCorner, at, 1.0, Layer::Frost);
            fan.turn(angle(side) + 2.0 * FRAC_PI_2).fade(0.55 * opacity);
        }
    }
}

/// Needles along the edge of the frost, pointing at the warmth.
fn draw_front(sketch: &mut Sketch, floor: &Floor, pos: Pos, opacity: f32) {
    for side in Facing::ALL {
        let next = sketch.plan.openings.through(pos, side);
        if next.is_none_or(|next| floor::frost(sketch, next) > 0.5) {
            continue;
        }
        let (out, mut scatter) = (ahead(side), Scatter::on(pos, 2 + side as u8));
        for sprig in 0..SPRIGS_TO_A_SIDE {
            let along = (f32::from(sprig) + 0.5) / f32::from(SPRIGS_TO_A_SIDE) - 0.5;
            let mut at = middle_of_side(pos, side) + out.perp() * along;
            // Halving steps find where the frost ends.
            for step in [0.2, 0.1, 0.05, 0.025] {
                at += out * step * (floor.blend(at).y - 0.5).signum();
            }
            let (lean, size) = (scatter.between(-0.7, 0.7), scatter.between(0.5, 0.95));
            if (floor.blend(at).y - 0.5).abs() < 0.08 {
                let sprig = sketch.put(Sprite::FrostSprig, at - out * 0.07, 1.0, Layer::Frost);
                let sprig = sprig.turn(angle(side) + lean).stretch(Vec2::splat(size));
                sprig.fade(0.75 * opacity);
            }
        }
    }
}
