//! The hold count, as a ring of beads round each goal that has a minimum.

use std::f32::consts::PI;

use bevy::math::{FloatExt, Rect, Vec2};

use super::animation::Subject;
use super::gauge::{Room, State};
use super::item::Layer;
use super::niche::Niche;
use super::sketch::Sketch;
use crate::picture::colour::{BULB, CREAM, INK, TAG_RIM};
use crate::picture::geometry::TAG_TEXT;
use crate::picture::line::{Route, Stroke};
use crate::rules::Goal;

const BEAD_SECONDS: f32 = 0.3;
/// A longer hold fills its beads in proportion.
const MOST_BEADS: u32 = 20;

/// A ring of beads, one for each tick in range, and their count. Returns the room inside it.
pub(super) fn draw(sketch: &mut Sketch, goal: Goal, niche: Niche, room: &Room) -> Niche {
    let (lens, hold) = (sketch.lens, sketch.plan.hold);
    let (held, beads) = (sketch.warmth.held.min(hold), hold.min(MOST_BEADS));
    let filled = |held: u32| held * beads / hold;
    let change = sketch.change(Subject::Held, held, BEAD_SECONDS);
    let clear = sketch.clear_part(goal.pos);
    let radius = (clear.width() / 2.0 - 0.06).min(niche.seen.height() / 1.62);
    let middle = Vec2::new(clear.center().x, room.floor - 0.62 * radius);
    // The tag hides the bottom of the ring, so the beads keep to the rest.
    let sweep = 1.42 * PI;
    let way = |share: f32| Vec2::from_angle(sweep * (share - 0.5) - PI / 2.0);
    let ring = Rect::from_center_half_size(middle, Vec2::splat(radius));
    sketch.line(
        vec![Route::round(ring, radius)],
        &[Stroke::solid(12, INK)],
        Layer::Cone,
    );
    let size = Vec2::new(0.075, sweep * radius / beads as f32 - 0.028);
    for bead in 0..beads {
        let out = way((bead as f32 + 0.5) / beads as f32);
        let is_full = |held| f32::from(bead < filled(held));
        let fill = change.map_or(is_full(held), |it| {
            is_full(it.from).lerp(is_full(held), it.progress)
        });
        let shape = Rect::from_center_size(middle + out * radius, size.min(Vec2::splat(0.11)));
        let bead = sketch.rounded(
            shape,
            0.03,
            BULB.mix(TAG_RIM, 0.2).mix(CREAM, fill),
            Layer::Cone,
        );
        bead.turn(out.to_angle())
            .grow(0.99 + 0.5 * (PI * fill).sin());
    }
    if lens.shows_notes() {
        let state = if held == hold {
            State::Met
        } else {
            State::Waiting
        };
        let (x, pivot) = if room.corner_taken {
            (clear.max.x, 0.7)
        } else {
            (clear.min.x, 0.15)
        };
        let count = state.plate(format!("{held}/{hold}"));
        let count = sketch.write(count, clear.min.with_x(x), lens.font(0.9 * TAG_TEXT));
        count.pivot(pivot, if clear.min.y.fract() == 0.0 { 0.5 } else { 0.0 });
    }
    let half = 0.86 * radius;
    Niche {
        seen: Rect::new(
            middle.x - half,
            ring.min.y + 0.07,
            middle.x + half,
            room.floor,
        ),
        roof: ring.min.y,
        ..niche
    }
}
