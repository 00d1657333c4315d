//! The images of the scene's shapes, each made when it is first seen.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::game::ui::rgba_image;
use crate::picture::Press;
use crate::picture::scene::{Item, Shape};

/// Once this many pixels have been drawn, the images that nothing shows are dropped.
const PIXELS_BETWEEN_SWEEPS: u32 = 6_000_000;
/// What keeping any image costs, in the same terms.
const OVERHEAD: u32 = 3_000;

#[derive(Resource, Default)]
pub(super) struct Stamps {
    press: Press,
    /// By the size that was asked for, and then by shape: the image and its own size.
    made: HashMap<UVec2, HashMap<Shape, (Handle<Image>, UVec2)>>,
    pixels: u32,
}

impl Stamps {
    /// The image of `item` and its size, where a cell is `cell` physical pixels wide.
    pub fn get(
        &mut self,
        images: &mut Assets<Image>,
        item: &Item,
        cell: f32,
    ) -> (Handle<Image>, UVec2) {
        let wanted = item.resolution(cell);
        let of_size = self.made.entry(wanted).or_default();
        if let Some(made) = of_size.get(&item.shape) {
            return made.clone();
        }
        let canvas = self.press.stamp(&item.shape, wanted);
        let (size, rgba) = (canvas.size(), canvas.into_rgba());
        let made = (images.add(rgba_image(size, rgba)), size);
        of_size.insert(item.shape.clone(), made.clone());
        self.pixels += size.element_product() + OVERHEAD;
        made
    }

    /// Forgets what zooming and old numbers have left behind, once there is much of it.
    pub fn sweep(&mut self) {
        if self.pixels < PIXELS_BETWEEN_SWEEPS {
            return;
        }
        let is_shown =
            |it: &Handle<Image>| matches!(it, Handle::Strong(it) if Arc::strong_count(it) > 1);
        self.made.retain(|_, of_size| {
            of_size.retain(|_, (image, _)| is_shown(image));
            !of_size.is_empty()
        });
        (self.press, self.pixels) = default();
    }
}
