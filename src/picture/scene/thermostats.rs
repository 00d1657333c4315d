//! Thermostats: a dial with its reading and setting, its latch, and a wire to all that it works.

use bevy::math::{Rect, Vec2};

use super::doors::{self, PULSE};
use super::gauge::{Gauge, State};
use super::item::Layer;
use super::sketch::Sketch;
use super::words::Words;
use crate::picture::Sprite;
use crate::picture::colour::{CREAM, INK, LIVE_WIRE, TAG_RIM, WHITE};
use crate::picture::geometry::{TAG_TEXT, centre};
use crate::picture::line::{Route, Stroke};
use crate::rules::{Band, Effect, Thermostat};

const OFF: [Stroke; 2] = [
    Stroke::solid(8, INK),
    Stroke::solid(3, TAG_RIM).dashed(6, 9),
];
const ON: [Stroke; 2] = [Stroke::solid(8, INK), Stroke::solid(4, LIVE_WIRE)];
/// Only the nearest are wired, or a cut in a room of stoves would be all wire.
const MOST_WIRES: usize = 16;
/// How far the needle turns from 0° to the setting, which is straight up, in radians.
const SWEEP: f32 = 2.1;

pub(super) fn draw(sketch: &mut Sketch) {
    for &thermostat in &sketch.plan.thermostats {
        draw_wires(sketch, thermostat);
        if sketch
            .lens
            .sight
            .inflate(1.0)
            .contains(centre(thermostat.pos))
        {
            draw_dial(sketch, thermostat);
        }
    }
}

fn draw_dial(
    sketch: &mut Sketch,
    Thermostat {
        pos,
        digit,
        setting,
    }: Thermostat,
) {
    let (lens, is_on) = (sketch.lens, sketch.plan.on.is_on(digit));
    let gauge = Gauge {
        pos,
        band: Band {
            min: setting.at,
            max: None,
        },
        range: format!("at {}", setting.at),
        state: if is_on { State::Met } else { State::Waiting },
    };
    let (floor, clear) = (gauge.draw(sketch).floor, sketch.clear_part(pos));
    let size = ((floor - clear.min.y) / 0.66).clamp(0.6, 1.1);
    let at = Vec2::new(clear.center().x, floor - 0.33 * size);
    let (dial, latch, ink) = match is_on {
        true => (Sprite::DialOn, Sprite::LatchShut, INK),
        false => (Sprite::Dial, Sprite::LatchOpen, CREAM),
    };
    sketch.put(dial, at, size, Layer::Figures);
    let share = sketch.warmth.gliding(sketch.plan.index(pos)) / setting.at.max(1) as f32;
    let needle = Rect::from_corners(at - Vec2::new(0.02, 0.17) * size, at + 0.02 * size);
    let needle = sketch.rounded(needle, 1.0, ink, Layer::Figures).about(at);
    needle.turn(SWEEP * (share.min(2.0) - 1.0)).grow(0.99);
    sketch.disc(at, 0.085 * size, ink, Layer::Figures);
    if setting.latch {
        sketch.put(
            latch,
            at + Vec2::new(0.29, 0.13) * size,
            0.9 * size,
            Layer::Figures,
        );
    }
    if lens.letters && lens.shows_notes() {
        let digit = Words::tag(digit.to_string());
        sketch
            .write(digit, clear.min, lens.font(TAG_TEXT))
            .pivot(0.0, 0.0);
    }
}

fn draw_wires(sketch: &mut Sketch, thermostat: Thermostat) {
    let wires = wires(sketch, thermostat);
    if wires.is_empty() {
        return;
    }
    let pulse = doors::switching(sketch, thermostat.digit) / PULSE;
    let is_live = sketch.plan.on.is_on(thermostat.digit);
    let routes = wires.iter().map(|&wire| Route::through(wire, 0.16));
    sketch.line(
        routes.collect(),
        if is_live { &ON } else { &OFF },
        Layer::Wires,
    );
    for wire in wires.iter().filter(|_| pulse < 1.0) {
        let at = along(wire, pulse);
        sketch.put(Sprite::Glow, at, 0.7, Layer::Marks);
        sketch.disc(at, 0.13, WHITE, Layer::Marks);
    }
}

/// The corners of each wire. They keep near the tops and right sides of cells, away from numbers.
fn wires(sketch: &Sketch, thermostat: Thermostat) -> Vec<[Vec2; 4]> {
    let (plan, start) = (sketch.plan, centre(thermostat.pos) - Vec2::Y * 0.22);
    let nearer = |a: &Vec2, b: &Vec2| a.distance(start).total_cmp(&b.distance(start));
    let mut ends: Vec<Vec2> = match thermostat.setting.does {
        Effect::Open | Effect::Shut => {
            let own = plan.doors.iter().filter(|door| door.1 == thermostat.digit);
            let hinges = own.map(|door| doors::hinges(door.0));
            hinges
                .filter_map(|both| both.into_iter().min_by(nearer))
                .collect()
        }
        Effect::Cut => {
            let heaters = plan.fans.iter().filter(|(_, fan)| !fan.cools);
            heaters
                .map(|&(pos, _)| centre(pos) - Vec2::Y * 0.22)
                .collect()
        }
    };
    ends.sort_by(nearer);
    let wire = |&end: &Vec2| {
        let lane = match end.x > start.x {
            true => (end.x + 0.1).floor().max(start.x + 0.5) - 0.17,
            false => (end.x + 0.1).floor() + 0.83,
        };
        [start, start.with_x(lane), end.with_x(lane), end]
    };
    ends.iter().take(MOST_WIRES).map(wire).collect()
}

/// The point that lies `share` of the way along a wire.
fn along(wire: &[Vec2; 4], share: f32) -> Vec2 {
    let length: f32 = wire.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
    let (mut at, mut left) = (wire[0], share * length);
    for &corner in wire {
        let next = at.move_towards(corner, left);
        (left, at) = ((left - at.distance(next)).max(0.0), next);
    }
    at
}
