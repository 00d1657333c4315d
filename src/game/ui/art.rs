//! Pictures for the board and the panels, drawn on demand at the size they are shown.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use bevy::text::FontAtlasSet;

use crate::game::core::{Screen, Step};
use crate::picture::Art;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>();
    app.add_systems(
        Update,
        forget.run_if(state_changed::<Screen>).in_set(Step::Settle),
    );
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
        let side = side_for(pixels);
        let draw = || images.add(rgba_image(UVec2::splat(side), art.rasterise(side)));
        self.0.entry((art, side)).or_insert_with(draw).clone()
    }

    /// The same, if it has been drawn already.
    pub(super) fn drawn(&self, art: Art, pixels: f32) -> Option<Handle<Image>> {
        self.0.get(&(art, side_for(pixels))).cloned()
    }
}

/// Half-octave steps keep zooming from drawing every size, and need no mipmaps.
fn side_for(pixels: f32) -> u32 {
    let octaves = (pixels.max(8.0).log2() * 2.0).ceil() / 2.0;
    octaves.exp2().min(512.0).ceil() as u32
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
