//! Heaters, with their power and their turning fans.

use bevy::math::Vec2;

use super::sketch::Sketch;
use super::{Layer, Medium};
use crate::picture::colour::{ACCENT, GROUT, ON_FIXED_HEATER, ON_HEATER, Rgb, TEXT, WHITE, Wash};
use crate::picture::geometry::{FAN, FAN_OFFSET, HEATER, POWER_OFFSET, ahead, centre};
use crate::picture::{Art, Sprite};
use crate::rules::Heater;

pub(super) fn draw(sketch: &mut Sketch) {
    let (heaters, lens) = (&sketch.plan.heaters, sketch.lens);
    let side = lens.sign(heaters.len());
    for (pos, shown) in lens.near(heaters, 0.0) {
        if lens.medium.shows_art(lens.cell) {
            draw_in_full(sketch, shown.heater, shown.fixed, 1.0);
            continue;
        }
        for (width, ink, layer) in [(46, GROUT, Layer::Wash), (22, TEXT, Layer::Air)] {
            let head = sketch.put(Art::Arrowhead(width), centre(*pos), side, layer);
            head.face(shown.heater.facing).tint(ink);
        }
    }
    // The player's own few must be found, however fine the board.
    if lens.shows_dots() {
        for (pos, _) in heaters.iter().filter(|(_, shown)| !shown.fixed) {
            let dot = sketch.put(Art::Disc, centre(*pos), side, Layer::Figure);
            dot.tint(ACCENT);
        }
    }
}

pub(super) fn draw_in_full(sketch: &mut Sketch, heater: Heater, fixed: bool, opacity: f32) {
    let (body, ink) = if fixed {
        (Sprite::FixedHeater, ON_FIXED_HEATER)
    } else {
        (Sprite::Heater, ON_HEATER)
    };
    let (lens, clock) = (sketch.lens, sketch.warmth.clock);
    let spin = if opacity < 1.0 {
        0.0
    } else if lens.medium == Medium::Window {
        clock * (5.0 + f32::from(heater.power.get()))
    } else {
        // The fan has three blades, so it looks the same again after three such frames.
        (clock % 3.0 * 40.0).to_radians()
    };
    let zoom = if lens.has_figures() { 1.0 } else { 1.16 };
    let (at, ahead) = (centre(heater.pos), ahead(heater.facing) * zoom);
    let (tint, shade) = (Wash(WHITE, opacity), Wash(Rgb(0, 0, 0), 0.5 * opacity));
    for (drop, tint, layer) in [(0.035, shade, Layer::Shadow), (0.0, tint, Layer::Figure)] {
        let body = sketch.put(body, at + Vec2::Y * drop * zoom, HEATER * zoom, layer);
        body.face(heater.facing).tint(tint);
    }
    let hub = at + ahead * FAN_OFFSET;
    let fan = sketch.put(Sprite::Fan, hub, FAN * zoom, Layer::Detail);
    fan.turn(spin).tint(tint);
    if let Some(font) = lens.power_font(zoom) {
        let at = at - ahead * POWER_OFFSET;
        sketch.write(heater.power.to_string(), at, font).tint(ink);
    }
}
