//! A whole picture: the title, a caption, the room and its legend.

use super::lettering::{CAP_HEIGHT, Lettering};
use super::{Canvas, Moment, Room, View};
use crate::level::Level;
use crate::picture::colour::{BACKDROP, BAD, FROST, GOOD, MUTED, TEXT};
use crate::picture::{Palette, Scale};
use crate::rules::{Heater, Outcome, Size};

const MARGIN: u32 = 40;
const HEADER: u32 = 104;
const FOOTER: u32 = 64;
const NARROWEST: u32 = 480;
const LARGEST_CELL: u32 = 112;
const TITLE_TEXT: f32 = 26.0;
const CAPTION_TEXT: f32 = 16.0;
const LEGEND_TEXT: f32 = 13.0;
const LEGEND: [u32; 2] = [240, 8];
/// How many pixels the cold glows beyond the frame.
const GLOW: u8 = 22;

/// The size of a picture, and where the board lies on it.
#[derive(Clone, Copy)]
pub struct Layout {
    pub width: u32,
    pub height: u32,
    pub view: View,
}

impl Layout {
    /// The largest cells that keep the picture within `longest_side`.
    pub fn new(size: Size, longest_side: u32) -> Self {
        let [cols, rows] = [size.cols, size.rows].map(|cells| u32::from(cells).max(1));
        let across = (longest_side - 2 * MARGIN) / cols;
        let down = (longest_side - HEADER - FOOTER) / rows;
        let cell = across.min(down).clamp(1, LARGEST_CELL);
        let width = (cols * cell + 2 * MARGIN).max(NARROWEST);
        let origin = [(width - cols * cell) / 2, HEADER].map(|v| v as i32);
        Self {
            width,
            height: HEADER + rows * cell + FOOTER,
            view: View {
                origin,
                cell,
                lettered: true,
            },
        }
    }
}

/// Draws the pictures of one run.
pub struct Page<'a> {
    background: Canvas,
    room: Room<'a>,
    lettering: Lettering,
}

impl<'a> Page<'a> {
    pub fn new(level: &'a Level, placement: &[Heater], palette: Palette, layout: Layout) -> Self {
        let scale = Scale::for_level(level);
        let mut background = Canvas::new(layout.width, layout.height);
        background.block([0, 0], [layout.width, layout.height], BACKDROP);
        glow(&mut background, layout.view, level.puzzle().board().size());
        legend(&mut background, palette, scale);

        let mut lettering = Lettering::bold();
        let (name, room) = (
            level.draft().name.trim(),
            (layout.width - 2 * MARGIN) as f32,
        );
        let size = (TITLE_TEXT * room / lettering.width(name, TITLE_TEXT).max(room))
            .floor()
            .max(18.0);
        let title = lettering.shortened(name, size, room);
        lettering.write(
            &mut background,
            &title,
            [MARGIN as f32 - 4.0, 48.0],
            size,
            TEXT,
        );

        let room = Room::new(level, placement, palette, scale, layout.view);
        Self {
            background,
            room,
            lettering,
        }
    }

    /// The picture at `tick`, with the outcome if the run ended there.
    pub fn draw(&mut self, moment: Moment, tick: u32, outcome: Option<Outcome>) -> Canvas {
        let mut canvas = self.background.clone();
        self.room.draw(&mut canvas, moment);
        let (words, colour) = match outcome {
            None => ("Tick", MUTED),
            Some(Outcome::Won) => ("Won at tick", GOOD),
            Some(Outcome::Overheated) => ("Too warm at tick", BAD),
            Some(Outcome::TimedOut) => ("Out of time at tick", BAD),
        };
        let start = [MARGIN as f32 - 4.0, 74.0];
        self.lettering.write(
            &mut canvas,
            &format!("{words} {tick}"),
            start,
            CAPTION_TEXT,
            colour,
        );
        canvas
    }
}

/// The cold outside the room, as ever narrower and brighter strokes along the frame.
fn glow(canvas: &mut Canvas, view: View, size: Size) {
    let [left, top] = view.origin.map(|v| v as f32);
    let [wide, high] = view.extent(size).map(|v| v as f32);
    let (right, bottom) = (left + wide, top + high);
    let frame = [
        [left, top],
        [right, top],
        [right, bottom],
        [left, bottom],
        [left, top],
    ];
    for step in (1..=GLOW).rev().map(f32::from) {
        let strength = 0.24 * (1.0 - step / f32::from(GLOW)).powi(2);
        let reach = step + (view.wall() / 2) as f32;
        canvas.line(frame, 2.0 * reach, BACKDROP.mix(FROST, strength));
    }
}

fn legend(canvas: &mut Canvas, palette: Palette, scale: Scale) {
    let [width, height] = LEGEND;
    let [left, top] = [(canvas.width() - width) / 2, canvas.height() - 34];
    for step in 0..width {
        let tint = palette.tint(step as f32 / (width - 1) as f32);
        canvas.block([(left + step) as i32, top as i32], [1, height], tint);
    }
    let mut lettering = Lettering::regular();
    let baseline = (top + height / 2) as f32 + LEGEND_TEXT * CAP_HEIGHT / 2.0;
    let before = left as f32 - 8.0 - lettering.width("0°", LEGEND_TEXT);
    lettering.write(canvas, "0°", [before, baseline], LEGEND_TEXT, MUTED);
    let after = [(left + width + 8) as f32, baseline];
    lettering.write(
        canvas,
        &format!("{}°", scale.top()),
        after,
        LEGEND_TEXT,
        MUTED,
    );
}
