//! Pictures for the panels, drawn on demand at the size they are shown.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use bevy::text::FontAtlasSet;

use super::drawing::Drawing;
use crate::game::core::{Screen, Step};
use crate::picture::Sprite;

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

/// Anything that can be drawn at any size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Figure {
    Art(Sprite),
    Drawing(Drawing),
}

impl Figure {
    /// The height at which it is drawn, to be shown `pixels` high.
    pub(super) fn height_for(self, pixels: f32) -> u32 {
        match self {
            Self::Art(_) => side_for(pixels).min(512),
            // An icon's lines are crisp only at its exact size.
            Self::Drawing(_) if pixels <= 96.0 => pixels.round().max(1.0) as u32,
            Self::Drawing(_) => side_for(pixels).min(512),
        }
    }
}

/// The art drawn so far on this screen.
#[derive(Resource, Default)]
pub struct Gallery(HashMap<(Figure, u32), Handle<Image>>);

impl Gallery {
    pub(super) fn draw(
        &mut self,
        images: &mut Assets<Image>,
        figure: Figure,
        pixels: f32,
    ) -> Handle<Image> {
        let height = figure.height_for(pixels);
        let draw = || {
            let (size, rgba) = match figure {
                Figure::Art(art) => (UVec2::splat(height), art.rasterise(height)),
                Figure::Drawing(it) => (it.rasterise(height)).expect("a test parses every drawing"),
            };
            images.add(rgba_image(size, rgba))
        };
        self.0.entry((figure, height)).or_insert_with(draw).clone()
    }

    /// The same, if it has been drawn already.
    pub(super) fn drawn(&self, figure: Figure, pixels: f32) -> Option<Handle<Image>> {
        self.0.get(&(figure, figure.height_for(pixels))).cloned()
    }
}

/// Half-octave steps keep zooming from drawing every size, and need no mipmaps.
fn side_for(pixels: f32) -> u32 {
    let octaves = (pixels.max(8.0).log2() * 2.0).ceil() / 2.0;
    octaves.exp2().ceil() as u32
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
