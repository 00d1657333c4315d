//! Each cell's number and the arrows of mixing, for a floor that has no shader to draw them.

use bevy::math::Vec2;

use super::plan::on;
use super::sketch::Sketch;
use super::{Floor, Layer, Mark, Medium};
use crate::picture::colour::{GROUT, TEXT, Wash};
use crate::picture::geometry::{
    NUMBER_BESIDE_CHEVRON, NUMBER_INSET, NUMBER_TEXT, centre, middle_of_side,
};
use crate::picture::{Art, font};
use crate::rules::{Facing, Pos, phases};

pub(super) fn draw<C>(sketch: &mut Sketch, floor: &Floor, marks: &[Mark<C>]) {
    let (plan, lens) = (sketch.plan, sketch.lens);
    if lens.medium == Medium::Window || !lens.has_figures() {
        return;
    }
    for pos in (plan.size().cells()).filter(|&pos| !plan.openings.is_solid(pos)) {
        // A diagram leaves out a 0 that it is not about.
        let outlines = |mark: &Mark<C>| matches!(*mark, Mark::Outline(at, _) if at == pos);
        let is_warm = sketch.warmth.degrees(plan.size().index(pos)) > 0;
        if lens.medium != Medium::Diagram || is_warm || marks.iter().any(outlines) {
            draw_number(sketch, floor, pos);
        }
        if floor.arrows.is_some() {
            draw_arrows(sketch, floor, pos);
        }
    }
}

fn draw_number(sketch: &mut Sketch, floor: &Floor, pos: Pos) {
    let (plan, warmth, cell) = (sketch.plan, sketch.warmth, sketch.lens.cell);
    let index = plan.size().index(pos);
    let ink = floor.ink(floor.share(warmth.gliding(index)));
    let mut text = format!("{}°", warmth.degrees(index));
    let (start, font) = if sketch.lens.medium == Medium::Diagram {
        // A small cell has room for a number only in its middle.
        if cell <= 70.0 {
            sketch.write(text, centre(pos), 15.0).tint(ink).layer = Layer::Wash;
            return;
        }
        (Vec2::new(7.0, 19.0), 15.0)
    } else {
        let font = (cell * NUMBER_TEXT).max(10.0);
        let chevron = on(&plan.heaters, pos).filter(|shown| shown.heater.facing == Facing::Up);
        let room = cell * chevron.map_or(1.0 - 2.0 * NUMBER_INSET, |_| NUMBER_BESIDE_CHEVRON);
        // The degree sign is the first thing to go where space is short.
        if font > cell * NUMBER_TEXT || font::width(&text) * font > room {
            text.pop();
        }
        let start = Vec2::new(cell * 0.02, (cell * NUMBER_TEXT).max(font * 0.85));
        let font = font.min(room / font::width(&text));
        (start + cell * NUMBER_INSET, font)
    };
    let middle = start + Vec2::new(font::width(&text), -font::CAP_HEIGHT) * font / 2.0;
    let at = centre(pos) - 0.5 + middle / cell;
    sketch.write(text, at, font).tint(ink);
}

/// A chevron on each side that heat left by, larger for more.
fn draw_arrows(sketch: &mut Sketch, floor: &Floor, pos: Pos) {
    let (plan, warmth) = (sketch.plan, sketch.warmth);
    let had = |pos| warmth.before_mixing.get(plan.size().index(pos)).copied();
    let strong = (floor.top as f32 / 6.0).max(2.0);
    for side in Facing::ALL {
        let pair = had(pos).zip(plan.openings.through(pos, side).and_then(had));
        let Some(lost @ 1..) = pair.map(|(here, there)| phases::flow(here, there)) else {
            continue;
        };
        let size = 0.12 + 0.18 * (lost as f32 / strong).min(1.0);
        let lines = [
            (0.03, Wash(GROUT, 0.5), Layer::Wash),
            (0.008, TEXT.into(), Layer::Air),
        ];
        for (extra, tint, layer) in lines {
            let arrow = Art::Arrow((7.5 + 100.0 * extra / size).round() as u8);
            let arrow = sketch.put(arrow, middle_of_side(pos, side), size, layer);
            arrow.face(side).tint(tint);
        }
    }
}
