//! A whole picture: the title, a caption, the room and its legend.

use bevy::math::{IVec2, UVec2, Vec2};

use super::lettering::Lettering;
use super::{Canvas, Painter};
use crate::level::Level;
use crate::picture::art::beyond_box;
use crate::picture::colour::{BACKDROP, BAD, FROST, GOOD, MUTED, Rgb, TEXT};
use crate::picture::font::{CAP_HEIGHT, Weight};
use crate::picture::geometry::extent;
use crate::picture::scene::{Lens, Medium, Plan, Warmth};
use crate::picture::{Palette, Scale};
use crate::rules::{Outcome, Placement, Size};

const MARGIN: u32 = 40;
const HEADER: u32 = 104;
const FOOTER: u32 = 64;
const NARROWEST: u32 = 480;
const LARGEST_CELL: u32 = 112;
const TITLE_TEXT: f32 = 26.0;
const CAPTION_TEXT: f32 = 16.0;
const LEGEND_TEXT: f32 = 13.0;
const LEGEND: UVec2 = UVec2::new(240, 8);
/// Where the title and the caption start.
const INDENT: f32 = MARGIN as f32 - 4.0;
/// How many pixels the cold glows beyond the frame.
const GLOW: f32 = 22.0;

/// The size of a picture, and where the board lies on it.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: UVec2,
    /// The side of a cell.
    pub cell: u32,
    origin: IVec2,
    board: UVec2,
}

impl Layout {
    /// The largest cells that keep the picture within `longest_side`.
    pub fn new(size: Size, longest_side: u32) -> Self {
        let (cells, spare) = (extent(size), UVec2::new(2 * MARGIN, HEADER + FOOTER));
        let fitting = (longest_side - spare) / cells.max(UVec2::ONE);
        let cell = fitting.min_element().clamp(1, LARGEST_CELL);
        let board = cells * cell;
        let size = (board + spare).max(UVec2::X * NARROWEST);
        Self {
            size,
            cell,
            origin: UVec2::new((size.x - board.x) / 2, HEADER).as_ivec2(),
            board,
        }
    }
}

/// Draws the pictures of one run.
pub struct Page {
    background: Canvas,
    origin: IVec2,
    room: Painter,
    lettering: Lettering,
}

impl Page {
    /// `shades` is the most steps that the ramp may have.
    pub fn new(
        level: &Level,
        placement: &Placement,
        palette: Palette,
        shades: Option<i32>,
        layout: Layout,
    ) -> Self {
        let scale = Scale::for_level(level);
        let mut lens = Lens::new(Medium::Picture, layout.cell as f32, palette, scale);
        lens.shades = shades;
        let mut background = Canvas::new(layout.size);
        background.block(IVec2::ZERO, layout.size, BACKDROP);
        glow(&mut background, layout, lens.wall());
        legend(&mut background, palette, scale);

        let mut lettering = Lettering::new(Weight::Bold);
        let name = level.draft().name.trim();
        let room = (layout.size.x - 2 * MARGIN) as f32;
        let size = TITLE_TEXT * room / lettering.width(name, TITLE_TEXT).max(room);
        let size = size.floor().max(18.0);
        let title = lettering.shortened(name, size, room);
        lettering.write(&mut background, &title, Vec2::new(INDENT, 48.0), size, TEXT);
        Self {
            background,
            origin: layout.origin,
            room: Painter::new(Plan::of_level(level, placement), lens),
            lettering,
        }
    }

    /// The picture at `tick`, with the outcome if the run ended there.
    pub fn draw(&mut self, warmth: &Warmth, tick: u32, outcome: Option<Outcome>) -> Canvas {
        let mut canvas = self.background.clone();
        self.room.draw(&mut canvas, self.origin, warmth, Vec::new());
        let (words, colour) = match outcome {
            None => ("Tick", MUTED),
            Some(Outcome::Won) => ("Won at tick", GOOD),
            Some(Outcome::Overheated) => ("Too warm at tick", BAD),
            Some(Outcome::TimedOut) => ("Out of time at tick", BAD),
        };
        let (caption, start) = (format!("{words} {tick}"), Vec2::new(INDENT, 74.0));
        (self.lettering).write(&mut canvas, &caption, start, CAPTION_TEXT, colour);
        canvas
    }
}

/// The cold outside the room, which fades away from a frame that is `wall` pixels thick.
fn glow(canvas: &mut Canvas, layout: Layout, wall: f32) {
    let (reach, half) = (GLOW + (wall / 2.0).floor(), layout.board.as_vec2() / 2.0);
    let corner = layout.origin - reach as i32;
    canvas.lay(corner, layout.board + 2 * reach as u32, |at| {
        let outside = beyond_box(at.as_vec2() + 0.5 - reach - half, half, 0.0) + 0.5;
        let nearness = ((reach - outside) / GLOW).clamp(0.0, 1.0);
        let Rgb(r, g, b) = BACKDROP.mix(FROST, 0.24 * nearness * nearness);
        [r, g, b, 255]
    });
}

fn legend(canvas: &mut Canvas, palette: Palette, scale: Scale) {
    let corner = UVec2::new((canvas.size().x - LEGEND.x) / 2, canvas.size().y - 34);
    canvas.lay(corner.as_ivec2(), LEGEND, |at| {
        let Rgb(r, g, b) = palette.tint(at.x as f32 / (LEGEND.x - 1) as f32);
        [r, g, b, 255]
    });
    let mut lettering = Lettering::new(Weight::Regular);
    let baseline = corner.as_vec2() + Vec2::Y * (LEGEND.y as f32 + LEGEND_TEXT * CAP_HEIGHT) / 2.0;
    let before = -8.0 - lettering.width("0°", LEGEND_TEXT);
    for (degrees, offset) in [(0, before), (scale.top(), LEGEND.x as f32 + 8.0)] {
        let start = baseline + Vec2::X * offset;
        lettering.write(canvas, &format!("{degrees}°"), start, LEGEND_TEXT, MUTED);
    }
}
