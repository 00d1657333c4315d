//! The outline of a set of cells.

use std::collections::BTreeSet;

use crate::picture::geometry::{ahead, centre};
use crate::picture::line::Route;
use crate::rules::{Edge, Facing, Pos};

const ROUNDNESS: f32 = 0.28;
/// Cells that touch only at a corner are joined by a neck, which takes a wider curve.
const NECK: f32 = 0.62;

/// Loops that run `inset` inside the sides of `cells`.
pub(super) fn around(cells: &BTreeSet<Pos>, inset: f32) -> Vec<Route> {
    let step = |pos: Pos, side| {
        let [first, second] = Edge::beside(pos, side).cells();
        if first == pos { second } else { first }
    };
    let sides = cells
        .iter()
        .flat_map(|&pos| Facing::ALL.map(|side| (pos, side)));
    let mut sides: BTreeSet<_> = sides
        .filter(|it| !cells.contains(&step(it.0, it.1)))
        .collect();
    let mut routes = Vec::new();
    while let Some(&(mut pos, mut side)) = sides.first() {
        let mut corners = Vec::new();
        // Clockwise, with the cells on the right.
        while sides.remove(&(pos, side)) {
            let onward = side.clockwise();
            let (out, along) = (ahead(side), ahead(onward));
            let post = centre(pos) + (out + along) / 2.0;
            let (next, diagonal) = (step(pos, onward), step(step(pos, onward), side));
            if cells.contains(&diagonal) {
                let radius = if cells.contains(&next) {
                    ROUNDNESS
                } else {
                    NECK
                };
                corners.push((post + (along - out) * inset, radius));
                (pos, side) = (diagonal, onward.opposite());
            } else if cells.contains(&next) {
                pos = next;
            } else {
                corners.push((post - (along + out) * inset, ROUNDNESS));
                side = onward;
            }
        }
        let is_closed = true;
        routes.push(Route { corners, is_closed });
    }
    routes
}
