//! The windows of the cells that cool, the light that falls from them, and the wall that they are in.

use std::f32::consts::FRAC_PI_2;

use bevy::math::{Rect, Vec2};

use super::furnishing::light;
use super::item::Layer;
use super::lens::Medium;
use super::outer_wall;
use super::plan::Ground;
use super::sketch::Sketch;
use crate::picture::Sprite;
use crate::picture::colour::{CHILLED, PLASTER, WHITE};
use crate::picture::geometry::{OUTER_FACE, OUTER_WALL, ahead, angle, middle_of_side};
use crate::rules::{Facing, Pos};

/// A window glows over this share of the ramp.
const GLOW: f32 = 0.24;

pub(super) fn draw(sketch: &mut Sketch) {
    if sketch.lens.medium == Medium::Diagram {
        return;
    }
    for (pos, side) in outer_wall::sides(sketch) {
        let (plan, glow) = (sketch.plan, light(sketch, pos));
        let (at, lit) = (middle_of_side(pos, side), glow > GLOW || sketch.thaw > 0.3);
        if side == Facing::Up {
            let face = Rect::new(at.x - 0.5, at.y - OUTER_FACE, at.x + 0.5, at.y);
            let tint = (sketch.lens.palette.tint(glow)).mix(PLASTER, 0.3 + 0.2 * glow);
            sketch.block(face, tint, Layer::Plaster);
            sketch.fill(Sprite::Panelling, face, Layer::Flooring);
        }
        if plan.ground(pos) == Ground::Floor && plan.size().step(pos, side).is_none() {
            draw_window(sketch, pos, side, glow, lit);
        }
        if side == Facing::Down && !lit && sketch.lens.shows_ornament() {
            let eave = at + Vec2::new(-0.5, OUTER_WALL - 0.02);
            sketch.put(Sprite::Icicles, eave, 1.0, Layer::Cone);
        }
    }
}

fn draw_window(sketch: &mut Sketch, pos: Pos, side: Facing, glow: f32, lit: bool) {
    let (edge, out) = (middle_of_side(pos, side), ahead(side));
    let (depth, [frosted, warm]) = match side {
        Facing::Up => (0.17, [Sprite::WindowFrosted, Sprite::WindowWarm]),
        Facing::Down => (0.43, [Sprite::WindowFrosted, Sprite::WindowWarm]),
        Facing::Left | Facing::Right => (0.12, [Sprite::SideWindowFrosted, Sprite::SideWindowWarm]),
    };
    let at = edge + out * depth;
    sketch.put(if lit { warm } else { frosted }, at, 1.0, Layer::Windows);
    if !sketch.lens.shows_ornament() {
        return;
    }
    if side == Facing::Up {
        let tint = if lit { WHITE } else { CHILLED };
        (sketch.put(Sprite::Curtains, at, 1.0, Layer::Windows)).tint(tint);
    }
    if lit && sketch.lens.shows_night() {
        let from = at + out * if side == Facing::Up { 0.3 } else { 0.1 };
        // A title is written behind the house, so little light falls there.
        let most = if side == Facing::Up { 0.45 } else { 0.9 };
        let strength = most * (0.35 + glow).max(0.75 * sketch.thaw).min(1.0);
        let spill = sketch.put(Sprite::Spill, from, 1.0, Layer::Light);
        spill.face(side).fade(strength);
    }
    // The draught is why the outer ring loses a degree, so it shows whenever that phase does.
    let activity = sketch.warmth.activity;
    let draught = match activity.cooling && !activity.wind {
        true => 1.0,
        false => (0.8 - 2.2 * glow) * (1.0 - sketch.thaw),
    };
    if draught > 0.0 {
        let item = sketch.put(Sprite::Draught, edge, 1.0, Layer::Frost);
        item.turn(angle(side) + FRAC_PI_2).fade(draught);
    }
}
