//! The outer wall, which runs wherever the house meets the outdoors: timber under a cap of snow.
//!
//! Each stretch is a bar on its edge. The floor is drawn later, and hides the inner half.

use bevy::math::{Rect, Vec2};

use super::item::Layer;
use super::lens::Medium;
use super::plan::Ground;
use super::scatter::Scatter;
use super::sketch::Sketch;
use crate::picture::Sprite;
use crate::picture::colour::{
    INK, PLASTER, Rgb, SNOW_SHADE, SNOW_SHADOW, SNOWCAP, TIMBER, TIMBER_EDGE, TIMBER_LIGHT, Wash,
};
use crate::picture::geometry::{OUTER_FACE, OUTER_WALL, ahead, extent, middle_of_side};
use crate::rules::{Facing, Pos};

/// How far each coat of timber reaches beyond the floor, from the outside in.
const TIMBERS: [(f32, Rgb); 5] = [
    (0.135, TIMBER_EDGE),
    (0.115, TIMBER),
    (0.08, TIMBER_LIGHT),
    (0.055, TIMBER),
    (0.022, INK),
];
/// The snow lies this far out, and its lumps reach to the wall's full thickness.
const SNOW: f32 = 0.225;

/// The sides of the cells in sight that face the outdoors.
pub(super) fn sides(sketch: &Sketch) -> Vec<(Pos, Facing)> {
    let plan = sketch.plan;
    let indoors =
        (sketch.lens.cells(plan.size())).filter(|&it| plan.ground(it) != Ground::Outdoors);
    let sides = indoors.flat_map(|pos| Facing::ALL.map(|side| (pos, side)));
    (sides.filter(|&(pos, side)| plan.beside(pos, side) == Ground::Outdoors)).collect()
}

pub(super) fn draw(sketch: &mut Sketch) {
    if sketch.lens.medium == Medium::Diagram {
        return draw_frame(sketch, &[(5.0, INK), (4.0, PLASTER), (1.0, INK)]);
    } else if !sketch.lens.shows_art() {
        let scale = if sketch.lens.shows_night() { 1.0 } else { 0.4 };
        return draw_frame(sketch, &[(6.0 * scale, SNOWCAP), (3.0 * scale, TIMBER)]);
    }
    let sides = sides(sketch);
    if sketch.lens.shows_night() {
        (sides.iter()).for_each(|&(pos, side)| draw_shadow(sketch, pos, side));
    }
    let fronts = || sides.iter().filter(|it| it.1 == Facing::Down);
    for overhang in [SNOW, 0.0] {
        for &(pos, side) in fronts() {
            let middle = middle_of_side(pos, side) + Vec2::Y * (OUTER_WALL + OUTER_FACE / 2.0);
            let face = Rect::from_center_size(middle, Vec2::new(1.0 + 2.0 * overhang, 0.36));
            if overhang > 0.0 {
                let back = Rect::from_corners(face.min - Vec2::Y * OUTER_WALL, face.max);
                sketch.rounded(back.inflate(0.015), 0.03, INK, Layer::OuterWall);
            }
            sketch.fill(Sprite::Siding, face, Layer::OuterWall);
        }
    }
    for (drop, colour) in [(0.04, SNOW_SHADE), (0.0, SNOWCAP)] {
        for &(pos, side) in sides
            .iter()
            .filter(|it| drop == 0.0 || it.1 == Facing::Down)
        {
            draw_snow(sketch, pos, side, drop, colour);
        }
    }
    for (reach, colour) in TIMBERS {
        for &(pos, side) in &sides {
            let bar = grown(stretch(pos, side), reach);
            sketch.rounded(bar, reach / 2.0, colour, Layer::OuterWall);
        }
    }
}

/// The line along which the wall stands on one side of a cell. At the top it stands behind its face.
fn stretch(pos: Pos, side: Facing) -> Rect {
    let (middle, half) = (middle_of_side(pos, side), ahead(side).perp() / 2.0);
    let mut line = Rect::from_corners(middle - half, middle + half);
    line.min.y -= OUTER_FACE * f32::from(side != Facing::Down);
    line.max.y -= OUTER_FACE * f32::from(side == Facing::Up);
    line
}

fn grown(line: Rect, reach: f32) -> Rect {
    Rect::from_corners(line.min - reach, line.max + reach)
}

fn draw_snow(sketch: &mut Sketch, pos: Pos, side: Facing, drop: f32, colour: Rgb) {
    let (line, drop) = (stretch(pos, side), Vec2::Y * drop);
    let bar = Rect::from_center_size(line.center() + drop, line.size() + 2.0 * SNOW);
    sketch.rounded(bar, 0.17, colour, Layer::OuterWall);
    let mut scatter = Scatter::on(pos, 6 + side as u8);
    if !sketch.lens.shows_ornament() {
        return;
    }
    for along in [0.02, 0.34, 0.66] {
        let at = line.min.lerp(line.max, along + scatter.between(0.1, 0.22));
        let at = at + ahead(side) * (OUTER_WALL - scatter.between(0.085, 0.11)) + drop;
        let lump = sketch.disc(at, 0.2, colour, Layer::OuterWall);
        lump.stretch(Vec2::ONE + ahead(side).perp().abs() * scatter.between(0.7, 1.3));
    }
}

/// The house's shadow falls down and to the right.
fn draw_shadow(sketch: &mut Sketch, pos: Pos, side: Facing) {
    let (at, far) = (middle_of_side(pos, side), OUTER_WALL + 0.26);
    let (plan, front) = (sketch.plan, OUTER_WALL + OUTER_FACE);
    let is_corner = |side| f32::from(plan.beside(pos, side) == Ground::Outdoors);
    let area = match side {
        Facing::Up | Facing::Left => return,
        Facing::Right => {
            let down = is_corner(Facing::Down) * front;
            Rect::new(at.x, at.y - 0.5, at.x + far, at.y + 0.5 + down)
        }
        Facing::Down => {
            let right = is_corner(Facing::Right) * far;
            Rect::new(
                at.x - 0.5,
                at.y + front,
                at.x + 0.5 + right,
                at.y + front + 0.2,
            )
        }
    };
    sketch.block(area, Wash(SNOW_SHADOW, 0.24), Layer::Night);
}

/// A plain frame round the whole board, in coats that reach so many logical pixels beyond it.
fn draw_frame(sketch: &mut Sketch, coats: &[(f32, Rgb)]) {
    let board = Rect::from_corners(Vec2::ZERO, extent(sketch.plan.size()).as_vec2());
    let Rect { min, max } = board;
    let corners = [min, min.with_x(max.x), max, min.with_y(max.y), min];
    for &(pixels, colour) in coats {
        for ends in corners.windows(2) {
            let bar = grown(
                Rect::from_corners(ends[0], ends[1]),
                sketch.lens.pixels(pixels),
            );
            sketch.block(bar, colour, Layer::OuterWall);
        }
    }
}
