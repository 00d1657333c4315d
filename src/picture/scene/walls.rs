//! Inner walls: a plaster top over a timber face, outlined in ink.

use bevy::math::{Rect, Vec2, Vec2Swizzles};

use super::item::Layer;
use super::lens::Medium;
use super::plan::{Barrier, Ground};
use super::sketch::Sketch;
use crate::picture::colour::{GROOVE, INK, PLASTER, WALL_TIMBER};
use crate::picture::geometry::{OUTER_FACE, WALL, WALL_FACE, crossing};
use crate::rules::{Edge, Facing};

pub(super) fn draw(sketch: &mut Sketch) {
    let (plan, lens) = (sketch.plan, sketch.lens);
    let edges = (lens.cells(plan.size())).flat_map(|pos| [Edge::RightOf(pos), Edge::Below(pos)]);
    let is_seen = |edge: &Edge| {
        let grounds = edge.cells().map(|pos| plan.ground(pos));
        plan.barrier(*edge) == Some(Barrier::Wall) && grounds.contains(&Ground::Floor)
    };
    let tops: Vec<_> = edges
        .filter(is_seen)
        .map(|edge| top(sketch, edge))
        .collect();
    let ink = lens.pixels(0.8).max(0.02);
    // A coat at a time, so that walls that meet become one.
    let coats = [
        (ink, WALL_FACE, INK),
        (0.0, WALL_FACE, WALL_TIMBER),
        (0.0, 0.0, PLASTER),
        (-0.048, 0.0, GROOVE),
    ];
    for (grow, face, colour) in coats
        .into_iter()
        .take(3 + usize::from(lens.shows_ornament()))
    {
        for top in &tops {
            let area = Rect::from_corners(top.min - grow, top.max + grow + Vec2::Y * face);
            sketch.rounded(area, (0.03 + grow).max(0.02), colour, Layer::Walls);
        }
    }
}

/// The top of a wall on `edge`. It is raised by half its face, so that the whole straddles the edge.
pub(super) fn top(sketch: &Sketch, edge: Edge) -> Rect {
    let (middle, across) = crossing(edge);
    let mut top = Rect::from_center_size(middle - Vec2::Y * WALL_FACE / 2.0, across.yx() + WALL);
    let is_last = |pos| sketch.plan.beside(pos, Facing::Up) == Ground::Outdoors;
    let meets_face = across.x > 0.0 && edge.cells().into_iter().all(is_last);
    if meets_face && sketch.lens.medium != Medium::Diagram {
        top.min.y -= OUTER_FACE - WALL / 2.0;
    }
    top
}
