//! What a screen or a diagram can point out in a room.

use std::sync::Arc;

use bevy::math::{Rect, Vec2};

use crate::picture::Sprite;
use crate::picture::colour::Wash;
use crate::rules::{Degrees, Edge, Facing, Piece, Pos};

/// Something pointed out, in a colour of any type that makes a [`Wash`].
pub enum Mark<C = Wash> {
    /// A ring round a cell.
    Outline(Pos, C),
    /// A dashed line round a part of the board.
    Frame(Rect, C),
    /// A colour laid over a cell.
    Wash(Pos, C),
    /// A few characters on a plate in the middle of a cell.
    Figure(Pos, String, C),
    /// A few small characters about any point.
    Label(Vec2, String, C),
    /// A small sign in a cell's top left corner.
    Badge(Pos, Sprite, C),
    /// The same in the middle of an edge.
    EdgeBadge(Edge, Sprite, C),
    /// A line along an edge.
    Edge(Edge, C),
    /// The same, with a few characters in its middle.
    EdgeFigure(Edge, String, C),
    /// A wall in another colour.
    Wall(Edge, C),
    /// This much heat, or else wind, leaving a cell by one side.
    Crossing(Pos, Facing, Option<Degrees>),
    /// An edge that takes no screen, or that a piece may not face.
    Refused(Edge),
    /// A piece that is held and not placed.
    Ghost(Piece),
    /// What a piece, held or standing, does to the wind. A heater or a cooler shows its cone, its
    /// share of each cell's total and its way through doorways, and a heater warns each cold goal
    /// that it touches. A screen shows the cells that gain and lose by it. A piece that does not
    /// stand in the room is counted into the totals as if it did.
    Cone(Piece),
    /// The temperatures that the last run ended with, row by row, to keep in sight while placing.
    LastRun(Arc<[Degrees]>),
}
