//! Lines of text, from glyphs that are rasterised once.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, GlyphId, point};
use bevy::math::{IVec2, UVec2, Vec2};

use super::Canvas;
use crate::picture::colour::{WHITE, Wash};
use crate::picture::font;

/// Glyphs are placed to this fraction of a pixel, or small text would be unevenly spaced.
const SUBPIXELS: f32 = 4.0;

/// One weight of the typeface.
pub struct Lettering {
    font: FontRef<'static>,
    /// By glyph, the bits of its size, and its subpixel. Spaces have no mask.
    glyphs: HashMap<(GlyphId, u32, u8), Option<Inked>>,
}

struct Inked {
    mask: Canvas,
    offset: IVec2,
}

impl Lettering {
    pub fn regular() -> Self {
        Self::new(font::faces()[0])
    }

    pub fn bold() -> Self {
        Self::new(font::faces()[1])
    }

    fn new(file: &'static [u8]) -> Self {
        let font = FontRef::try_from_slice(file).expect("the built-in fonts are sound");
        Self {
            font,
            glyphs: HashMap::new(),
        }
    }

    fn em(&self) -> f32 {
        self.font.units_per_em().unwrap_or(1000.0)
    }

    fn advance(&self, glyph: GlyphId, size: f32) -> f32 {
        self.font.h_advance_unscaled(glyph) * size / self.em()
    }

    /// A line break or a tab in a title is a space. What the font lacks is a question mark.
    fn glyph(&self, c: char) -> GlyphId {
        match self.font.glyph_id(c) {
            _ if c.is_control() || c.is_whitespace() => self.font.glyph_id(' '),
            GlyphId(0) => self.font.glyph_id('?'),
            glyph => glyph,
        }
    }

    /// The width of `text` in pixels.
    pub fn width(&self, text: &str, size: f32) -> f32 {
        text.chars()
            .map(|c| self.advance(self.glyph(c), size))
            .sum()
    }

    /// `text`, cut short with an ellipsis if it is wider than `room`.
    pub fn shortened(&self, text: &str, size: f32, room: f32) -> String {
        if self.width(text, size) <= room {
            return text.to_owned();
        }
        let mut left = room - self.width("…", size);
        let fits = |&c: &char| {
            left -= self.advance(self.glyph(c), size);
            left >= 0.0
        };
        let kept: String = text.chars().take_while(fits).collect();
        format!("{}…", kept.trim_end())
    }

    /// Writes `text` from the left end of its baseline.
    pub fn write(
        &mut self,
        canvas: &mut Canvas,
        text: &str,
        Vec2 { mut x, y }: Vec2,
        size: f32,
        colour: impl Into<Wash> + Copy,
    ) {
        let scale = size * self.font.height_unscaled() / self.em();
        for c in text.chars() {
            let glyph = self.glyph(c);
            let subpixel = ((x - x.floor()) * SUBPIXELS) as u8;
            let inked = self
                .glyphs
                .entry((glyph, size.to_bits(), subpixel))
                .or_insert_with(|| ink(&self.font, glyph, scale, f32::from(subpixel) / SUBPIXELS));
            if let Some(Inked { mask, offset }) = inked {
                let corner = Vec2::new(x.floor(), y.round()).as_ivec2() + *offset;
                canvas.paste(mask, corner, colour);
            }
            x += self.advance(glyph, size);
        }
    }
}

fn ink(font: &FontRef, glyph: GlyphId, scale: f32, shift: f32) -> Option<Inked> {
    let outline = font.outline_glyph(glyph.with_scale_and_position(scale, point(shift, 0.0)))?;
    let bounds = outline.px_bounds();
    let mut mask = Canvas::new(Vec2::new(bounds.width(), bounds.height()).as_uvec2());
    outline.draw(|x, y, cover| {
        mask.lay(UVec2::new(x, y).as_ivec2(), UVec2::ONE, |_| {
            [(cover * 255.0).round() as u8; 4]
        });
    });
    let offset = Vec2::new(bounds.min.x, bounds.min.y).as_ivec2();
    Some(Inked { mask, offset })
}

/// The coverage of `glyphs` in the bold weight at `size` pixels, side by side. Each is in the middle
/// of its slot, but a degree sign hugs what it follows.
pub fn glyph_strip(glyphs: &[&str], size: f32, slot: UVec2) -> Vec<u8> {
    let mut lettering = Lettering::bold();
    let mut strip = Canvas::new(slot * UVec2::new(glyphs.len() as u32, 1));
    for (index, &glyph) in (0..).zip(glyphs) {
        let spare = slot.x as f32 - lettering.width(glyph, size);
        let indent = if glyph == "°" { 0.0 } else { spare / 2.0 };
        let start = Vec2::new((index * slot.x) as f32 + indent.max(0.0), size * 0.85);
        lettering.write(&mut strip, glyph, start, size, WHITE);
    }
    strip.pixels().iter().map(|pixel| pixel[3]).collect()
}
