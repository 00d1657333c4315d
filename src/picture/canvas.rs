//! Pixels, and laying one image on another.

use bevy::math::{Affine2, IVec2, Mat2, UVec2, Vec2};
use resvg::tiny_skia::{FilterQuality, Paint, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::colour::{Rgb, WHITE, Wash};

/// An image with premultiplied alpha. Whatever falls off it is ignored.
#[derive(Clone)]
pub struct Canvas(pub(super) Pixmap);

impl Canvas {
    /// A transparent image, at least one pixel each way.
    pub fn new(size: UVec2) -> Self {
        Self(Pixmap::new(size.x.max(1), size.y.max(1)).expect("pictures are far below 2 GiB"))
    }

    /// The whole of an SVG file at `height` pixels, if it parses.
    pub fn of_svg(source: &str, height: u32) -> Option<Self> {
        let tree = Tree::from_str(source, &Options::default(), &Resolvers::default()).ok()?;
        let own = Vec2::new(tree.size().width(), tree.size().height());
        let mut canvas = Self::new((own * height as f32 / own.y).round().as_uvec2());
        let zoom = canvas.size().as_vec2() / own;
        let zoom = Transform::from_scale(zoom.x, zoom.y);
        resvg::render(&tree, zoom, &mut canvas.0.as_mut());
        Some(canvas)
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.0.width(), self.0.height())
    }

    /// The pixels, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.0.data().as_chunks().0
    }

    /// The pixels with straight alpha. Transparent ones hold the mean colour of the rest, so that
    /// filtering leaves no dark fringe.
    pub fn into_rgba(self) -> Vec<u8> {
        let mut sums = [0_u64; 4];
        for &[r, g, b, alpha] in self.pixels() {
            if alpha > 0 {
                let [reds, greens, blues, alphas] = &mut sums;
                (*reds, *greens) = (*reds + r as u64, *greens + g as u64);
                (*blues, *alphas) = (*blues + b as u64, *alphas + alpha as u64);
            }
        }
        let [r, g, b, _] = sums.map(|sum| (255 * sum / sums[3].max(1)) as u8);
        let mut rgba = self.0.take_demultiplied();
        for pixel in rgba.as_chunks_mut::<4>().0 {
            if let [.., 0] = pixel {
                *pixel = [r, g, b, 0];
            }
        }
        rgba
    }

    /// Lays `image` on top, pixel for pixel, multiplied by `tint`.
    pub fn paste(&mut self, image: &Self, corner: IVec2, tint: impl Into<Wash>) {
        self.place(image, Affine2::from_translation(corner.as_vec2()), tint);
    }

    /// Lays `image` on top, moved by `place` and multiplied by `tint`.
    pub fn place(&mut self, image: &Self, place: Affine2, tint: impl Into<Wash>) {
        let Wash(colour, opacity) = tint.into();
        let dyed = (colour != WHITE).then(|| image.dyed(colour));
        let is_exact = place.matrix2 == Mat2::IDENTITY && place.translation.fract() == Vec2::ZERO;
        let quality = match is_exact || image.size() == UVec2::ONE {
            true => FilterQuality::Nearest,
            false => FilterQuality::Bilinear,
        };
        let paint = PixmapPaint {
            opacity: opacity.clamp(0.0, 1.0),
            quality,
            ..PixmapPaint::default()
        };
        let [a, b, c, d, x, y] = place.to_cols_array();
        let (pixels, place) = (
            dyed.as_ref().unwrap_or(image).0.as_ref(),
            Transform::from_row(a, b, c, d, x, y),
        );
        self.0.draw_pixmap(0, 0, pixels, &paint, place, None);
    }

    /// Sets the pixels of a box for which `source` has a colour.
    pub fn lay(&mut self, corner: IVec2, size: UVec2, source: impl Fn(UVec2) -> Option<[u8; 4]>) {
        let whole = self.size().as_ivec2();
        let (first, last) = (corner.max(IVec2::ZERO), whole.min(corner + size.as_ivec2()));
        let pixels = self.0.data_mut().as_chunks_mut::<4>().0;
        for row in first.y..last.y {
            for col in first.x..last.x {
                let at = UVec2::new((col - corner.x) as u32, (row - corner.y) as u32);
                if let Some(pixel) = source(at) {
                    pixels[(row * whole.x + col) as usize] = pixel;
                }
            }
        }
    }

    /// This image over its own silhouette in `ink`, grown by `reach` pixels all round.
    pub fn outlined(&self, ink: Rgb, reach: f32) -> Self {
        const COPIES: u8 = 12;
        let (mut whole, Rgb(r, g, b)) = (Self::new(self.size()), ink);
        let silhouette =
            self.mapped(|[.., alpha]| [times(r, alpha), times(g, alpha), times(b, alpha), alpha]);
        for copy in 0..COPIES {
            let way = Vec2::from_angle(std::f32::consts::TAU * f32::from(copy) / f32::from(COPIES));
            // Each copy is faint, so that together they keep a smooth edge.
            let place = Affine2::from_translation(way * reach);
            whole.place(&silhouette, place, Wash(WHITE, 0.7));
        }
        whole.paste(self, IVec2::ZERO, WHITE);
        whole
    }

    /// This image in the middle of one of `size`, as large as fits.
    pub fn fitted(&self, size: UVec2) -> Self {
        let (outer, inner) = (size.as_vec2(), self.size().as_vec2());
        let zoom = (outer / inner).min_element();
        let margin = ((outer - inner * zoom) / 2.0).floor();
        let place = Affine2::from_scale_angle_translation(Vec2::splat(zoom), 0.0, margin);
        let mut fitted = Self::new(size);
        fitted.place(self, place, WHITE);
        fitted
    }

    fn dyed(&self, Rgb(red, green, blue): Rgb) -> Self {
        self.mapped(|[r, g, b, alpha]| [times(r, red), times(g, green), times(b, blue), alpha])
    }

    /// A copy in which each visible pixel is changed.
    fn mapped(&self, change: impl Fn([u8; 4]) -> [u8; 4]) -> Self {
        let mut copy = self.clone();
        for pixel in copy.0.data_mut().as_chunks_mut::<4>().0 {
            if pixel[3] > 0 {
                *pixel = change(*pixel);
            }
        }
        copy
    }
}

/// A flat colour for paths.
pub(super) fn paint(Rgb(r, g, b): Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, 255);
    paint
}

/// The product of two fractions of 255.
pub fn times(a: u8, b: u8) -> u8 {
    ((a as u16 * b as u16 + 127) / 255) as u8
}
