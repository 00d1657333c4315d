//! The wind of a piece that is pointed out: one outlined shape, and its way through doorways.

use std::collections::BTreeSet;

use bevy::math::Vec2;

use super::contour;
use super::item::Layer;
use super::plan::Plan;
use super::reach::Reach;
use super::sketch::Sketch;
use crate::picture::colour::{COLD, COLD_CONE, CONE, CREAM, FROST, INK, WHITE, Wash};
use crate::picture::geometry::{CONE_INSET, ahead, crossing, middle_of_side, square};
use crate::picture::line::{Route, Stroke};
use crate::rules::{Facing, Heater, Piece, Pos};

const WARMER: [Stroke; 2] = [Stroke::solid(9, CONE), Stroke::solid(3, WHITE)];
const COLDER: [Stroke; 2] = [
    Stroke::solid(9, COLD_CONE),
    Stroke::solid(4, WHITE).dashed(11, 12),
];
const ARROW: [Stroke; 2] = [Stroke::solid(8, INK), Stroke::solid(4, CREAM)];

pub(super) fn draw(sketch: &mut Sketch) {
    let reaches = std::mem::take(&mut sketch.reaches);
    let pieces = reaches.iter().map(|reach| reach.piece);
    let growth = (sketch.animation.as_mut()).map(|it| it.grow_cones(pieces));
    for (index, reach) in reaches.iter().enumerate() {
        let grown = growth.as_ref().map_or(1.0, |growth| growth[index]);
        draw_outlines(sketch, reach, 1.0 - (1.0 - grown).powi(3));
        if let Some(fan) = reach.piece.fan().filter(|_| sketch.lens.shows_notes()) {
            draw_doorways(sketch, fan, grown);
            let cools = matches!(reach.piece, Piece::Cooler(_));
            draw_later(sketch, &later(sketch.plan, fan), cools, grown);
        }
    }
    sketch.reaches = reaches;
    draw_fixed_later(sketch);
}

/// Solid round the cells that the piece warms, and dashed round those that it cools or shelters.
fn draw_outlines(sketch: &mut Sketch, reach: &Reach, grown: f32) {
    let (source, _) = crossing(reach.piece.edge());
    for (sign, strokes) in [(1, WARMER), (-1, COLDER)] {
        let cells = reach.shares.iter().filter(|it| it.1.signum() == sign);
        let cells: BTreeSet<Pos> = cells.map(|it| *it.0).collect();
        if cells.is_empty() {
            continue;
        }
        if matches!(reach.piece, Piece::Cooler(_)) {
            let tint = Wash(COLD_CONE.mix(FROST, 0.15), 0.34 * grown);
            (cells.iter()).for_each(|&pos| _ = sketch.block(square(pos), tint, Layer::Wash));
        }
        let outline = sketch.line(contour::around(&cells, CONE_INSET), &strokes, Layer::Cone);
        outline
            .about(source)
            .grow(0.55 + 0.45 * grown)
            .fade(0.3 + grown);
    }
}

/// An arrow wherever the wind goes through a gap in a wall, bent if it has to step aside to do so.
fn draw_doorways(sketch: &mut Sketch, fan: Heater, opacity: f32) {
    let (plan, forward) = (sketch.plan, ahead(fan.facing));
    for gust in fan.cone(&plan.openings).into_iter().skip(1) {
        let Some(bend) = plan.size().step(gust.pos, fan.facing.opposite()) else {
            continue;
        };
        let is_back = |&side: &Facing| plan.size().step(bend, side) == Some(gust.from);
        let back = fan.facing.sides().into_iter().find(is_back);
        let mut crossed = back.into_iter().chain([fan.facing]);
        if !crossed.any(|side| plan.is_doorway(bend, side)) {
            continue;
        }
        let gate = middle_of_side(bend, fan.facing);
        let aside = back.map_or(Vec2::ZERO, ahead);
        let tip = gate + forward * 0.15 + aside * 0.14;
        let shaft = match back {
            Some(_) => vec![tip - forward * 0.4 + aside * 0.4, tip - forward * 0.4, tip],
            None => vec![tip - forward * 0.3, tip],
        };
        let head = [-1.0, 0.0, 1.0]
            .map(|way: f32| tip + (forward.perp() * way - forward * way.abs()) * 0.09);
        let routes = vec![Route::through(shaft, 0.2), Route::through(head, 0.0)];
        sketch.line(routes, &ARROW, Layer::Marks).fade(opacity);
    }
}

/// Before a run, where each fixed heater and cooler will blow once the doors have opened.
fn draw_fixed_later(sketch: &mut Sketch) {
    let (plan, lens) = (sketch.plan, sketch.lens);
    if sketch.warmth.forecast.is_none() || !lens.shows_notes() || plan.doors.is_empty() {
        return;
    }
    for (_, fan) in lens.near(&plan.fans, 1.0).filter(|it| it.1.is_fixed) {
        let cells = fan.later.get_or_init(|| later(plan, fan.heater));
        draw_later(sketch, cells, fan.cools, 1.0);
    }
}

/// The cells that only a shut door keeps the wind from.
fn later(plan: &Plan, fan: Heater) -> BTreeSet<Pos> {
    if plan.doors.iter().all(|door| plan.is_open(door.1)) {
        return BTreeSet::new();
    }
    let [now, later] = [&plan.openings, plan.doors_open()].map(|openings| {
        let cells = fan.cone(openings).into_iter().map(|gust| gust.pos);
        cells.collect::<BTreeSet<_>>()
    });
    &later - &now
}

/// A faint tint on those, and a dotted line round them.
fn draw_later(sketch: &mut Sketch, cells: &BTreeSet<Pos>, cools: bool, opacity: f32) {
    if cells.is_empty() {
        return;
    }
    let colour = if cools { COLD } else { CREAM };
    for &pos in cells {
        sketch.block(square(pos), Wash(colour, 0.13 * opacity), Layer::Wash);
    }
    let dots = [Stroke::solid(7, INK), Stroke::solid(4, colour)].map(|it| it.dashed(1, 13));
    (sketch.line(contour::around(cells, CONE_INSET), &dots, Layer::Cone)).fade(opacity);
}
