//! Each cell's number: its wind before a run, its temperature in one, and what mixing moves.

use std::collections::BTreeSet;

use bevy::math::Vec2;

use super::forecast::{draw_memory, draw_wind};
use super::item::Layer;
use super::lens::Medium;
use super::mark::Mark;
use super::plan::{Barrier, Ground, on};
use super::sketch::Sketch;
use super::words::Words;
use crate::picture::Sprite;
use crate::picture::colour::{CREAM, INK, WHITE};
use crate::picture::geometry::{TEMPERATURE_TEXT, centre, middle_of_side};
use crate::rules::{Degrees, Edge, Facing, Pos, phases};

/// The widths of a digit and of a degree sign, as shares of the font size.
const DIGIT: f32 = 0.64;
const DEGREE_SIGN: f32 = 0.42;
/// Over this share of the ramp, numbers are dark on a light halo.
const BRIGHT: f32 = 0.58;

pub(super) fn draw<C>(sketch: &mut Sketch, marks: &[Mark<C>]) {
    let (warmth, lens) = (sketch.warmth, sketch.lens);
    if !lens.shows_words() {
        return;
    }
    let cells = sketch.cells(Ground::Floor);
    let covered = marks.iter().filter_map(|mark| match *mark {
        Mark::Figure(pos, ..) => Some(pos),
        Mark::Ghost(piece) => piece.fan().map(|fan| fan.pos),
        _ => None,
    });
    let covered: BTreeSet<_> = covered.collect();
    if warmth.forecast.is_some() || !sketch.reaches.is_empty() {
        (cells.clone()).for_each(|pos| draw_wind(sketch, pos, covered.contains(&pos)));
    }
    if sketch.last_run.is_some() {
        cells.clone().for_each(|pos| draw_memory(sketch, pos));
    }
    if warmth.forecast.is_some() {
        return;
    }
    let highest = cells.clone().map(|pos| sketch.degrees(pos)).max();
    if let Some(style) = temperature_style(sketch, highest.unwrap_or(0)) {
        // A diagram leaves out a 0 that it is not about.
        let outlined =
            |pos| (marks.iter()).any(|it| matches!(*it, Mark::Outline(at, _) if at == pos));
        for pos in cells.clone() {
            if lens.medium != Medium::Diagram || sketch.degrees(pos) > 0 || outlined(pos) {
                draw_temperature(sketch, pos, style);
            }
        }
    }
    if warmth.activity.mixing && !warmth.activity.wind {
        cells.for_each(|pos| draw_flows(sketch, pos));
    }
}

/// The font in which the longest temperature fits its cell, and the sign that there is room for.
fn temperature_style(sketch: &Sketch, highest: Degrees) -> Option<(f32, &'static str)> {
    let (lens, digits) = (sketch.lens, (highest.max(10).ilog10() + 1) as f32);
    let fitting = |(width, sign): (f32, &'static str)| {
        let font = lens.font(TEMPERATURE_TEXT).min(0.86 / width);
        (font >= lens.font(0.0)).then_some((font, sign))
    };
    let styles = [(digits * DIGIT + DEGREE_SIGN, "°"), (digits * DIGIT, "")];
    styles
        .into_iter()
        .find_map(fitting)
        .filter(|_| lens.numbers)
}

fn draw_temperature(sketch: &mut Sketch, pos: Pos, (font, sign): (f32, &str)) {
    let (plan, lens) = (sketch.plan, sketch.lens);
    let is_taken = plan.is_taken(pos);
    if is_taken && (plan.has_gauge(pos) || !lens.shows_notes()) {
        return;
    }
    let text = format!("{}{sign}", sketch.degrees(pos));
    let is_busy = is_taken || on(&plan.signs, pos) == Some(&Sprite::Reserved);
    let words = if is_busy {
        lens.note(Words::bare(text, CREAM), INK, INK)
    } else if sketch.glow(pos) > BRIGHT {
        Words::bare(text, INK).haloed(lens.palette.tint(0.92))
    } else {
        Words::bare(text, CREAM).haloed(INK)
    };
    if lens.shows_notes() {
        let clear = sketch.clear_part(pos);
        // A character reaches a little into an open cell above it, and so does a door's leaf.
        let below = plan.openings.through(pos, Facing::Down);
        let door = plan.barrier(Edge::beside(pos, Facing::Left));
        let is_covered = !is_taken && below.is_some_and(|below| plan.has_gauge(below))
            || matches!(door, Some(Barrier::Door(_)));
        let lift = if is_covered { 0.14 } else { 0.02 };
        let corner = Vec2::new(clear.min.x + 0.03, clear.max.y - lift);
        let font = if is_busy {
            lens.font(0.88 * font)
        } else {
            font
        };
        sketch.write(words, corner, font).pivot(0.0, 1.0);
    } else {
        sketch.write(words, centre(pos), font);
    }
}

/// The heat that leaves a cell by each side, through the edges that this tick has open.
fn draw_flows(sketch: &mut Sketch, pos: Pos) {
    let (plan, warmth) = (sketch.plan, sketch.warmth);
    let had = |pos| warmth.before_mixing.get(plan.index(pos)).copied();
    for side in Facing::ALL {
        let pair = had(pos).zip(plan.openings.through(pos, side).and_then(had));
        if let Some(lost @ 1..) = pair.map(|(here, there)| phases::flow(here, there)) {
            draw_flow(sketch, pos, side, Some(lost));
        }
    }
}

/// An arrow on one side of a cell, with the amount if there is one and it fits.
pub(super) fn draw_flow(sketch: &mut Sketch, pos: Pos, side: Facing, amount: Option<Degrees>) {
    let (lens, arrow) = (sketch.lens, ["↑", "→", "↓", "←"][side as usize]);
    let (words, size) = match amount.filter(|_| lens.cell >= 48.0) {
        Some(amount) => (
            Words::bare(format!("{arrow}{amount}"), INK).on(WHITE, INK),
            0.15,
        ),
        None => (Words::bare(arrow, CREAM).haloed(INK), 0.26),
    };
    let arrow = sketch.write(words, middle_of_side(pos, side), lens.font(size));
    arrow.layer(Layer::Sparks);
}
