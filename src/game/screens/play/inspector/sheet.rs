//! Lines on a picture of their own.

use bevy::prelude::*;
use resvg::tiny_skia::{self as skia, PathBuilder, Pixmap, Stroke, StrokeDash};

use crate::game::ui::rgba_image;

/// Points on it are in the interface's own pixels.
pub struct Sheet {
    pixmap: Pixmap,
    density: f32,
}

impl Sheet {
    pub fn new(size: Vec2, density: f32, ground: Color) -> Option<Self> {
        let pixels = (size * density).round().as_uvec2();
        let mut pixmap = Pixmap::new(pixels.x, pixels.y)?;
        pixmap.fill(skia_colour(ground));
        Some(Self { pixmap, density })
    }

    pub fn line(
        &mut self,
        points: impl IntoIterator<Item = Vec2>,
        colour: Color,
        width: f32,
        dashed: bool,
    ) {
        let mut path = PathBuilder::new();
        for Vec2 { x, y } in points {
            match path.is_empty() {
                true => path.move_to(x, y),
                false => path.line_to(x, y),
            }
        }
        let dash = StrokeDash::new(vec![4.0, 4.0], 0.0).filter(|_| dashed);
        let mut paint = skia::Paint::default();
        paint.set_color(skia_colour(colour));
        if let Some(path) = path.finish() {
            let stroke = Stroke {
                width,
                dash,
                line_join: skia::LineJoin::Bevel,
                ..default()
            };
            let scale = skia::Transform::from_scale(self.density, self.density);
            self.pixmap.stroke_path(&path, &paint, &stroke, scale, None);
        }
    }

    pub fn into_image(self) -> Image {
        let size = UVec2::new(self.pixmap.width(), self.pixmap.height());
        rgba_image(size, self.pixmap.take())
    }
}

fn skia_colour(colour: Color) -> skia::Color {
    let [red, green, blue, alpha] = colour.to_srgba().to_u8_array();
    skia::Color::from_rgba8(red, green, blue, alpha)
}
