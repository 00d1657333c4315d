//! The cells and the edges that a drag passes. Points are in cells from the top left corner.

use bevy::prelude::*;

use crate::rules::{Edge, Facing, Pos, Size};

/// A press this near a post does not yet say which wall is meant.
const POST_REACH: f32 = 0.22;
/// How far the pointer must lead for the wall to run on straight, and for it to turn. The
/// difference lets a shaky hand draw a straight line.
const ONWARD: f32 = 0.4;
const ASIDE: f32 = 0.7;

fn corner(size: Size) -> Vec2 {
    Vec2::new(size.cols.into(), size.rows.into())
}

/// The points on the board along the line from `from` to `to`, so that a quick drag leaves no gap.
pub fn points(size: Size, from: Vec2, to: Vec2) -> impl Iterator<Item = (Pos, Vec2)> {
    let steps = (from.distance(to) * 4.0).ceil().max(1.0);
    let points = (0..=steps as u32).map(move |step| from.lerp(to, step as f32 / steps));
    let on_board = points.filter(move |at| at.min_element() >= 0.0 && at.cmplt(corner(size)).all());
    on_board.map(|at| (Pos::new(at.y as u16, at.x as u16), at))
}

/// The side of its cell that `at` is nearest to, and how far that is.
pub fn nearest_side(at: Vec2) -> (Facing, f32) {
    let offset = at.fract_gl() - 0.5;
    let side = match main_axis(offset).to_array() {
        [1, _] => Facing::Right,
        [-1, _] => Facing::Left,
        [_, 1] => Facing::Down,
        _ => Facing::Up,
    };
    (side, 0.5 - offset.abs().max_element())
}

/// The edge from `post` to the next post along `step`, unless that is part of the frame.
fn edge_from(size: Size, post: IVec2, step: IVec2) -> Option<Edge> {
    let first = post.min(post + step) - step.abs().yx();
    let pos = Pos::new(first.y.try_into().ok()?, first.x.try_into().ok()?);
    let edge = match step.x {
        0 => Edge::RightOf(pos),
        _ => Edge::Below(pos),
    };
    size.edge(pos, edge.origin().1)
}

/// The unit step along which `offset` mostly lies.
fn main_axis(offset: Vec2) -> IVec2 {
    match offset.x.abs() >= offset.y.abs() {
        true => IVec2::X * offset.x.signum() as i32,
        false => IVec2::Y * offset.y.signum() as i32,
    }
}

/// The edge nearest to `at`, unless the frame is nearer.
pub fn edge_near(size: Size, at: Vec2) -> Option<Edge> {
    edge_from(size, at.round().as_ivec2(), main_axis(at - at.round()))
}

/// A wall being drawn from post to post.
pub struct WallPath {
    post: IVec2,
    heading: IVec2,
}

impl WallPath {
    /// Starts at `at`, with the edge there if it is clear which is meant.
    pub fn press(size: Size, at: Vec2) -> (Self, Option<Edge>) {
        let at = at.clamp(Vec2::ZERO, corner(size));
        let offset = at - at.round();
        let on_edge = offset.abs().max_element() > POST_REACH;
        let path = Self {
            post: at.round().as_ivec2(),
            heading: -main_axis(offset) * i32::from(on_edge),
        };
        (path, edge_near(size, at).filter(|_| on_edge))
    }

    /// The edges on the way to `to`.
    pub fn drag(&mut self, size: Size, to: Vec2) -> Vec<Edge> {
        let to = to.clamp(Vec2::ZERO, corner(size));
        let mut edges = Vec::new();
        loop {
            let offset = to - self.post.as_vec2();
            let step = main_axis(offset);
            let onward = self.heading == step || self.heading == IVec2::ZERO;
            if offset.abs().max_element() <= if onward { ONWARD } else { ASIDE } {
                return edges;
            }
            edges.extend(edge_from(size, self.post, step));
            (self.post, self.heading) = (self.post + step, step);
        }
    }
}
