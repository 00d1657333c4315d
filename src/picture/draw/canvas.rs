//! Pixels, and laying one image on another.

use bevy::math::{IVec2, UVec2, Vec2};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use crate::picture::Art;
use crate::picture::art::{beyond_box, cover};
use crate::picture::colour::{Rgb, Wash};

/// An image with premultiplied alpha. Whatever falls off it is ignored.
#[derive(Clone)]
pub struct Canvas(Pixmap);

impl Canvas {
    /// A transparent image, at least one pixel each way.
    pub fn new(size: UVec2) -> Self {
        Self(Pixmap::new(size.x.max(1), size.y.max(1)).expect("pictures are far below 2 GiB"))
    }

    /// An image with `art` in its middle, `side` pixels wide and turned by `turn` radians. A goal's
    /// picture needs an image of about its own size, which crops its other moods away.
    pub fn of_art(art: Art, size: UVec2, side: f32, turn: f32) -> Self {
        let (mut canvas, middle) = (Self::new(size), size.as_vec2() / 2.0);
        if let Art::Sprite(sprite) = art {
            let place = Transform::from_translate(-side / 2.0, -side / 2.0)
                .post_rotate(turn.to_degrees())
                .post_translate(middle.x, middle.y);
            sprite.draw(&mut canvas.0, side, place);
        } else {
            let back = Vec2::from_angle(-turn) / side;
            let distance = |at: UVec2| art.distance(back.rotate(at.as_vec2() + 0.5 - middle));
            canvas.lay(IVec2::ZERO, size, |at| [cover(distance(at) * side); 4]);
        }
        canvas
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.0.width(), self.0.height())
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
    pub fn block(&mut self, corner: IVec2, size: UVec2, Rgb(r, g, b): Rgb) {
        self.lay(corner, size, |_| [r, g, b, 255]);
    }

    /// Fills whole pixels with white, but for corners rounded by `radius`.
    pub fn rounded(&mut self, corner: IVec2, size: UVec2, radius: f32) {
        let half = size.as_vec2() / 2.0;
        let distance = |at: UVec2| beyond_box(at.as_vec2() + 0.5 - half, half, radius);
        self.lay(corner, size, |at| [cover(distance(at)); 4]);
    }

    /// Lays `image` on top, pixel for pixel, multiplied by `tint`.
    pub fn paste(&mut self, image: &Self, corner: IVec2, tint: impl Into<Wash>) {
        let Wash(Rgb(r, g, b), opacity) = tint.into();
        let ink = [r, g, b, 255].map(|channel| times(channel, (opacity * 255.0) as u8));
        let (pixels, size) = (image.pixels(), image.size());
        self.lay(corner, size, |at| {
            match pixels[(at.y * size.x + at.x) as usize] {
                [.., 0] => [0; 4],
                [255, 255, 255, 255] => ink,
                pixel => std::array::from_fn(|channel| times(pixel[channel], ink[channel])),
            }
        });
    }

    /// Lays the pixels of a box on top. A board has up to 65,536 of these, too many to send
    /// through a path rasteriser for every frame.
    pub fn lay(&mut self, corner: IVec2, size: UVec2, source: impl Fn(UVec2) -> [u8; 4]) {
        let whole = self.size().as_ivec2();
        let (first, last) = (corner.max(IVec2::ZERO), whole.min(corner + size.as_ivec2()));
        let pixels = self.0.data_mut().as_chunks_mut::<4>().0;
        for row in first.y..last.y {
            for col in first.x..last.x {
                let under = &mut pixels[(row * whole.x + col) as usize];
                match source((IVec2::new(col, row) - corner).as_uvec2()) {
                    [.., 0] => {}
                    over @ [.., 255] => *under = over,
                    over => {
                        let kept = |channel: usize| times(under[channel], 255 - over[3]);
                        *under = std::array::from_fn(|i| over[i].saturating_add(kept(i)));
                    }
                }
            }
        }
    }

    /// This image in the middle of one of `size`, as large as fits.
    pub fn fitted(&self, size: UVec2) -> Self {
        let (outer, inner) = (size.as_vec2(), self.size().as_vec2());
        let zoom = (outer / inner).min_element();
        let margin = ((outer - inner * zoom) / 2.0).floor();
        let place = Transform::from_scale(zoom, zoom).post_translate(margin.x, margin.y);
        let paint = PixmapPaint {
            quality: FilterQuality::Bilinear,
            ..PixmapPaint::default()
        };
        let mut fitted = Self::new(size);
        (fitted.0).draw_pixmap(0, 0, self.0.as_ref(), &paint, place, None);
        fitted
    }
}

/// The product of two fractions of 255.
pub fn times(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}
