//! What a cell says before a run: the wind that it will get, and what the last run left on it.

use bevy::math::Vec2;

use super::plan::on;
use super::sketch::Sketch;
use super::words::{Backing, Words};
use crate::picture::Sprite;
use crate::picture::colour::{COLD_CONE, CREAM, FROST, HALO, INK, SHARE, WHITE};
use crate::picture::geometry::{CONE_TEXT, MEMORY_TEXT, TAG_TEXT, WIND_TEXT, centre, square};
use crate::rules::{Degrees, Pos};

fn signed(degrees: Degrees) -> String {
    match degrees {
        ..0 => format!("−{}", degrees.unsigned_abs()),
        0 => "0".into(),
        1.. => format!("+{degrees}"),
    }
}

/// A cell's whole wind, large where the piece on show reaches it. Where that piece gives only part
/// of the whole, its share hangs beneath on a plate of the cone's colour.
pub(super) fn draw_wind(sketch: &mut Sketch, pos: Pos, is_covered: bool) {
    let (plan, lens, share) = (sketch.plan, sketch.lens, sketch.share(pos));
    let Some(total) = sketch.wind(pos).or(share) else {
        return;
    };
    if share.is_none() && (total == 0 || !lens.numbers) {
        return;
    }
    let part = share.filter(|&share| share != total && lens.shows_notes());
    let (text, small) = (signed(total), lens.font(TAG_TEXT));
    let is_socket = on(&plan.signs, pos) == Some(&Sprite::Socket);
    let beneath = if is_covered || plan.is_taken(pos) || is_socket && lens.shows_notes() {
        if !lens.shows_notes() {
            return;
        }
        let (words, font) = match share {
            Some(_) => (Words::bare(text, INK).on(WHITE, INK), lens.font(WIND_TEXT)),
            None => (lens.note(Words::bare(text, CREAM), HALO, HALO), small),
        };
        let (clear, height) = (sketch.clear_part(pos), Words::PLATE[0] * font);
        let corner = clear.min.with_x(clear.max.x);
        // It keeps off a face by hanging out of the cell, where no wall is in the way.
        let is_open = corner.cmpeq(square(pos).min + Vec2::X);
        let (out, up) = match words.backing {
            Backing::Plate { .. } => (0.12 * f32::from(is_open.x), 0.25 * f32::from(is_open.y)),
            Backing::Bare | Backing::Halo(_) => (0.15, 0.18),
        };
        sketch.write(words, corner, font).pivot(1.0 - out, up);
        corner + Vec2::new(-0.7 * font, (1.0 - up) * height + 0.62 * small)
    } else {
        let (ink, size) = match share {
            Some(_) => (WHITE, CONE_TEXT),
            None => (if total < 0 { FROST } else { CREAM }, WIND_TEXT),
        };
        let (font, halo) = (lens.font(size), if total < 0 { INK } else { HALO });
        let mut at = centre(pos) - Vec2::Y * part.map_or(0.0, |_| 0.62 * small);
        if memory(sketch, pos).is_some() {
            let plate = Words::PLATE[0] * lens.font(MEMORY_TEXT);
            at.y = at.y.min(sketch.clear_part(pos).max.y - plate - 0.55 * font);
        }
        sketch.write(Words::bare(text, ink).haloed(halo), at, font);
        at + Vec2::Y * (0.46 * font + 0.72 * small)
    };
    if let Some(part) = part {
        let fill = if part < 0 { COLD_CONE } else { SHARE };
        sketch.write(
            Words::bare(signed(part), WHITE).on(fill, WHITE),
            beneath,
            0.92 * small,
        );
    }
}

/// What the last run left on `pos`, unless that is nothing, a tag says it, or a small cell needs
/// the room for a share of its wind.
fn memory(sketch: &Sketch, pos: Pos) -> Option<Degrees> {
    let (lens, degrees) = (sketch.lens, sketch.remembered(pos)?);
    let is_shared = sketch
        .share(pos)
        .is_some_and(|it| Some(it) != sketch.wind(pos));
    let has_room = lens.shows_plates() || lens.shows_notes() && !is_shared;
    (degrees > 0 && has_room && !sketch.plan.has_gauge(pos)).then_some(degrees)
}

/// That, on a swatch of the tint that it had.
pub(super) fn draw_memory(sketch: &mut Sketch, pos: Pos) {
    let lens = sketch.lens;
    if let Some(degrees) = memory(sketch, pos) {
        let share = degrees as f32 / lens.top;
        let words = Words::bare(format!("{degrees}°"), lens.palette.ink(share));
        let words = lens.note(words, lens.palette.tint(share), INK);
        let clear = sketch.clear_part(pos).inflate(-0.015);
        let item = sketch.write(words, clear.min.with_y(clear.max.y), lens.font(MEMORY_TEXT));
        item.pivot(0.0, 1.0);
    }
}
