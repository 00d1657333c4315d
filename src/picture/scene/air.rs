//! Wisps of air that stream from each heater and cooler, along its real cone and round corners.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use bevy::math::Vec2;

use super::item::Layer;
use super::lens::Medium;
use super::scatter::Scatter;
use super::sketch::Sketch;
use crate::picture::Sprite;
use crate::picture::colour::{FROST, WARM_AIR, Wash};
use crate::picture::geometry::{ahead, centre};
use crate::rules::{Heater, Openings, Power};

/// Past this many streams the air is only noise.
const MOST_STREAMS: usize = 110;
const CELLS_A_SECOND: f32 = 1.7;
/// How many cells lie between two wisps on one stream.
const SPACING: f32 = 1.8;

pub(super) fn draw(sketch: &mut Sketch) {
    let (plan, warmth, lens) = (sketch.plan, sketch.warmth, sketch.lens);
    // Before a run it is a breath of what is to come.
    let (clock, strength) = match warmth.forecast {
        _ if matches!(lens.medium, Medium::Thumbnail | Medium::Diagram) => return,
        Some(_) => (0.45 * sketch.ambience().0, 0.55),
        None if warmth.activity.wind => (warmth.clock, 1.0),
        None => return,
    };
    // The player's own come first, so that theirs is never the air left out.
    let fans = |is_fixed| {
        let near = lens.near(&plan.fans, Power::MAX.get().into());
        near.filter(move |(_, fan)| fan.is_fixed == is_fixed && plan.blows(fan))
    };
    // In a crowd each has fewer streams, so that the air thins evenly.
    let each = (MOST_STREAMS / (fans(false).count() + fans(true).count()).max(1)).max(1);
    for (pos, fan) in fans(false).chain(fans(true)).take(MOST_STREAMS) {
        let mut scatter = Scatter::on(*pos, 15);
        let tint = Wash(if fan.cools { FROST } else { WARM_AIR }, strength);
        let streams = (fan.streams).get_or_init(|| streams(fan.heater, &plan.openings));
        for stream in streams.iter().step_by(streams.len().div_ceil(each).max(1)) {
            let (start, lane) = (scatter.between(0.0, SPACING), scatter.between(-0.24, 0.24));
            let first = (clock * CELLS_A_SECOND + start) % SPACING;
            draw_stream(sketch, stream, ahead(fan.heater.facing), first, lane, tint);
        }
    }
}

/// The middles of the cells on the way to each end of a cone: sideways first, then forward.
fn streams(fan: Heater, openings: &Openings) -> Vec<Vec<Vec2>> {
    let (cone, forward) = (fan.cone(openings), ahead(fan.facing));
    let from: BTreeMap<_, _> = cone.iter().map(|gust| (gust.pos, gust.from)).collect();
    let ends = (cone.iter()).filter(|gust| cone.iter().all(|next| next.from != gust.pos));
    let stream = |mut pos| {
        let mut points = Vec::new();
        while let Some(&earlier) = from.get(&pos) {
            // With nothing in the way, the air cuts the corner.
            let ahead = openings.through(earlier, fan.facing);
            let sides = fan
                .facing
                .sides()
                .map(|side| ahead.and_then(|it| openings.through(it, side)));
            points.push(centre(pos));
            if !sides.contains(&Some(pos)) {
                points.push(centre(pos) - forward);
            }
            pos = earlier;
        }
        points.dedup();
        points.reverse();
        points
    };
    // A narrow cone has several lanes to each end.
    let all: Vec<_> = ends.map(|gust| stream(gust.pos)).collect();
    let count = all.len().max(fan.power.get().into());
    all.into_iter().cycle().take(count).collect()
}

fn draw_stream(
    sketch: &mut Sketch,
    points: &[Vec2],
    forward: Vec2,
    first: f32,
    lane: f32,
    tint: Wash,
) {
    let length = points.len() as f32 - 1.0;
    let places = (0..).map(|wisp| first + SPACING * wisp as f32);
    for along in places.take_while(|&along| along < length) {
        // From side to side of each cell, bending round its middle, so it never crosses a wall.
        let (index, t) = (along as usize + 1, along.fract());
        let (before, here) = (points[index - 1], points[index]);
        let after = points
            .get(index + 1)
            .copied()
            .unwrap_or(2.0 * here - before);
        let (early, late) = (before.lerp(here, 0.5 + t / 2.0), here.lerp(after, t / 2.0));
        // Leaning the way that the fan blows keeps a crowd of wisps from looking like a scribble.
        let heading = ((late - early).normalize_or_zero() + 0.8 * forward).normalize_or_zero();
        let at = early.lerp(late, t) + heading.perp() * lane;
        if sketch.lens.sight.contains(at) {
            let share = along / length;
            let strength = (PI * share.sqrt()).sin() * (0.85 - 0.35 * share);
            let wisp = sketch.put(Sprite::Wisp, at, 0.9, Layer::Air);
            let stretch = Vec2::new(0.75 + 0.2 * share, 0.9_f32.copysign(lane));
            wisp.turn(heading.to_angle())
                .stretch(stretch)
                .tint(tint)
                .fade(strength);
        }
    }
}
