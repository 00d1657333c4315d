//! Pictures for the board and the panels, drawn on demand at the size they are shown.

use std::collections::HashMap;
use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use bevy::text::FontAtlasSet;

use crate::game::core::{Screen, Step};
use crate::picture::{Sprite, geometry};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>();
    app.add_systems(
        Update,
        forget.run_if(state_changed::<Screen>).in_set(Step::Settle),
    );
}

/// A square picture. The plain shapes are white, to be tinted.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Art {
    /// One of the drawings in `assets/art`.
    Sprite(Sprite),
    /// A filled circle.
    Disc,
    /// This many [`Art::ARC_STEPS`] of a goal's ring, clockwise from the bottom.
    Arc(u8),
    /// A filled tile.
    Tile,
    /// A tile's outline.
    Outline,
    /// A bar with round ends across the middle, this many quarters as wide as it is high.
    Pill(u8),
}

impl Art {
    /// The steps in a whole ring.
    pub const ARC_STEPS: u8 = 40;

    fn rasterise(self, side: u32) -> Vec<u8> {
        let rounded = |at: Vec2, half: Vec2, radius: f32| {
            let corner = at.abs() - half + radius;
            corner.max(Vec2::ZERO).length() + corner.max_element().min(0.0) - radius
        };
        let tile = move |at| rounded(at, Vec2::splat(0.5), geometry::CORNER);
        match self {
            Self::Sprite(sprite) => sprite.rasterise(side),
            Self::Disc => fill(side, |at| at.length() - 0.5),
            Self::Tile => fill(side, tile),
            Self::Outline => fill(side, |at| (tile(at) + 0.016).abs() - 0.016),
            Self::Pill(quarters) => {
                let radius = 2.0 / f32::from(quarters.max(4));
                fill(side, |at| rounded(at, Vec2::new(0.5, radius), radius))
            }
            Self::Arc(steps) => {
                let half_width = geometry::GOAL_RING_WIDTH / geometry::GOAL_RING / 4.0;
                let sweep = TAU * f32::from(steps) / f32::from(Self::ARC_STEPS);
                fill(side, |at| {
                    let angle = f32::atan2(-at.x, at.y).rem_euclid(TAU).min(sweep);
                    let nearest = Vec2::new(-angle.sin(), angle.cos()) * (0.5 - half_width);
                    at.distance(nearest) - half_width
                })
            }
        }
    }
}

/// White wherever `distance` is negative, over the square from −0.5 to 0.5.
fn fill(side: u32, distance: impl Fn(Vec2) -> f32) -> Vec<u8> {
    let size = side as f32;
    let pixel = |index: u32| {
        let at = (UVec2::new(index % side, index / side).as_vec2() + 0.5) / size - 0.5;
        let cover = (0.5 - distance(at) * size).clamp(0.0, 1.0);
        [255, 255, 255, (cover * 255.0) as u8]
    };
    (0..side * side).flat_map(pixel).collect()
}

/// An image of `size` pixels holding `data`.
pub fn raw_image(size: UVec2, data: Vec<u8>, format: TextureFormat) -> Image {
    let extent = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    Image::new(extent, TextureDimension::D2, data, format, default())
}

/// An image of `size` pixels from straight-alpha sRGB bytes.
pub fn rgba_image(size: UVec2, data: Vec<u8>) -> Image {
    raw_image(size, data, TextureFormat::Rgba8UnormSrgb)
}

/// The art drawn so far on this screen.
#[derive(Resource, Default)]
pub struct Gallery(HashMap<(Art, u32), Handle<Image>>);

impl Gallery {
    /// `art`, sharp at `pixels` across.
    pub fn get(&mut self, images: &mut Assets<Image>, art: Art, pixels: f32) -> Handle<Image> {
        // Half-octave steps keep zooming from drawing every size, and need no mipmaps.
        let side = ((pixels.max(8.0).log2() * 2.0).ceil() / 2.0)
            .exp2()
            .min(512.0)
            .ceil() as u32;
        let draw = || images.add(rgba_image(UVec2::splat(side), art.rasterise(side)));
        self.0.entry((art, side)).or_insert_with(draw).clone()
    }
}

/// Zooming and resizing leave pictures and glyphs behind in every size that they passed through.
fn forget(
    mut gallery: ResMut<Gallery>,
    mut glyphs: ResMut<FontAtlasSet>,
    mut fonts: Query<&mut TextFont>,
) {
    gallery.0.clear();
    glyphs.clear();
    fonts.iter_mut().for_each(|mut font| font.set_changed());
}
