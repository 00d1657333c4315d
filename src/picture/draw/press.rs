//! Makes the image of a shape. The window and the painter both stamp these, so they cannot differ.

use std::collections::HashMap;

use bevy::math::{Rect, UVec2, Vec2};

use super::lettering::Lettering;
use crate::picture::canvas::Canvas;
use crate::picture::colour::{Rgb, WHITE};
use crate::picture::font::CAP_HEIGHT;
use crate::picture::line::Route;
use crate::picture::scene::{Backing, Shape, Words};

/// The width of a halo, as a share of the font size.
const HALO: f32 = 0.115;
/// The width of a plate's rim, as a share of its height.
const RIM: f32 = 0.063;

#[derive(Default)]
pub struct Press {
    lettering: Lettering,
    /// Blank plates, by their size, fill and rim. A reading changes every tick, and its plate seldom.
    plates: HashMap<(UVec2, Rgb, Rgb), Canvas>,
}

impl Press {
    /// `shape` over an image of `size`. Words take that as their font, and are as large as they come.
    pub fn stamp(&mut self, shape: &Shape, size: UVec2) -> Canvas {
        let filled = |percent: u8| {
            let (mut canvas, size) = (Canvas::new(size), size.as_vec2());
            let radius = size.min_element() * f32::from(percent) / 100.0;
            Route::round(Rect::from_corners(Vec2::ZERO, size), radius).fill(&mut canvas, WHITE);
            canvas
        };
        match shape {
            Shape::Sprite(sprite) => sprite.draw(size),
            Shape::Block => filled(0),
            Shape::Rounded(percent) => filled(*percent),
            Shape::Line(line) => line.draw(size),
            Shape::Words(words) => self.write(words, size.y as f32),
        }
    }

    fn write(&mut self, words: &Words, font: f32) -> Canvas {
        let ([height, padding], width) = (Words::PLATE, words.width());
        let size = (Vec2::new((width + padding).max(height), height) * font).round();
        let mut canvas = match words.backing {
            Backing::Plate { fill, rim } => {
                let known = self.plates.entry((size.as_uvec2(), fill, rim));
                known.or_insert_with(|| plate(size, fill, rim)).clone()
            }
            Backing::Bare | Backing::Halo(_) => Canvas::new(size.as_uvec2()),
        };
        let start = (size + Vec2::new(-width, CAP_HEIGHT) * font) / 2.0;
        (self.lettering).write(&mut canvas, &words.text, start, font, words.ink);
        match words.backing {
            Backing::Halo(halo) => canvas.outlined(halo, (HALO * font).max(1.5)),
            Backing::Bare | Backing::Plate { .. } => canvas,
        }
    }
}

fn plate(size: Vec2, fill: Rgb, rim: Rgb) -> Canvas {
    let (mut canvas, plate) = (
        Canvas::new(size.as_uvec2()),
        Rect::from_corners(Vec2::ZERO, size),
    );
    Route::round(plate, size.y).fill(&mut canvas, rim);
    Route::round(plate.inflate(-(RIM * size.y).max(1.0)), size.y).fill(&mut canvas, fill);
    canvas
}
