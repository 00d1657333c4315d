//! The hold count, as beads on each goal that has a minimum.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::math::{FloatExt, Rect, Vec2};

use super::animation::Subject;
use super::gauge::{Room, State};
use super::item::Layer;
use super::niche::Niche;
use super::plan::Barrier;
use super::sketch::Sketch;
use crate::picture::colour::{BULB, CREAM, INK, TAG_RIM};
use crate::picture::geometry::{TAG_TEXT, square};
use crate::picture::line::{Route, Stroke};
use crate::rules::{Edge, Facing, Pos};

const BEAD_SECONDS: f32 = 0.3;
/// A longer hold fills its beads in proportion.
const MOST_BEADS: u32 = 20;
/// The width of the band that the beads lie on.
const BAND: f32 = 0.12;

/// A bead for each tick in range, and their count. Returns the room that they leave.
pub(super) fn draw(sketch: &mut Sketch, pos: Pos, niche: Niche, room: &Room) -> Niche {
    let (plan, clear) = (sketch.plan, sketch.clear_part(pos));
    if sketch.lens.shows_notes() {
        draw_count(sketch, pos, room);
    }
    // A ring would be lost among the posts and leaves of a door.
    let is_door = |side| {
        matches!(
            plan.barrier(Edge::beside(pos, side)),
            Some(Barrier::Door(_))
        )
    };
    match Facing::ALL.into_iter().any(is_door) {
        true => draw_row(sketch, clear, niche),
        false => draw_ring(sketch, clear, niche),
    }
}

/// Round the character.
fn draw_ring(sketch: &mut Sketch, clear: Rect, niche: Niche) -> Niche {
    let floor = niche.seen.max.y;
    let radius = (clear.width() / 2.0 - BAND / 2.0).min(niche.seen.height() / 1.62);
    let middle = Vec2::new(clear.center().x, floor - 0.62 * radius);
    let ring = Rect::from_center_half_size(middle, Vec2::splat(radius));
    let band = [Stroke::solid(12, INK)];
    sketch.line(vec![Route::round(ring, radius)], &band, Layer::Cone);
    // The tag hides the bottom of the ring, so the beads keep to the rest.
    let sweep = 1.42 * PI;
    draw_beads(sketch, sweep * radius, Layer::Cone, |share| {
        let turn = sweep * (share - 0.5) - FRAC_PI_2;
        (middle + Vec2::from_angle(turn) * radius, turn)
    });
    let half = 0.86 * radius;
    Niche {
        seen: Rect::new(middle.x - half, ring.min.y + 0.07, middle.x + half, floor),
        roof: ring.min.y,
        ..niche
    }
}

/// Along the top of the tag.
fn draw_row(sketch: &mut Sketch, clear: Rect, mut niche: Niche) -> Niche {
    let floor = niche.seen.max.y;
    let band = Rect::new(clear.min.x + 0.03, floor - BAND, clear.max.x - 0.03, floor);
    sketch.rounded(band, 0.04, INK, Layer::Tags);
    let length = band.width() - 0.04;
    draw_beads(sketch, length, Layer::Tags, |share| {
        (band.center() + Vec2::X * length * (share - 0.5), FRAC_PI_2)
    });
    niche.seen.max.y = band.min.y;
    niche
}

/// On a string of this `length`, each share of which has its `place` and its turn.
fn draw_beads(sketch: &mut Sketch, length: f32, layer: Layer, place: impl Fn(f32) -> (Vec2, f32)) {
    let hold = sketch.plan.hold;
    let (held, beads) = (sketch.warmth.held.min(hold), hold.min(MOST_BEADS));
    let change = sketch.change(Subject::Held, held, BEAD_SECONDS);
    let size = Vec2::new(0.075, (0.72 * length / beads as f32).min(0.11));
    for bead in 0..beads {
        let (at, turn) = place((bead as f32 + 0.5) / beads as f32);
        let is_full = |held: u32| f32::from(bead < held * beads / hold);
        let fill = change.map_or(is_full(held), |it| {
            is_full(it.from).lerp(is_full(held), it.progress)
        });
        let colour = BULB.mix(TAG_RIM, 0.2).mix(CREAM, fill);
        let bead = sketch.rounded(Rect::from_center_size(at, size), 0.03, colour, layer);
        bead.turn(turn).grow(0.99 + 0.5 * (PI * fill).sin());
    }
}

/// In a top corner. It hangs out of its cell only where that hides nothing.
fn draw_count(sketch: &mut Sketch, pos: Pos, room: &Room) {
    let (plan, clear, cell) = (sketch.plan, sketch.clear_part(pos), square(pos));
    let held = sketch.warmth.held.min(plan.hold);
    let state = match held == plan.hold {
        true => State::Met,
        false => State::Waiting,
    };
    let (x, pivot) = match room.corner_taken {
        true => (
            clear.max.x,
            1.0 - 0.3 * f32::from(clear.max.x == cell.max.x),
        ),
        false => (clear.min.x, 0.15 * f32::from(clear.min.x == cell.min.x)),
    };
    let is_free_above = clear.min.y == cell.min.y && !plan.has_gauge_above(pos);
    let count = state.plate(format!("{held}/{}", plan.hold));
    let count = sketch.write(count, clear.min.with_x(x), sketch.lens.font(0.9 * TAG_TEXT));
    count.pivot(pivot, 0.5 * f32::from(is_free_above));
}
