//! A whole picture: the house in its night, with a title, a caption and a legend.

use bevy::math::{IVec2, Rect, UVec2, Vec2};

use super::lettering::Lettering;
use super::painter::Painter;
use crate::level::Level;
use crate::picture::canvas::Canvas;
use crate::picture::colour::{BAD, CREAM, GOOD, INK, Rgb, SNOWCAP};
use crate::picture::font::CAP_HEIGHT;
use crate::picture::geometry::{extent, house};
use crate::picture::line::Route;
use crate::picture::scene::{Lens, Medium, Plan, Warmth};
use crate::picture::{Palette, Scale};
use crate::rules::{Outcome, Placement, Size};

/// The least night on either side of the house, above it and below it.
const SIDES: u32 = 48;
const HEADER: u32 = 84;
const FOOTER: u32 = 60;
const NARROWEST: u32 = 560;
/// Where the title and the caption start.
const INDENT: f32 = 28.0;
const TITLE_TEXT: f32 = 26.0;
const CAPTION_TEXT: f32 = 16.0;
const LEGEND_TEXT: f32 = 13.0;
const LEGEND: UVec2 = UVec2::new(200, 8);

/// The size of a picture, and where the board lies on it.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: UVec2,
    /// The side of a cell.
    pub cell: u32,
    pub origin: IVec2,
}

impl Layout {
    /// The largest cells, up to `largest_cell`, that keep the picture within `longest_side`.
    pub fn new(size: Size, longest_side: u32, largest_cell: u32) -> Self {
        let (house, spare) = (house(size).size(), UVec2::new(2 * SIDES, HEADER + FOOTER));
        let fitting = ((longest_side - spare).as_vec2() / house).min_element();
        let cell = (fitting as u32).clamp(1, largest_cell);
        // Where there is room, enough of the night for what stands in it.
        let night = (house.x * cell as f32) as u32 + 4 * cell.max(SIDES);
        let width = night.clamp(NARROWEST, longest_side);
        let whole = ((house * cell as f32).as_uvec2() + spare).max(UVec2::X * width);
        let round = whole - extent(size) * cell + UVec2::Y * (HEADER - FOOTER);
        Self {
            size: whole,
            cell,
            origin: round.as_ivec2() / 2,
        }
    }
}

/// Draws the pictures of one run.
pub struct Page {
    night: Canvas,
    origin: IVec2,
    room: Painter,
    title: (String, f32),
    palette: Palette,
    scale: Scale,
    lettering: Lettering,
}

impl Page {
    /// `steps` is how many the ramp has, if it is not to be smooth.
    pub fn new(
        level: &Level,
        placement: &Placement,
        palette: Palette,
        steps: Option<u8>,
        layout: Layout,
    ) -> Self {
        let scale = Scale::for_placement(level, placement);
        let mut lens = Lens::new(Medium::Picture, layout.cell as f32, palette, scale);
        lens.steps = steps;
        let mut room = Painter::new(Plan::of_level(level, placement), lens);
        let mut night = Canvas::new(layout.size);
        room.draw_night(&mut night, layout.origin);

        let lettering = Lettering::default();
        let (name, width) = (
            level.draft().name.trim(),
            layout.size.x as f32 - 2.0 * INDENT,
        );
        let size = TITLE_TEXT * width / lettering.width(name, TITLE_TEXT).max(width);
        let size = size.floor().max(18.0);
        Self {
            night,
            origin: layout.origin,
            room,
            title: (lettering.shortened(name, size, width), size),
            palette,
            scale,
            lettering,
        }
    }

    /// The picture at `tick`, with the outcome if the run ended there.
    pub fn draw(&mut self, warmth: &Warmth, tick: u32, outcome: Option<Outcome>) -> Canvas {
        let mut canvas = self.night.clone();
        self.room.draw(&mut canvas, self.origin, warmth, Vec::new());
        let (words, colour) = match outcome {
            None => ("Tick", SNOWCAP),
            Some(Outcome::Won) => ("Won at tick", GOOD),
            Some(Outcome::Overheated) => ("Too warm at tick", BAD),
            Some(Outcome::TimedOut) => ("Out of time at tick", BAD),
        };
        let caption = (format!("{words} {tick}"), CAPTION_TEXT);
        for ((text, size), baseline, ink) in [(&self.title, 40.0, CREAM), (&caption, 65.0, colour)]
        {
            (self.lettering).write(&mut canvas, text, Vec2::new(INDENT, baseline), *size, ink);
        }
        self.draw_legend(&mut canvas);
        canvas
    }

    fn draw_legend(&mut self, canvas: &mut Canvas) {
        let corner = UVec2::new((canvas.size().x - LEGEND.x) / 2, canvas.size().y - 30);
        let bar = Rect::from_corners(corner.as_vec2(), (corner + LEGEND).as_vec2());
        let ends = [0, self.scale.top()].map(|degrees| format!("{degrees}°"));
        let [low, high] = [0, 1].map(|end| self.lettering.width(&ends[end], LEGEND_TEXT) + 8.0);
        let plate = Rect::from_corners(bar.min - Vec2::X * low, bar.max + Vec2::X * high);
        Route::round(plate.inflate(10.0), 14.0).fill(canvas, INK);
        canvas.lay(corner.as_ivec2(), LEGEND, |at| {
            let Rgb(r, g, b) = self.palette.tint(at.x as f32 / (LEGEND.x - 1) as f32);
            Some([r, g, b, 255])
        });
        let baseline = bar.center().y + LEGEND_TEXT * CAP_HEIGHT / 2.0;
        for (text, x) in ends.iter().zip([plate.min.x, bar.max.x + 8.0]) {
            (self.lettering).write(canvas, text, Vec2::new(x, baseline), LEGEND_TEXT, CREAM);
        }
    }
}
