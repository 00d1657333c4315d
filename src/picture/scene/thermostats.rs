//! Thermostats: a dial with its digit, what it does, its latch, and its reading and setting.

use bevy::math::{Rect, Vec2};

use super::doors;
use super::gauge::{Gauge, State};
use super::item::Layer;
use super::sketch::Sketch;
use super::words::Words;
use crate::picture::Sprite;
use crate::picture::colour::{CREAM, INK};
use crate::picture::geometry::{TAG_TEXT, centre};
use crate::rules::{Band, Effect, Thermostat};

/// How far the needle turns from 0° to the setting, which is straight up, in radians.
const SWEEP: f32 = 2.1;
/// In a small cell the tag also says what the thermostat does, and may be this wide for it.
const WIDEST_TAG: f32 = 1.32;

pub(super) fn draw(sketch: &mut Sketch) {
    let seen = sketch.lens.sight.inflate(1.0);
    for &thermostat in &sketch.plan.thermostats {
        if seen.contains(centre(thermostat.pos)) {
            draw_one(sketch, thermostat);
        }
    }
}

fn draw_one(sketch: &mut Sketch, thermostat: Thermostat) {
    let Thermostat {
        pos,
        digit,
        setting,
    } = thermostat;
    let (lens, is_on) = (sketch.lens, sketch.plan.on.is_on(digit));
    let verb = match setting.does {
        Effect::Open => "open",
        Effect::Shut => "shut",
        Effect::Cut => "cut",
    };
    let (clear, font) = (sketch.clear_part(pos), lens.font(0.9 * TAG_TEXT));
    let name = doors::label(digit, format!("{digit} {verb}s"));
    let is_roomy =
        lens.shows_plates() && (name.width() + Words::PLATE[1]) * font <= clear.width() + 0.06;
    let word = if !is_roomy && lens.shows_notes() {
        verb
    } else {
        "at"
    };
    let gauge = Gauge {
        pos,
        band: Band {
            min: setting.at,
            max: None,
        },
        range: format!("{word} {}", setting.at),
        widest: WIDEST_TAG,
        state: if is_on { State::Met } else { State::Waiting },
    };
    let floor = gauge.draw(sketch).floor;

    // The foot of a dial is blank, so its name may stand in front of it.
    let (top, rise) = match is_roomy {
        true => (floor + 0.02 - Words::PLATE[0] * font, 0.11),
        false => (floor, 0.33),
    };
    let size = ((top - clear.min.y) / (rise + 0.31)).clamp(0.6, 1.1);
    let at = Vec2::new(clear.center().x, top - rise * size);
    draw_dial(sketch, thermostat, at, size);
    if setting.latch {
        let latch = [Sprite::LatchOpen, Sprite::LatchShut][usize::from(is_on)];
        // The cell's wind takes the top right corner.
        let (at, size) = match is_roomy {
            true => (Vec2::new(clear.min.x + 0.17, top - 0.11), 0.8),
            false => (at + Vec2::new(0.33, 0.13) * size, 0.9 * size),
        };
        sketch.put(latch, at, size, Layer::Figures);
    }
    if is_roomy {
        sketch.write(name, at.with_y(top), font).pivot(0.5, 0.0);
    } else if lens.shows_notes() {
        let digit = doors::label(digit, digit.to_string());
        sketch.write(digit, at, font).layer(Layer::Figures);
    }
}

fn draw_dial(sketch: &mut Sketch, thermostat: Thermostat, at: Vec2, size: f32) {
    let (dial, ink) = match sketch.plan.on.is_on(thermostat.digit) {
        true => (Sprite::DialOn, INK),
        false => (Sprite::Dial, CREAM),
    };
    sketch.put(dial, at, size, Layer::Figures);
    let reading = sketch.warmth.gliding(sketch.plan.index(thermostat.pos));
    let share = reading / thermostat.setting.at.max(1) as f32;
    let needle = Rect::from_corners(at - Vec2::new(0.02, 0.17) * size, at + 0.02 * size);
    let needle = sketch.rounded(needle, 1.0, ink, Layer::Figures).about(at);
    needle.turn(SWEEP * (share.min(2.0) - 1.0)).grow(0.99);
    sketch.disc(at, 0.085 * size, ink, Layer::Figures);
}
