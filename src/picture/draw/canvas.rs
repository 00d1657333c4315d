//! Pixels, and the few shapes that a board is made of.

use std::f32::consts::TAU;

use resvg::tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint,
    Stroke, Transform,
};

use crate::picture::Sprite;
use crate::picture::colour::Rgb;

/// An image with premultiplied alpha. Whatever falls off it is ignored.
#[derive(Clone)]
pub struct Canvas(Pixmap);

/// A colour with an opacity from 0 to 1.
#[derive(Clone, Copy)]
pub struct Wash(pub Rgb, pub f32);

impl From<Rgb> for Wash {
    fn from(colour: Rgb) -> Self {
        Self(colour, 1.0)
    }
}

impl Wash {
    fn paint(self) -> Paint<'static> {
        let Self(Rgb(r, g, b), opacity) = self;
        let mut paint = Paint::default();
        paint.set_color_rgba8(r, g, b, (opacity * 255.0).round() as u8);
        paint
    }
}

impl Canvas {
    /// A transparent image, at least one pixel each way.
    pub fn new(width: u32, height: u32) -> Self {
        Self(Pixmap::new(width.max(1), height.max(1)).expect("pictures are far below 2 GiB"))
    }

    pub fn width(&self) -> u32 {
        self.0.width()
    }

    pub fn height(&self) -> u32 {
        self.0.height()
    }

    /// The pixels, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.0.data().as_chunks().0
    }

    /// The pixels with straight alpha.
    pub fn into_rgba(self) -> Vec<u8> {
        self.0.take_demultiplied()
    }

    /// Fills whole pixels.
    pub fn block(&mut self, corner: [i32; 2], size: [u32; 2], colour: Rgb) {
        self.lay(corner, size, |_| [colour.0, colour.1, colour.2, 255]);
    }

    /// Paints `wash` through the alpha of `mask`.
    pub fn stencil(&mut self, mask: &Self, corner: [i32; 2], wash: impl Into<Wash>) {
        let Wash(Rgb(r, g, b), opacity) = wash.into();
        let ink = [r, g, b, 255].map(|channel| times(channel, (opacity * 255.0) as u8));
        let pixels = mask.pixels();
        self.lay(corner, [mask.width(), mask.height()], |at| {
            match pixels[at][3] {
                0 => [0; 4],
                255 => ink,
                cover => ink.map(|channel| times(channel, cover)),
            }
        });
    }

    /// Lays `image` on top, pixel for pixel.
    pub fn paste(&mut self, image: &Self, corner: [i32; 2]) {
        let pixels = image.pixels();
        self.lay(corner, [image.width(), image.height()], |at| pixels[at]);
    }

    /// The corner that puts this image's middle on `centre`.
    pub fn around(&self, [x, y]: [f32; 2]) -> [i32; 2] {
        [
            x - self.width() as f32 / 2.0,
            y - self.height() as f32 / 2.0,
        ]
        .map(|v| v.round() as i32)
    }

    /// Lays the pixels of a box on top. A board has up to 65,536 of these, too many to send
    /// through the path rasteriser for every frame.
    pub fn lay(&mut self, [x, y]: [i32; 2], size: [u32; 2], source: impl Fn(usize) -> [u8; 4]) {
        let [wide, high] = size.map(|side| side as i32);
        let (width, height) = (self.width() as i32, self.height() as i32);
        let pixels = self.0.data_mut().as_chunks_mut::<4>().0;
        for row in y.max(0)..(y + high).min(height) {
            for col in x.max(0)..(x + wide).min(width) {
                let under = &mut pixels[(row * width + col) as usize];
                match source(((row - y) * wide + col - x) as usize) {
                    [.., 0] => {}
                    over @ [.., 255] => *under = over,
                    over => {
                        *under = std::array::from_fn(|i| over[i] + times(under[i], 255 - over[3]));
                    }
                }
            }
        }
    }

    /// Lays `image` in the middle, resized by `zoom`.
    pub fn paste_zoomed(&mut self, image: &Self, zoom: f32) {
        let margin = |outer: u32, inner: u32| ((outer as f32 - inner as f32 * zoom) / 2.0).floor();
        let place = Transform::from_scale(zoom, zoom).post_translate(
            margin(self.width(), image.width()),
            margin(self.height(), image.height()),
        );
        let paint = PixmapPaint {
            quality: FilterQuality::Bilinear,
            ..PixmapPaint::default()
        };
        self.0
            .draw_pixmap(0, 0, image.0.as_ref(), &paint, place, None);
    }

    /// Draws `sprite` about `centre`, turned clockwise by `degrees`. A goal's picture needs a
    /// canvas of its own size, which crops its other moods away.
    pub fn sprite(&mut self, sprite: Sprite, centre: [f32; 2], side: f32, degrees: f32) {
        let place = Transform::from_translate(-side / 2.0, -side / 2.0)
            .post_rotate(degrees)
            .post_translate(centre[0], centre[1]);
        sprite.draw(&mut self.0, side, place);
    }

    /// Fills a rectangle with round corners.
    pub fn rounded(
        &mut self,
        [x, y]: [f32; 2],
        [w, h]: [f32; 2],
        radius: f32,
        wash: impl Into<Wash>,
    ) {
        let r = radius.min(w / 2.0).min(h / 2.0);
        // How far short of the corner a cubic's handles stop, to follow a quarter circle.
        let k = r * 0.448;
        let (right, bottom) = (x + w, y + h);
        let mut path = PathBuilder::new();
        path.move_to(x, y + r);
        path.cubic_to(x, y + k, x + k, y, x + r, y);
        path.line_to(right - r, y);
        path.cubic_to(right - k, y, right, y + k, right, y + r);
        path.line_to(right, bottom - r);
        path.cubic_to(right, bottom - k, right - k, bottom, right - r, bottom);
        path.line_to(x + r, bottom);
        path.cubic_to(x + k, bottom, x, bottom - k, x, bottom - r);
        self.fill(path.finish(), wash.into());
    }

    /// Fills a circle.
    pub fn disc(&mut self, [x, y]: [f32; 2], radius: f32, colour: Rgb) {
        self.fill(PathBuilder::from_circle(x, y, radius), colour.into());
    }

    /// Strokes `share` of a circle, clockwise from its lowest point.
    pub fn arc(&mut self, [x, y]: [f32; 2], radius: f32, share: f32, width: f32, colour: Rgb) {
        let point = |step: u8| {
            let (sin, cos) = (share * TAU * f32::from(step) / 48.0).sin_cos();
            [x - radius * sin, y + radius * cos]
        };
        self.line((0..=48).map(point), width, colour);
    }

    /// Strokes a line through `points`, with round ends and bends.
    pub fn line(
        &mut self,
        points: impl IntoIterator<Item = [f32; 2]>,
        width: f32,
        wash: impl Into<Wash>,
    ) {
        let mut path = PathBuilder::new();
        for [x, y] in points {
            if path.is_empty() {
                path.move_to(x, y);
            } else {
                path.line_to(x, y);
            }
        }
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.fill(
            path.finish().and_then(|path| path.stroke(&stroke, 1.0)),
            wash.into(),
        );
    }

    fn fill(&mut self, path: Option<Path>, wash: Wash) {
        if let Some(path) = path {
            self.0.fill_path(
                &path,
                &wash.paint(),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }
}

/// The product of two fractions of 255.
fn times(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}
