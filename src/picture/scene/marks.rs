//! Draws what is pointed out.

use bevy::math::{Rect, Vec2, Vec2Swizzles};

use super::item::Layer;
use super::mark::Mark;
use super::sketch::Sketch;
use super::words::Words;
use super::{numbers, pieces, walls};
use crate::picture::Sprite;
use crate::picture::colour::{BAD, INK, Wash};
use crate::picture::geometry::{TAG_TEXT, centre, crossing, square};
use crate::picture::line::{Route, Stroke};
use crate::rules::Edge;

/// An outline is never smaller than this many logical pixels, so that it can always be found.
const SMALLEST_OUTLINE: f32 = 14.0;

pub(super) fn draw<C: Into<Wash>>(sketch: &mut Sketch, mark: Mark<C>) {
    let lens = sketch.lens;
    match mark {
        Mark::Outline(pos, colour) => {
            let (Wash(colour, opacity), side) = (colour.into(), lens.pixels(SMALLEST_OUTLINE));
            let area = Rect::from_center_size(centre(pos), Vec2::splat(side.max(0.93)));
            let strokes = [Stroke::solid(7, INK), Stroke::solid(4, colour)];
            let outline = sketch.line(vec![Route::round(area, 0.12)], &strokes, Layer::Marks);
            outline.fade(opacity);
        }
        Mark::Wash(pos, colour) => {
            sketch.rounded(square(pos).inflate(-0.03), 0.08, colour, Layer::Wash);
        }
        Mark::Figure(pos, text, colour) if lens.cell >= 20.0 => {
            let Wash(ink, opacity) = colour.into();
            let words = Words::bare(text, ink).on(INK, ink);
            sketch
                .write(words, centre(pos), lens.font(0.28))
                .fade(opacity);
        }
        Mark::Label(at, text, colour) => {
            let words = Words::bare(text, colour.into().0).on(INK, INK);
            sketch.write(words, at, lens.font(0.1));
        }
        Mark::Frame(area, colour) => {
            let dashes = Stroke::solid(4, colour.into().0).dashed(14, 12);
            let route = Route::round(area, 0.06);
            sketch.line(vec![route], &[Stroke::solid(7, INK), dashes], Layer::Marks);
        }
        Mark::Badge(pos, sign, colour) => {
            draw_badge(sketch, centre(pos) - 0.3, sign, colour.into())
        }
        Mark::EdgeBadge(edge, sign, colour) => {
            draw_badge(sketch, crossing(edge).0, sign, colour.into())
        }
        Mark::Edge(edge, colour) => draw_bar(sketch, edge, colour.into()),
        Mark::EdgeFigure(edge, text, colour) => {
            draw_bar(sketch, edge, colour.into());
            if lens.shows_notes() {
                sketch.write(Words::tag(text), crossing(edge).0, lens.font(TAG_TEXT));
            }
        }
        Mark::Wall(edge, colour) => {
            let top = walls::top(sketch, edge);
            sketch.rounded(top, 0.03, colour, Layer::Marks);
        }
        Mark::Refused(edge) => {
            draw_bar(sketch, edge, BAD.into());
            let size = lens.pixels(50.0).max(1.0);
            sketch.put(Sprite::BadgeSpoiled, crossing(edge).0, size, Layer::Sparks);
        }
        Mark::Crossing(pos, side, amount) => numbers::draw_flow(sketch, pos, side, amount),
        Mark::Ghost(piece) => pieces::draw_held(sketch, piece),
        // The last two change what every cell shows, so they are read before anything is drawn.
        Mark::Figure(..) | Mark::Cone(_) | Mark::LastRun(_) => {}
    }
}

fn draw_badge(sketch: &mut Sketch, at: Vec2, sign: Sprite, colour: Wash) {
    let side = sketch.lens.pixels(17.0).max(0.34);
    sketch.disc(at, side, INK, Layer::Sparks);
    sketch.disc(at, 0.86 * side, colour, Layer::Sparks);
    (sketch.icon(sign, at, 0.64 * side, Layer::Sparks)).tint(INK);
}

fn draw_bar(sketch: &mut Sketch, edge: Edge, Wash(colour, opacity): Wash) {
    let (middle, across) = crossing(edge);
    let ends = [-0.4, 0.4].map(|way| middle + across.yx() * way);
    let strokes = [Stroke::solid(12, INK), Stroke::solid(8, colour)];
    let bar = sketch.line(vec![Route::through(ends, 0.0)], &strokes, Layer::Marks);
    bar.fade(opacity);
}
