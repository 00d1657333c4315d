//! Lines with round corners: a cone's outline, a wire, the ring round a cell.

use bevy::math::{IVec2, Rect, UVec2, Vec2};
use resvg::tiny_skia::{self, FillRule, LineCap, LineJoin, PathBuilder, StrokeDash, Transform};

use super::canvas::{Canvas, paint};
use super::colour::Rgb;
use super::geometry::UNITS;

/// How far towards a corner a cubic's handles reach to make a quarter circle.
const HANDLE: f32 = 0.552;

/// Straight stretches between corners, each of which has the radius that rounds it.
#[derive(Clone, Debug)]
pub struct Route {
    pub corners: Vec<(Vec2, f32)>,
    pub is_closed: bool,
}

impl Route {
    /// From the first point to the last.
    pub fn through(points: impl IntoIterator<Item = Vec2>, radius: f32) -> Self {
        let mut corners: Vec<_> = points.into_iter().map(|at| (at, radius)).collect();
        corners.dedup();
        let is_closed = false;
        Self { corners, is_closed }
    }

    /// All the way round a box.
    pub fn round(Rect { min, max }: Rect, radius: f32) -> Self {
        let points = [min, min.with_x(max.x), max, min.with_y(max.y)];
        Self {
            is_closed: true,
            ..Self::through(points, radius)
        }
    }

    /// Fills what it encloses, with its points taken as pixels.
    pub(super) fn fill(&self, canvas: &mut Canvas, colour: Rgb) {
        let mut path = PathBuilder::new();
        self.trace(&mut path);
        if let Some(path) = path.finish() {
            let (rule, place) = (FillRule::Winding, Transform::identity());
            canvas.0.fill_path(&path, &paint(colour), rule, place, None);
        }
    }

    fn trace(&self, path: &mut PathBuilder) {
        let count = self.corners.len();
        for (index, &(at, radius)) in self.corners.iter().enumerate() {
            let [before, after] =
                [count - 1, 1].map(|by| self.corners[(index + by) % count].0 - at);
            let is_end = !self.is_closed && (index == 0 || index + 1 == count);
            let room = before.length().min(after.length()) / 2.0;
            let radius = if is_end { 0.0 } else { radius.min(room) };
            let [from, to] = [before, after].map(|way| at + way.normalize_or_zero() * radius);
            match index {
                0 => path.move_to(from.x, from.y),
                _ => path.line_to(from.x, from.y),
            }
            if radius > 0.0 {
                let [first, second] = [from, to].map(|end| end.lerp(at, HANDLE));
                path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
            }
        }
        if self.is_closed {
            path.close();
        }
    }
}

/// One pass of the pen, in hundredths of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stroke {
    pub width: u16,
    pub colour: Rgb,
    /// The length of each dash, and of each gap.
    pub dashes: Option<[u16; 2]>,
}

impl Stroke {
    pub const fn solid(width: u16, colour: Rgb) -> Self {
        Self {
            width,
            colour,
            dashes: None,
        }
    }

    pub const fn dashed(self, dash: u16, gap: u16) -> Self {
        Self {
            dashes: Some([dash, gap]),
            ..self
        }
    }
}

/// Routes and the strokes that go over them. It is measured in whole hundredths of a cell from its
/// own corner, so that equal lines share one image wherever they lie.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    routes: Vec<(Vec<(IVec2, u16)>, bool)>,
    strokes: Vec<Stroke>,
    size: IVec2,
}

impl Line {
    /// The line along `routes`, which are in cells, and the box that it takes there.
    pub fn new(routes: &[Route], strokes: Vec<Stroke>) -> (Self, Rect) {
        let points = routes.iter().flat_map(|route| &route.corners);
        let bounds = points.fold(Rect::EMPTY, |bounds, &(at, _)| bounds.union_point(at));
        let widest = strokes.iter().map(|stroke| stroke.width).max();
        let margin = (f32::from(widest.unwrap_or(0)) / 2.0 + 2.0) / UNITS;
        let (min, max) = (bounds.min - margin, bounds.max + margin);
        let units = |at: Vec2| ((at - min) * UNITS).round().as_ivec2();
        let route = |route: &Route| {
            let corner = |&(at, radius): &(Vec2, f32)| (units(at), (radius * UNITS) as u16);
            (route.corners.iter().map(corner).collect(), route.is_closed)
        };
        let line = Self {
            routes: routes.iter().map(route).collect(),
            strokes,
            size: units(max),
        };
        (line, Rect { min, max })
    }

    /// The line stretched over an image of `size`.
    pub(super) fn draw(&self, size: UVec2) -> Canvas {
        let (mut canvas, mut path) = (Canvas::new(size), PathBuilder::new());
        for &(ref corners, is_closed) in &self.routes {
            let corners = (corners.iter()).map(|&(at, radius)| (at.as_vec2(), f32::from(radius)));
            let corners = corners.collect();
            Route { corners, is_closed }.trace(&mut path);
        }
        let Some(path) = path.finish() else {
            return canvas;
        };
        let zoom = size.as_vec2() / self.size.as_vec2();
        for stroke in &self.strokes {
            let dash = |lengths: [u16; 2]| StrokeDash::new(lengths.map(f32::from).into(), 0.0);
            let pen = tiny_skia::Stroke {
                width: stroke.width.into(),
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                dash: stroke.dashes.and_then(dash),
                ..Default::default()
            };
            let place = Transform::from_scale(zoom.x, zoom.y);
            (canvas.0).stroke_path(&path, &paint(stroke.colour), &pen, place, None);
        }
        canvas
    }
}
