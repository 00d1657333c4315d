//! The strip of digits from which the tilemap writes its numbers.

use ab_glyph::{Font, FontRef, PxScale, ScaleFont, point};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use crate::game::ui::raw_image;
use crate::picture::font;
use crate::picture::scene::DIGIT_WIDTH;

/// In the order that the shader counts them.
const GLYPHS: [char; 12] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '°', '+'];
/// The height of the strip as a share of the font size.
const HEIGHT: f32 = 0.95;

/// The size of one glyph's slot in the strip for a font of `pixels`.
pub fn slot(pixels: u32) -> UVec2 {
    (Vec2::new(DIGIT_WIDTH, HEIGHT) * pixels as f32)
        .round()
        .as_uvec2()
}

/// The strip for a font of `pixels`, drawn at exactly that size so that it needs no filtering.
pub fn strip(pixels: u32) -> Image {
    let slot = slot(pixels).max(UVec2::ONE);
    let size = slot * UVec2::new(GLYPHS.len() as u32, 1);
    let mut cover = vec![0; size.element_product() as usize];
    if let Ok(face) = FontRef::try_from_slice(font::BOLD) {
        let em = face.height_unscaled() / face.units_per_em().unwrap_or(1.0);
        let face = face.as_scaled(PxScale::from(pixels as f32 * em));
        for (index, character) in (0..).zip(GLYPHS) {
            let mut glyph = face.scaled_glyph(character);
            let spare = if character == '°' {
                0.0
            } else {
                slot.x as f32 - face.h_advance(glyph.id)
            };
            glyph.position = point(
                (index * slot.x) as f32 + spare / 2.0,
                (pixels as f32 * 0.85).round(),
            );
            let Some(outline) = face.outline_glyph(glyph) else {
                continue;
            };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, amount| {
                let at = UVec2::new(x, y) + Vec2::new(corner.x, corner.y).as_uvec2();
                if at.x / slot.x == index && at.y < size.y {
                    cover[(at.y * size.x + at.x) as usize] = (amount * 255.0) as u8;
                }
            });
        }
    }
    raw_image(size, cover, TextureFormat::R8Unorm)
}
