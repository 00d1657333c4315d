//! The room, its heat and the palette, as textures for the shader to read.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use crate::game::board::heat::Heat;
use crate::game::ui::raw_image;
use crate::picture::Palette;
use crate::picture::colour::Rgb;
use crate::rules::{Facing, Heater, Puzzle, Size, Tile};

pub fn heat(heat: &Heat, heaters: &[Heater], size: Size) -> Image {
    let mut texels = vec![0; size.area() * size_of::<[f32; 4]>()];
    let (cells, _) = texels.as_chunks_mut::<{ size_of::<[f32; 4]>() }>();
    for (index, (texel, &to)) in cells.iter_mut().zip(&heat.to).enumerate() {
        let from = heat.from.get(index).copied().unwrap_or(0.0);
        let driving = heat.before_mixing.get(index).copied().unwrap_or(0);
        *texel = bytemuck::cast([from, to as f32, driving as f32, 0.0]);
    }
    for heater in heaters.iter().filter(|heater| size.contains(heater.pos)) {
        cells[size.index(heater.pos)][3 * size_of::<f32>()..].copy_from_slice(&1_f32.to_ne_bytes());
    }
    raw_image(
        UVec2::new(size.cols.into(), size.rows.into()),
        texels,
        TextureFormat::Rgba32Float,
    )
}

pub fn plan(puzzle: &Puzzle) -> Image {
    let (size, openings) = (puzzle.board().size(), puzzle.openings());
    let stride = usize::from(size.cols) + 1;
    let mut posts = vec![[0_u8; 2]; stride * (usize::from(size.rows) + 1)];
    let arm = |facing: Facing| 1 << facing as u8;
    for (pos, tile) in puzzle.board().tiles() {
        let corner = usize::from(pos.row) * stride + usize::from(pos.col);
        posts[corner][1] = match tile {
            Tile::Solid => 1,
            Tile::Goal(_) => 2,
            Tile::Fixed(_) => 3,
            _ => 0,
        };
        // Each side runs clockwise round the cell, from one of these posts to the next.
        let round = [corner, corner + 1, corner + stride + 1, corner + stride];
        for (index, side) in Facing::ALL.into_iter().enumerate() {
            let inside_masonry = tile == Tile::Solid && size.step(pos, side).is_some();
            if openings.through(pos, side).is_none() && !inside_masonry {
                posts[round[index]][0] |= arm(side.clockwise());
                posts[round[(index + 1) % 4]][0] |= arm(side.clockwise().opposite());
            }
        }
    }
    let extent = UVec2::new(size.cols.into(), size.rows.into()) + 1;
    raw_image(extent, posts.into_flattened(), TextureFormat::Rg8Uint)
}

pub fn ramp(palette: Palette) -> Image {
    let shares = || (0..=u8::MAX).map(|step| f32::from(step) / 255.0);
    let tints = shares().map(|share| palette.tint(share));
    let inks = shares().map(|share| palette.ink(share));
    let texels = tints
        .chain(inks)
        .flat_map(|Rgb(red, green, blue)| [red, green, blue, 255]);
    raw_image(
        UVec2::new(256, 2),
        texels.collect(),
        TextureFormat::Rgba8Unorm,
    )
}
