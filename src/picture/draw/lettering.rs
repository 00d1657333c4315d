//! Lines of text, from glyphs that are rasterised once.

use std::collections::HashMap;

use bevy::math::{IVec2, UVec2, Vec2};
use parley::{PositionedLayoutItem, Run};
use swash::FontRef;
use swash::scale::image::Content;
use swash::scale::{Render, ScaleContext, Source, StrikeWith};
use swash::zeno::Vector;
use unicode_segmentation::UnicodeSegmentation;

use crate::picture::canvas::{Canvas, times};
use crate::picture::colour::{WHITE, Wash};
use crate::picture::font::shape;

/// Glyphs are placed to this fraction of a pixel, or small text would be unevenly spaced.
const SUBPIXELS: f32 = 4.0;

/// Writes in the bold weight.
#[derive(Default)]
pub struct Lettering {
    scaler: ScaleContext,
    /// A glyph that its font cannot draw has no image.
    glyphs: HashMap<Impression, Option<Inked>>,
}

/// All that decides a glyph's pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Impression {
    /// The font's file, and its place among the fonts there.
    font: (u64, u32),
    glyph: u32,
    size_bits: u32,
    subpixel: u8,
}

struct Inked {
    image: Canvas,
    offset: IVec2,
    /// An emoji has its own colours, and takes no ink.
    is_coloured: bool,
}

impl Lettering {
    /// The width of `text` in pixels.
    pub fn width(&self, text: &str, size: f32) -> f32 {
        shape(text).full_width() * size
    }

    /// `text`, cut short with an ellipsis if it is wider than `room`.
    pub fn shortened(&self, text: &str, size: f32, room: f32) -> String {
        if self.width(text, size) <= room {
            return text.to_owned();
        }
        let cut = |end: usize| format!("{}…", text[..end].trim_end());
        let ends: Vec<_> = text.grapheme_indices(true).map(|(end, _)| end).collect();
        let fitting = ends.partition_point(|&end| self.width(&cut(end), size) <= room);
        cut(ends[..fitting].last().copied().unwrap_or(0))
    }

    /// Writes `text` from the left end of its baseline.
    pub fn write(
        &mut self,
        canvas: &mut Canvas,
        text: &str,
        start: Vec2,
        size: f32,
        ink: impl Into<Wash> + Copy,
    ) {
        for item in shape(text).lines().flat_map(|line| line.items()) {
            let PositionedLayoutItem::GlyphRun(glyphs) = item else {
                continue;
            };
            let run = glyphs.run();
            for glyph in glyphs.positioned_glyphs() {
                let at = start + Vec2::new(glyph.x, glyph.y - glyphs.baseline()) * size;
                let impression = Impression {
                    font: (run.font().data.id(), run.font().index),
                    glyph: glyph.id,
                    size_bits: size.to_bits(),
                    subpixel: ((at.x - at.x.floor()) * SUBPIXELS) as u8,
                };
                let inked = || rasterise(&mut self.scaler, run, impression);
                if let Some(inked) = self.glyphs.entry(impression).or_insert_with(inked) {
                    let corner = Vec2::new(at.x.floor(), at.y.round()).as_ivec2() + inked.offset;
                    let tint = if inked.is_coloured {
                        WHITE.into()
                    } else {
                        ink.into()
                    };
                    canvas.paste(&inked.image, corner, tint);
                }
            }
        }
    }
}

fn rasterise(scaler: &mut ScaleContext, run: &Run<[u8; 4]>, wanted: Impression) -> Option<Inked> {
    let font = FontRef::from_index(run.font().data.data(), wanted.font.1 as usize)?;
    let mut scaler = (scaler.builder_with_id(font, [wanted.font.0, wanted.font.1.into()]))
        .size(f32::from_bits(wanted.size_bits))
        .normalized_coords(run.normalized_coords())
        .build();
    let sources = [
        Source::ColorOutline(0),
        Source::ColorBitmap(StrikeWith::BestFit),
        Source::Outline,
    ];
    let glyph = Render::new(&sources)
        .offset(Vector::new(f32::from(wanted.subpixel) / SUBPIXELS, 0.0))
        .render(&mut scaler, wanted.glyph.try_into().ok()?)?;
    let size = UVec2::new(glyph.placement.width, glyph.placement.height);
    let (mut image, is_coloured) = (Canvas::new(size), glyph.content != Content::Mask);
    image.lay(IVec2::ZERO, size, |at| {
        let index = (at.y * size.x + at.x) as usize;
        if !is_coloured {
            return Some([*glyph.data.get(index)?; 4]);
        }
        let [r, g, b, alpha] = *glyph.data.as_chunks().0.get(index)?;
        Some([r, g, b, 255].map(|channel| times(channel, alpha)))
    });
    Some(Inked {
        image,
        offset: IVec2::new(glyph.placement.left, -glyph.placement.top),
        is_coloured,
    })
}
