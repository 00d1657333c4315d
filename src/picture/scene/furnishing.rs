//! A theme's floor and furniture, and the rugs, outlets and rails that lie among them.

use std::f32::consts::FRAC_PI_2;

use bevy::math::Vec2;

use super::item::Layer;
use super::lens::Medium;
use super::plan::{Barrier, Ground, on};
use super::sketch::Sketch;
use crate::level::Theme;
use crate::picture::Sprite;
use crate::picture::colour::{CHILLED, WHITE};
use crate::picture::geometry::{angle, centre, crossing, middle_of_side, square};
use crate::rules::{Edge, Facing, Pos};

/// A theme's floor, and its furniture for the two colours of a chessboard, so that no neighbours
/// are alike.
fn kit(theme: Theme) -> (Sprite, [&'static [Sprite]; 2]) {
    use Sprite::*;
    match theme {
        Theme::Cottage => (Boards, [&[Bookcase, Armchair, Logs], &[Trunk, Dresser]]),
        Theme::Glasshouse => (Tiles, [&[Pots, Barrow], &[Sacks, Cans]]),
        Theme::IceHouse => (Flagstones, [&[Barrel, Churns], &[Crate, Sacks]]),
        Theme::Kitchen => (Chequer, [&[Counter, Sink, Barrel], &[Dresser, Sacks]]),
        Theme::Parlour => (Parquet, [&[Armchair, Piano], &[Bookcase, Clock]]),
    }
}

pub(super) fn draw_flooring(sketch: &mut Sketch) {
    let (plan, lens) = (sketch.plan, sketch.lens);
    // In small cells, or in a bare diagram, a pattern would hide where one ends and the next begins.
    let floor = if lens.shows_ornament() && lens.medium != Medium::Diagram {
        kit(plan.staging.theme).0
    } else {
        Sprite::PlainFloor
    };
    for pos in sketch.cells(Ground::Floor) {
        sketch.fill(floor, square(pos), Layer::Flooring);
    }
    for &(pos, sign) in lens.near(&plan.signs, 0.0) {
        if sign != Sprite::Socket {
            sketch.fill(sign, square(pos), Layer::Flooring);
        } else if on(&plan.fans, pos).is_none() {
            sketch.put(sign, centre(pos), 0.92, Layer::Wash);
        }
    }
    for pos in sketch
        .cells(Ground::Floor)
        .filter(|_| lens.shows_ornament())
    {
        // The light comes from the top left.
        for (side, strength) in Facing::ALL.into_iter().zip([1.0, 0.45, 0.3, 0.9]) {
            let is_wall = plan.barrier(Edge::beside(pos, side)) == Some(Barrier::Wall);
            if is_wall || plan.beside(pos, side) != Ground::Floor {
                let drop = Vec2::Y * 0.08 * f32::from(is_wall && side == Facing::Up);
                let at = middle_of_side(pos, side) + drop;
                let shade = sketch.put(Sprite::Shade, at, 1.0, Layer::Flooring);
                shade.turn(angle(side) + FRAC_PI_2).fade(strength);
            }
        }
    }
    for (middle, across) in plan.rails.iter().map(|&rail| crossing(rail)) {
        if lens.sight.inflate(1.0).contains(middle) {
            (sketch.put(Sprite::Rail, middle, 1.0, Layer::Walls)).turn(across.x * FRAC_PI_2);
        }
    }
}

/// Each piece is lit by the warmest floor beside it.
pub(super) fn draw_furniture(sketch: &mut Sketch) {
    let (_, furniture) = kit(sketch.plan.staging.theme);
    for pos in sketch.cells(Ground::Furniture) {
        let choice = furniture[usize::from((pos.col + pos.row) % 2)];
        // Uneven steps keep a pattern from showing.
        let turn = usize::from(2 * pos.col + 5 * pos.row) / 4;
        let tint = CHILLED.mix(WHITE, (1.6 * light(sketch, pos)).max(sketch.thaw).min(1.0));
        let area = square(pos).inflate(-0.02);
        (sketch.fill(choice[turn % choice.len()], area, Layer::Furniture)).tint(tint);
    }
}

/// How far up the ramp the light on a cell is, be it floor or furniture.
pub(super) fn light(sketch: &Sketch, pos: Pos) -> f32 {
    let beside = Facing::ALL.map(|side| sketch.plan.size().step(pos, side));
    let glow = match sketch.plan.ground(pos) {
        Ground::Floor => sketch.glow(pos),
        Ground::Furniture | Ground::Outdoors => {
            (beside.into_iter().flatten()).fold(0.0, |most, next| sketch.glow(next).max(most))
        }
    };
    // A GIF redraws whatever changes, however slightly.
    (sketch.lens.steps).map_or(glow, |_| (glow * 8.0).round() / 8.0)
}
