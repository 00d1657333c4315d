//! The thermometer that a goal or a thermostat wears: its reading, and the range that it wants.

use bevy::math::{Rect, Vec2};

use super::item::Layer;
use super::sketch::Sketch;
use super::words::Words;
use crate::picture::colour::{BULB, CREAM, INK, MET, Rgb, SPOILED, SPOILED_TAG, TAG_RIM};
use crate::picture::font;
use crate::picture::geometry::{TAG, TAG_TEXT, square};
use crate::rules::{Band, Degrees, Pos};

/// The height of a tag that has room for its tube, in logical pixels.
const LOWEST_TAG: f32 = 19.0;
/// The least of a cell's height that such a tag leaves to whatever wears it.
const HEADROOM: f32 = 0.45;

/// Dark, light, or red with a cross beside it, so that hue is never all that tells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Waiting,
    Met,
    Spoiled,
}

impl State {
    /// The colours of the tag, of its rim, of its words and of its bulb.
    fn colours(self) -> [Rgb; 4] {
        match self {
            Self::Waiting => [INK, TAG_RIM, CREAM, BULB],
            Self::Met => [CREAM, INK, INK, INK],
            Self::Spoiled => [SPOILED_TAG, CREAM, CREAM, SPOILED],
        }
    }

    /// Words on a small tag of their own.
    pub fn plate(self, text: String) -> Words {
        let [fill, rim, ink, _] = self.colours();
        Words::bare(text, ink).on(fill, rim)
    }
}

pub(super) struct Gauge {
    pub pos: Pos,
    pub band: Band,
    /// The band, in as few characters as will do.
    pub range: String,
    /// How wide a tag of that alone may be, in cells.
    pub widest: f32,
    pub state: State,
}

/// What a gauge leaves of its cell.
pub(super) struct Room {
    /// The top of its tag.
    pub floor: f32,
    /// Whether the reading took the top left corner, for want of room on the tag.
    pub corner_taken: bool,
}

impl Gauge {
    /// Draws as much as fits: all on one tag, or range and reading apart, or the reading alone.
    pub fn draw(&self, sketch: &mut Sketch) -> Room {
        let (lens, clear) = (sketch.lens, sketch.clear_part(self.pos));
        let (font, height) = (lens.font(TAG_TEXT), TAG.max(lens.pixels(LOWEST_TAG)));
        let remembered = sketch.remembered(self.pos);
        let degrees = remembered.unwrap_or(sketch.degrees(self.pos));
        let [_, rim, _, bulb] = self.state.colours();
        let share = degrees as f32 / lens.top;
        let (bulb, ink) = match remembered {
            Some(_) => (lens.palette.tint(share), lens.palette.ink(share)),
            None => (bulb, CREAM),
        };
        let mut room = Room {
            floor: clear.max.y,
            corner_taken: false,
        };
        if !lens.shows_words() {
            return room;
        }

        // The bulb's padding is the first thing to go, then the size of the font, then the sign.
        let least = lens.font(0.8 * TAG_TEXT);
        let styles = [
            (font, "°", 0.5),
            (font, "°", 0.3),
            (least, "°", 0.3),
            (least, "", 0.3),
        ];
        // Measured in noughts, so that the bulb keeps its width from one tick to the next.
        let noughts = "0".repeat(degrees.to_string().len());
        let has_headroom = clear.height() - height >= HEADROOM;
        let mut styles = styles.into_iter().filter(|_| has_headroom);
        let fitting = styles.find_map(|(font, sign, padding)| {
            let digits = font::width(&noughts) + font::width(sign);
            let bulb = ((digits + padding) * font).max(1.04 * height);
            let width = bulb + (font::width(&self.range) + 0.55) * font;
            (width <= clear.width() + lens.pixels(1.0)).then_some((font, bulb, sign))
        });
        if let Some((font, width, sign)) = fitting {
            let bottom = clear.max - Vec2::new(0.01, 0.015);
            let tag = Rect::from_corners(Vec2::new(clear.min.x + 0.01, bottom.y - height), bottom);
            let split = tag.min.x + width;
            self.draw_tag(sketch, tag, split, degrees, font);
            let round = Rect::new(
                tag.min.x,
                tag.min.y - 0.02 * height,
                split,
                tag.max.y + 0.02 * height,
            );
            draw_plate(
                sketch,
                round,
                1.0,
                bulb,
                if self.state == State::Met { CREAM } else { rim },
            );
            sketch.write(
                Words::bare(format!("{degrees}{sign}"), ink),
                round.center(),
                font,
            );
            room.floor = tag.min.y;
            return room;
        }

        let reading = Words::bare(degrees.to_string(), ink);
        let bottom = Vec2::new(clear.center().x, clear.max.y);
        let is_news = remembered.is_some() || sketch.warmth.forecast.is_none();
        // A tag may overhang a little, and shrink a little, rather than go.
        let width = font::width(&self.range) + Words::PLATE[1];
        let fitting = (self.widest / width).min(font);
        if fitting >= lens.pixels(9.5) && (lens.shows_notes() || !is_news) {
            // It overhangs on a side where nothing stands, if it has one.
            let (cell, over) = (square(self.pos), (width * fitting - clear.width()).max(0.0));
            let way = f32::from(clear.min.x > cell.min.x) - f32::from(clear.max.x < cell.max.x);
            let at = bottom + Vec2::X * way * over / 2.0;
            (sketch.write(self.state.plate(self.range.clone()), at, fitting)).pivot(0.5, 1.0);
            room.corner_taken = is_news;
            if is_news {
                let reading = lens.note(reading, bulb, rim);
                sketch.write(reading, clear.min, font).pivot(0.15, 0.15);
            }
        } else if is_news {
            (sketch.write(reading.on(bulb, rim), bottom, font)).pivot(0.5, 1.0);
        }
        room.floor -= Words::PLATE[0] * font;
        room
    }

    /// The tag, with the range over a tube that starts at the bulb, whose right side is at `split`.
    fn draw_tag(&self, sketch: &mut Sketch, tag: Rect, split: f32, degrees: Degrees, font: f32) {
        let [fill, rim, ink, _] = self.state.colours();
        let (height, end) = (tag.height(), tag.max.x - 0.25 * font);
        let body = Rect::from_corners(tag.min + Vec2::X * height / 2.0, tag.max);
        draw_plate(sketch, body, 0.34 * height, fill, rim);
        let words = Vec2::new(
            (split + tag.max.x - 0.2 * font) / 2.0,
            tag.min.y + 0.37 * height,
        );
        sketch.write(Words::bare(&self.range, ink), words, font);

        let Band { min, max } = self.band;
        let top = 1.3 * max.unwrap_or(min).max(1) as f32;
        let x = |degrees: Degrees| split + (end - split) * (degrees as f32 / top).min(1.0);
        let y = tag.min.y + 0.77 * height;
        let mut bar = |from: f32, to: f32, thick: f32, colour| {
            let half = (thick * height / 2.0).max(sketch.lens.pixels(0.5));
            let to = to.max(from + sketch.lens.pixels(2.0));
            sketch.block(Rect::new(from, y - half, to, y + half), colour, Layer::Tags);
        };
        bar(split - 0.03, end, 0.09, fill.mix(ink, 0.3));
        bar(x(min), max.map_or(end, x), 0.2, MET);
        bar(split - 0.03, x(degrees), 0.09, ink);
        bar(x(degrees) - 0.012, x(degrees) + 0.012, 0.27, ink);
    }
}

fn draw_plate(sketch: &mut Sketch, area: Rect, radius: f32, fill: Rgb, rim: Rgb) {
    let edge = sketch.lens.pixels(1.0).max(0.016);
    sketch.rounded(area, radius, rim, Layer::Tags);
    sketch.rounded(area.inflate(-edge), radius - edge, fill, Layer::Tags);
}
