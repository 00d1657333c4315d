//! A scene's plan, warmth and ramp, as the textures that `assets/shaders/board.wgsl` describes.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use crate::game::ui::raw_image;
use crate::picture::colour::Rgb;
use crate::picture::geometry::extent;
use crate::picture::glyph_strip;
use crate::picture::scene::{DIGIT_WIDTH, Floor, Plan, Warmth};
use crate::rules::{Facing, Size};

const BRICKS: u8 = 16;
const PIECE: u8 = 32;

pub fn heat(warmth: &Warmth, size: Size) -> Image {
    let bytes = size.area() * size_of::<u32>();
    let boards = [
        bytemuck::cast_slice(&warmth.from),
        bytemuck::cast_slice(warmth.numbers()),
        bytemuck::cast_slice(&warmth.before_mixing),
    ];
    let mut texels = Vec::with_capacity(boards.len() * bytes);
    for (count, board) in (1..).zip(boards) {
        texels.extend_from_slice(board);
        texels.resize(count * bytes, 0);
    }
    raw_image(extent(size) * uvec2(1, 3), texels, TextureFormat::R32Uint)
}

pub fn plan(plan: &Plan) -> Image {
    let grid = Size::new(plan.size().rows + 1, plan.size().cols + 1);
    let mut posts = vec![[0_u8; 4]; grid.area()];
    for (pos, Rgb(red, green, blue)) in plan.dots() {
        posts[grid.index(pos)] = [PIECE, red, green, blue];
    }
    for pos in plan.bricks() {
        posts[grid.index(pos)][0] |= BRICKS;
    }
    for [from, to] in plan.frame().chain(plan.walls()) {
        let along = [Facing::Down, Facing::Right][usize::from(from.row == to.row)];
        posts[grid.index(from)][0] |= 1 << along as u8;
        posts[grid.index(to)][0] |= 1 << along.opposite() as u8;
    }
    let texels = posts.into_flattened();
    raw_image(extent(grid), texels, TextureFormat::Rgba8Uint)
}

pub fn ramp(floor: &Floor) -> Image {
    let shares = || (0..=u8::MAX).map(|step| f32::from(step) / 255.0);
    let tints = shares().map(|share| floor.tint(share));
    let colours = tints.chain(shares().map(|share| floor.ink(share)));
    let texels = colours.flat_map(|Rgb(red, green, blue)| [red, green, blue, 255]);
    raw_image(uvec2(256, 2), texels.collect(), TextureFormat::Rgba8Unorm)
}

/// The size of one glyph's slot in the strip of digits, for a font of `pixels`.
pub fn digit_slot(pixels: u32) -> UVec2 {
    (vec2(DIGIT_WIDTH, 0.95) * pixels as f32).round().as_uvec2()
}

/// That strip, drawn at exactly that size so that it needs no filtering.
pub fn digits(pixels: u32) -> Image {
    const GLYPHS: [&str; 12] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "°", "+"];
    let slot = digit_slot(pixels).max(UVec2::ONE);
    let cover = glyph_strip(&GLYPHS, pixels as f32, slot);
    raw_image(slot * uvec2(12, 1), cover, TextureFormat::R8Unorm)
}
