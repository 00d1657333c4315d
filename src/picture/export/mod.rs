//! A run as a PNG of its last board or a looping GIF.

mod film;
mod inks;
mod reel;

use std::io::{self, ErrorKind, Write};

use bevy::tasks::block_on;
use bevy::tasks::futures_lite::future::yield_now;

use crate::level::Level;
use crate::picture::Palette;
use crate::picture::draw::{Layout, Page};
use crate::picture::scene::Warmth;
use crate::rules::Placement;
use crate::sim::Simulation;
use film::{Film, Shot};
use reel::Reel;

/// The most pixels along either side of a PNG.
pub const PNG_SIDE: u32 = 2240;
/// The most pixels along either side of a GIF.
pub const GIF_SIDE: u32 = 1050;
/// The most frames in a GIF.
pub const GIF_FRAMES: usize = 80;
/// The steps in a GIF's ramp. With finer ones every pixel would change in every frame.
const GIF_STEPS: u8 = 24;
/// The widest that a cell is drawn in each.
const PNG_CELL: u32 = 112;
const GIF_CELL: u32 = 76;

/// A run to draw.
///
/// Its writers call `progress` with the share done, from 0 to 1. If that answers `false` they stop
/// with [`ErrorKind::Interrupted`].
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    /// The room.
    pub level: &'a Level,
    /// The player's pieces.
    pub placement: Placement,
    /// The colours of heat.
    pub palette: Palette,
    /// The tick to stop at, if the run lasts that long.
    pub ticks: Option<u32>,
}

impl Scene<'_> {
    /// Writes the last board as a PNG.
    pub fn write_png(
        &self,
        out: impl Write,
        mut progress: impl FnMut(f32) -> bool,
    ) -> io::Result<()> {
        let layout = Layout::new(self.level.puzzle().board().size(), PNG_SIDE, PNG_CELL);
        let film = block_on(self.shoot(2, |share| carry_on(progress(share * 0.95))))?;
        let Shot(tick, warmth) = &film.shots[film.shots.len() - 1];
        let mut page = Page::new(self.level, &self.placement, self.palette, None, layout);
        let canvas = page.draw(warmth, *tick, film.outcome);
        let pixels = canvas.pixels().iter();
        let rgb: Vec<u8> = pixels.flat_map(|&[r, g, b, _]| [r, g, b]).collect();

        let mut encoder = png::Encoder::new(out, layout.size.x, layout.size.y);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgb)?;
        writer.finish()?;
        carry_on(progress(1.0))
    }

    /// Writes the whole run as a GIF that loops.
    pub fn write_gif(&self, out: impl Write, progress: impl FnMut(f32) -> bool) -> io::Result<()> {
        block_on(self.write_gif_in_steps(out, progress))
    }

    /// The same, one tick or one frame each time that it is polled. It never waits for anything,
    /// so a caller with no thread to spare can spread it over frames of its own.
    pub async fn write_gif_in_steps(
        &self,
        out: impl Write,
        mut progress: impl FnMut(f32) -> bool,
    ) -> io::Result<()> {
        let size = self.level.puzzle().board().size();
        let layout = Layout::new(size, GIF_SIDE, GIF_CELL);
        // A cell's tick costs about as much as a frame's pixel.
        let running = size.area() as f32 * self.last_tick() as f32;
        let drawing = layout.size.element_product() as f32 * GIF_FRAMES as f32;
        let split = running / (running + drawing);
        let report = |share| carry_on(progress(share * split));
        let film = self.shoot(GIF_FRAMES, report).await?;

        let mut page = Page::new(
            self.level,
            &self.placement,
            self.palette,
            Some(GIF_STEPS),
            layout,
        );
        let mut reel = Reel::new(out, layout.size)?;
        let steps = film.shots.len() - 1;
        let Pace { glides, delay } = Pace::for_steps(steps);
        reel.add(page.draw(&film.shots[0].1, 0, None), OPENING_DELAY)?;
        let pairs = film.shots.iter().zip(&film.shots[1..]);
        let frames = pairs.flat_map(|pair| (1..=glides).map(move |glide| (pair, glide)));
        for (beat, ((Shot(_, from), Shot(tick, to)), glide)) in (1..).zip(frames) {
            let warmth = Warmth {
                from: from.cells.iter().map(|&degrees| degrees as f32).collect(),
                lag: 1.0 - glide as f32 / glides as f32,
                clock: beat as f32 * f32::from(delay) / 100.0,
                ..to.clone()
            };
            let is_last = beat == steps * glides;
            let canvas = page.draw(&warmth, *tick, film.outcome.filter(|_| is_last));
            reel.add(canvas, if is_last { CLOSING_DELAY } else { delay })?;
            let drawn = beat as f32 / (steps * glides) as f32;
            carry_on(progress(1.0 - (1.0 - split) * (1.0 - drawn)))?;
            yield_now().await;
        }
        reel.finish()
    }

    async fn shoot(
        &self,
        most: usize,
        progress: impl FnMut(f32) -> io::Result<()>,
    ) -> io::Result<Film> {
        let room = Simulation::placed(self.level.puzzle(), &self.placement);
        Film::shoot(room, self.last_tick(), most, progress).await
    }

    fn last_tick(&self) -> u32 {
        self.ticks
            .unwrap_or(u32::MAX)
            .min(self.level.puzzle().deadline())
    }
}

/// Hundredths of a second on the cold room, and on the end.
const OPENING_DELAY: u16 = 80;
const CLOSING_DELAY: u16 = 250;

/// How a GIF moves from one kept tick to the next.
struct Pace {
    /// The frames over which the colours glide.
    glides: usize,
    /// Hundredths of a second to each.
    delay: u16,
}

impl Pace {
    /// A short run lingers over each tick, and a long one is over in about ten seconds.
    fn for_steps(steps: usize) -> Self {
        let glides = (24 / steps.max(1)).clamp(1, 3);
        let delay = (800 / (steps * glides).max(1)).clamp(8, 42 / glides.max(2));
        Self {
            glides,
            delay: delay as u16,
        }
    }
}

fn carry_on(wanted: bool) -> io::Result<()> {
    if wanted {
        Ok(())
    } else {
        Err(io::Error::new(ErrorKind::Interrupted, "cancelled"))
    }
}
