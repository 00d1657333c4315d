//! Heaters, coolers and screens: standing, held, and on their way from one to the other.

use std::f32::consts::{PI, TAU};

use bevy::math::{Rect, Vec2, Vec2Swizzles};

use super::animation::Move;
use super::item::Layer;
use super::plan::on;
use super::sketch::Sketch;
use super::words::Words;
use crate::picture::Sprite;
use crate::picture::colour::{ACCENT, COLD, CREAM, INK};
use crate::picture::geometry::{POWER_OFFSET, POWER_TEXT, angle, centre, crossing, square};
use crate::picture::line::{Route, Stroke};
use crate::rules::{Edge, Heater, Piece};

/// A little under the drawings' own size, which keeps a piece clear of the walls.
const SIZE: f32 = 0.96;
const HELD: [Stroke; 2] = [
    Stroke::solid(6, INK).dashed(9, 10),
    Stroke::solid(3, CREAM).dashed(9, 10),
];

/// How a piece is drawn apart from where it stands.
#[derive(Clone, Copy)]
struct Pose {
    /// Its height above the floor, in cells.
    lift: f32,
    stretch: Vec2,
    /// How far it is turned from the way it faces.
    turn: f32,
    opacity: f32,
}

impl Pose {
    const STILL: Self = Self {
        lift: 0.0,
        stretch: Vec2::ONE,
        turn: 0.0,
        opacity: 1.0,
    };

    fn of(piece: Piece, deed: Move, t: f32) -> Self {
        let mut pose = Self::STILL;
        match deed {
            Move::Landed if t < 0.35 => pose.lift = 0.22 * (1.0 - (t / 0.35).powi(2)),
            Move::Landed => {
                let squash = 0.16 * (PI * (t - 0.35) / 0.65).sin() * (1.3 - t);
                pose.stretch += Vec2::new(squash, -squash);
            }
            Move::TurnedFrom(facing) => {
                let back = (angle(facing) - angle(piece.place().1) + PI).rem_euclid(TAU) - PI;
                // It swings a little past its mark.
                pose.turn = back * (1.0 - t).powi(2) * (1.0 - 2.2 * t);
            }
            Move::Lifted => (pose.lift, pose.opacity) = (0.4 * t * (2.0 - t), 1.0 - t),
        }
        pose
    }
}

pub(super) fn draw(sketch: &mut Sketch) {
    let (plan, lens) = (sketch.plan, sketch.lens);
    let moves = sketch.animation.as_mut().map_or(Vec::new(), |animation| {
        animation.place(&plan.placed);
        animation.moves.clone()
    });
    let pose = |piece| {
        let found = moves.iter().find(|it| it.0 == piece);
        found.map_or(Pose::STILL, |&(_, deed, t)| Pose::of(piece, deed, t))
    };
    for (_, fan) in lens.near(&plan.fans, 1.0) {
        let piece = [Piece::Heater, Piece::Cooler][usize::from(fan.cools)](fan.heater);
        let look = Look::of(fan.cools, fan.is_fixed, plan.blows(fan));
        draw_fan(sketch, fan.heater, look, pose(piece));
    }
    for &edge in &plan.screens {
        draw_screen(sketch, edge, pose(Piece::Screen(edge)));
    }
    for &(piece, ..) in moves.iter().filter(|it| it.1 == Move::Lifted) {
        draw_loose(sketch, piece, pose(piece));
    }
}

/// A piece that hovers over a dashed outline of where it would land.
pub(super) fn draw_held(sketch: &mut Sketch, piece: Piece) {
    let place = match piece {
        Piece::Heater(fan) | Piece::Cooler(fan) => square(fan.pos).inflate(-0.06),
        Piece::Screen(edge) => {
            let (middle, across) = crossing(edge);
            Rect::from_center_size(middle, across.yx() * 0.72 + 0.3)
        }
    };
    sketch.line(vec![Route::round(place, 0.14)], &HELD, Layer::Cone);
    let (clock, liveliness) = sketch.ambience();
    let pose = Pose {
        lift: 0.07 + 0.015 * liveliness * (4.0 * clock).sin(),
        opacity: 0.86,
        ..Pose::STILL
    };
    draw_loose(sketch, piece, pose);
    // The socket that it covers stays in sight, in a corner.
    let (pos, _) = piece.place();
    if piece.fan().is_some() && on(&sketch.plan.signs, pos) == Some(&Sprite::Socket) {
        let corner = sketch.clear_part(pos).max - 0.16;
        sketch.put(Sprite::Socket, corner, 0.6, Layer::Marks);
    }
}

/// On a board too fine for drawings, the player's own few must still be found.
pub(super) fn draw_signs(sketch: &mut Sketch) {
    let (plan, side) = (sketch.plan, sketch.lens.sign());
    for &piece in &plan.placed {
        let (at, colour) = match piece {
            Piece::Heater(fan) => (centre(fan.pos), ACCENT),
            Piece::Cooler(fan) => (centre(fan.pos), COLD),
            Piece::Screen(edge) => (crossing(edge).0, CREAM),
        };
        sketch.disc(at, 1.2 * side, INK, Layer::Figures);
        match piece.fan() {
            Some(fan) => sketch
                .icon(Sprite::Chevron, at, side, Layer::Figures)
                .face(fan.facing),
            None => sketch.disc(at, 0.6 * side, colour, Layer::Figures),
        }
        .tint(colour);
    }
}

fn draw_loose(sketch: &mut Sketch, piece: Piece, pose: Pose) {
    match piece {
        Piece::Heater(fan) => draw_fan(sketch, fan, Look::of(false, false, true), pose),
        Piece::Cooler(fan) => draw_fan(sketch, fan, Look::of(true, false, true), pose),
        Piece::Screen(edge) => draw_screen(sketch, edge, pose),
    }
}

/// The drawings of a heater or a cooler.
struct Look {
    base: Sprite,
    body: Sprite,
    cools: bool,
    blows: bool,
}

impl Look {
    fn of(cools: bool, is_fixed: bool, blows: bool) -> Self {
        let (base, body) = match (cools, is_fixed, blows) {
            (true, true, _) => (Sprite::CoolerBase, Sprite::FixedCooler),
            (true, false, _) => (Sprite::CoolerBase, Sprite::Cooler),
            (false, true, true) => (Sprite::FixedHeaterBase, Sprite::FixedHeater),
            (false, true, false) => (Sprite::FixedHeaterBase, Sprite::FixedHeaterCut),
            (false, false, true) => (Sprite::HeaterBase, Sprite::Heater),
            (false, false, false) => (Sprite::HeaterBase, Sprite::HeaterCut),
        };
        Self {
            base,
            body,
            cools,
            blows,
        }
    }
}

fn draw_fan(sketch: &mut Sketch, fan: Heater, look: Look, pose: Pose) {
    let (lens, turn) = (sketch.lens, angle(fan.facing) + pose.turn);
    let (foot, at) = (
        centre(fan.pos),
        centre(fan.pos) - Vec2::Y * (0.03 + pose.lift),
    );
    if lens.shows_ornament() {
        let shadow = sketch.put(
            Sprite::Shadow,
            foot + Vec2::new(0.04, 0.09),
            0.88,
            Layer::Air,
        );
        shadow.fade(pose.opacity);
    }
    // A stretch is applied before the turn.
    let is_upright = fan.facing.sides()[0] as u8 % 2 == 1;
    let stretch = if is_upright {
        pose.stretch.yx()
    } else {
        pose.stretch
    };
    for (sprite, drop) in [(look.base, 0.075), (look.body, 0.0)] {
        let item = sketch.put(sprite, at + Vec2::Y * drop, SIZE, Layer::Figures);
        item.turn(turn).stretch(stretch).fade(pose.opacity);
    }
    if lens.shows_words() {
        let digit = Words::bare(fan.power.to_string(), if look.cools { CREAM } else { INK });
        let middle = at - Vec2::from_angle(turn) * POWER_OFFSET * SIZE;
        let digit = sketch.write(digit, middle, POWER_TEXT.max(lens.pixels(9.0)));
        digit.layer(Layer::Figures).fade(2.0 * pose.opacity);
    }
    if !look.blows {
        sketch.put(
            Sprite::BadgeCut,
            at + Vec2::new(0.28, -0.26),
            1.0,
            Layer::Tags,
        );
    }
}

fn draw_screen(sketch: &mut Sketch, edge: Edge, pose: Pose) {
    let (middle, across) = crossing(edge);
    // Seen from the front it is drawn low, to leave the cell behind it in sight.
    let (sprite, drop, size) = match across.x > 0.0 {
        true => (Sprite::ScreenAlong, 0.0, Vec2::new(1.2, 1.1)),
        false => (Sprite::Screen, 0.06, Vec2::new(1.2, 0.96)),
    };
    let area = Rect::from_center_size(middle + Vec2::Y * (drop - 1.6 * pose.lift), size);
    let screen = sketch.fill(sprite, area, Layer::Doors);
    screen.stretch(pose.stretch).fade(pose.opacity);
}
