//! The floor: what every cell has, and so is described once and not listed, and the signs on it.

use std::f32::consts::PI;

use bevy::math::Vec2;

use super::plan::on;
use super::sketch::Sketch;
use super::{Layer, Lens, Medium, Warmth};
use crate::picture::colour::{FROST, Rgb, WHITE, Wash};
use crate::picture::geometry::{HEATER, NUMBER_INSET, NUMBER_TEXT, centre};
use crate::picture::{Palette, Scale, Sprite};
use crate::rules::Degrees;

/// The width of a digit that the shader writes, as a share of the font size.
pub const DIGIT_WIDTH: f32 = 0.64;
/// Numbers grow to this many logical pixels where the cell has room.
const COMFORTABLE_NUMBER: f32 = 11.0;
/// Numbers that would be smaller than this are left out.
const SMALLEST_NUMBER: f32 = 8.0;
/// A smaller cell has room for its number or for a piece, but not for both.
const SMALLEST_SHARED_CELL: f32 = 36.0;
/// The accent squared, because the plain one over the cold tint turns grey.
const WIND: Rgb = Rgb::hex(0xff7f1c);
/// The top of the ramp of wind.
const STRONGEST_WIND: Degrees = 15;

/// How to draw the tiles, bricks and walls. Lengths are in physical pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Floor {
    pub palette: Palette,
    /// Whether it is cold, and shows the wind that is to come.
    pub is_wind: bool,
    /// The degrees at the top of the ramp.
    pub top: Degrees,
    shades: Option<i32>,
    pub wall: f32,
    /// Whether the walls inside the frame are drawn. They would hide cells of a pixel or two.
    pub inner_walls: bool,
    /// The grout between two tiles. With none, bricks have no mortar either.
    pub gap: f32,
    /// The font size of the numbers, or 0. This and the rest are for the window's shader alone.
    pub font: u32,
    /// Whether a piece hides its cell's number.
    pub crowded: bool,
    /// Whether pieces are dots.
    pub dots: bool,
    /// Whether the arrows of mixing show, and how many cells they have drifted.
    pub arrows: Option<f32>,
    /// How far the frost has crept in from the frame, from 0 to 1.
    pub chill: f32,
}

impl Floor {
    pub(super) fn new(warmth: &Warmth, lens: Lens, animated: bool) -> Self {
        let (cell, activity) = (lens.cell * lens.density, warmth.activity);
        let pulse = (warmth.lag * PI).sin().max(0.0);
        let is_wind = warmth.forecast.is_some();
        let (top, chill) = match activity.cooling {
            _ if is_wind => (STRONGEST_WIND, 0.7),
            true if !activity.wind => (lens.scale.top(), 1.0),
            true => (lens.scale.top(), 0.55 + 0.2 * pulse),
            false => (lens.scale.top(), 0.3),
        };
        let drift = if animated { 0.03 * pulse } else { 0.0 };
        Self {
            palette: lens.palette,
            is_wind,
            top,
            shades: lens.shades.filter(|&shades| top > shades),
            wall: lens.wall(),
            inner_walls: lens.medium == Medium::Window || cell >= 3.0,
            gap: lens.gap(),
            font: number_font(warmth, lens).unwrap_or(0),
            crowded: lens.cell < SMALLEST_SHARED_CELL,
            dots: lens.shows_dots(),
            arrows: (activity.mixing && lens.medium.shows_arrows(lens.cell)).then_some(drift),
            chill,
        }
    }

    /// How far up the ramp a cell lies that is drawn at `degrees`.
    pub fn share(&self, degrees: f32) -> f32 {
        let share = Scale::new(self.top).share(degrees);
        let stepped = |shades: i32| (share * shades as f32).round() / shades as f32;
        self.shades.map_or(share, stepped)
    }

    pub fn tint(&self, share: f32) -> Rgb {
        if self.is_wind && share > 0.0 {
            (self.palette.tint(0.0)).mix(WIND, (0.08 + 0.45 * share).min(0.42))
        } else {
            self.palette.tint(share)
        }
    }

    /// The colour for text on that tint.
    pub fn ink(&self, share: f32) -> Rgb {
        self.palette.ink(if self.is_wind { 0.0 } else { share })
    }
}

/// The font size in physical pixels at which the longest number fits its cell and can be read.
fn number_font(warmth: &Warmth, lens: Lens) -> Option<u32> {
    // A number has two digits at least, and a sign that is narrower.
    let fitting = |digits: u32| {
        lens.cell * (1.0 - 1.5 * NUMBER_INSET) / ((digits.max(2) as f32 + 0.6) * DIGIT_WIDTH)
    };
    if lens.medium != Medium::Window || !lens.numbers || fitting(2) < SMALLEST_NUMBER {
        return None;
    }
    let highest = warmth.numbers().iter().copied().fold(1, Degrees::max);
    let size = (lens.cell * NUMBER_TEXT)
        .max((lens.cell / 5.0).clamp(SMALLEST_NUMBER + 1.0, COMFORTABLE_NUMBER))
        .min(fitting(highest.ilog10() + 1));
    (size >= SMALLEST_NUMBER).then_some((size * lens.density) as u32)
}

/// Sockets, floor that takes no heater and, before a run, the cold outer ring.
pub(super) fn draw_signs(sketch: &mut Sketch) {
    let (plan, warmth, lens) = (sketch.plan, sketch.warmth, sketch.lens);
    let placing = warmth.forecast.is_some();
    let faded = lens.medium == Medium::Window && !placing;
    for &(pos, sign) in lens.near(&plan.signs, 0.0) {
        let sign = sketch.put(sign, centre(pos), HEATER, Layer::Floor);
        sign.tint(Wash(WHITE, if faded { 0.3 } else { 1.0 }));
    }

    let cooling_alone = warmth.activity.cooling && !warmth.activity.wind;
    if !placing && !cooling_alone {
        return;
    }
    let cells = lens.cells(plan.size());
    for pos in cells.filter(|&pos| !plan.openings.is_solid(pos) && plan.size().on_rim(pos)) {
        // A goal's tag lies along the bottom of its cell.
        let corner =
            on(&plan.goals, pos).map_or(Vec2::new(-0.34, 0.34), |_| Vec2::new(-0.37, 0.12));
        let flake = sketch.put(Sprite::Frost, centre(pos) + corner, 0.13, Layer::Wash);
        flake.tint(Wash(FROST, if cooling_alone { 0.95 } else { 0.45 }));
    }
}
