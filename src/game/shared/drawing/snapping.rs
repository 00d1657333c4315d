//! Where a piece would land, and which one is pointed at. Points are in cells.

use bevy::prelude::*;

use super::paths::nearest_side;
use super::surface::{Change, Surface, is_open, sides_from};
use crate::game::board::View;
use crate::rules::{Border, Edge, Facing, Kind, Piece, Pos};

/// A screen goes no further than this many cells to the middle of an edge.
const SNAP_REACH: f32 = 1.25;
/// The pointer is on an edge, and not in the cell, within this share of a cell from it.
pub const EDGE_REACH: f32 = 0.22;

/// The heater or cooler on `pos`, facing the first way clockwise from `first` that it may.
pub fn facing_open(
    surface: &impl Surface,
    kind: Kind,
    (pos, first): (Pos, Facing),
    lifted: Option<Piece>,
) -> Option<Piece> {
    let mut choices = sides_from(first).map(|side| kind.at(pos, side));
    choices.find(|&piece| surface.takes(piece, lifted))
}

/// The screen on the nearest edge that takes it to `at`, which is a point of the cell `pos`. It
/// goes through no wall, and a point on a wall, a door or a rail means that edge and no other.
pub fn nearest_screen(
    surface: &impl Surface,
    (pos, at): (Pos, Vec2),
    lifted: Option<Piece>,
) -> Option<Piece> {
    let (board, size) = (surface.board(), surface.board().size());
    let takes = |&edge: &Edge| surface.takes(Piece::Screen(edge), lifted);
    let (side, off_edge) = nearest_side(at);
    let pointed = size.edge(pos, side);
    let is_rail = pointed.is_some_and(|edge| board.border(edge) == Some(Border::Rail));
    if off_edge < EDGE_REACH && (is_rail || !is_open(board, pos, side)) {
        return pointed.filter(takes).map(Piece::Screen);
    }
    let ways = (Facing::ALL.into_iter()).filter(|&side| is_open(board, pos, side));
    let cells = ways.filter_map(|side| size.step(pos, side));
    let edges = cells.flat_map(|pos| Facing::ALL.map(|side| size.edge(pos, side)));
    let distance = |&edge: &Edge| middle_of(edge).distance(at);
    (edges.flatten())
        .filter(|edge| distance(edge) <= SNAP_REACH && takes(edge))
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .map(Piece::Screen)
}

pub fn centre(pos: Pos) -> Vec2 {
    Vec2::new(pos.col.into(), pos.row.into()) + 0.5
}

fn middle_of(edge: Edge) -> Vec2 {
    let [one, other] = edge.cells().map(centre);
    one.midpoint(other)
}

/// The screen that stands on this side of `pos`.
pub fn screen_beside(surface: &impl Surface, pos: Pos, side: Facing) -> Option<Piece> {
    let edge = surface.board().size().edge(pos, side)?;
    surface.has_screen(edge).then_some(Piece::Screen(edge))
}

/// The piece under the pointer. With a screen in hand, one that stands is easier to hit.
pub fn piece_under(surface: &impl Surface, (pos, at): (Pos, Vec2), hand: Kind) -> Option<Piece> {
    let (side, distance) = nearest_side(at);
    let (screen, fan) = (screen_beside(surface, pos, side), surface.fan_at(pos));
    let wants_edge = hand == Kind::Screen;
    match distance < EDGE_REACH {
        true => screen.or(fan.filter(|_| !wants_edge)),
        false => fan.or(screen.filter(|_| wants_edge)),
    }
}

/// Has a heater or a cooler face this way.
pub fn aim(piece: Piece, facing: Facing) -> Option<Change> {
    let fan = piece.fan().filter(|fan| fan.facing != facing)?;
    Some(Change::Swap(piece, piece.kind().at(fan.pos, facing)))
}

/// Turns a heater or a cooler to the next side that it may face, clockwise as the user sees it.
pub fn turn(surface: &impl Surface, view: &View, piece: Piece) -> Option<Change> {
    let fan = piece.fan()?;
    let sides = sides_from(view.facing(fan.facing)).skip(1);
    let mut turned = sides.map(|side| piece.kind().at(fan.pos, view.facing(side)));
    let turned = turned.find(|&it| surface.takes(it, Some(piece)))?;
    Some(Change::Swap(piece, turned))
}
