//! What the pen needs of a screen, and what it asks of it.

use bevy::prelude::*;

use crate::rules::{Board, Border, Edge, Facing, Kind, Piece, Pos, Tile};

/// What a press on the board does.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    /// Stands a piece of this kind. A drag aims a new heater or cooler, and a screen snaps to an
    /// edge. Whatever the kind, a drag moves a piece that stands, and a click turns it or, if it is
    /// a screen, takes it back.
    Place(Kind),
    /// Draws this border or erases. With `None`, it does to all what the first edge lacks.
    Border(Border, Option<bool>),
    Paint(Tile),
    /// Takes away whatever it passes.
    Eraser,
}

/// What the user has drawn. The surface may refuse it.
pub enum Change {
    /// A new piece.
    Place(Piece),
    /// The first piece, which stands, is turned or moved to be the second.
    Swap(Piece, Piece),
    Paint(Vec<Pos>, Tile),
    /// These edges get this border, or lose theirs.
    Borders(Vec<Edge>, Option<Border>),
    /// Whatever is on these cells and edges goes.
    Erase(Vec<Pos>, Vec<Edge>),
}

impl Change {
    /// The change that takes `piece` away.
    pub fn take_back(piece: Piece) -> Self {
        match piece {
            Piece::Heater(fan) | Piece::Cooler(fan) => Self::Erase(vec![fan.pos], Vec::new()),
            Piece::Screen(edge) => Self::Erase(Vec::new(), vec![edge]),
        }
    }
}

/// A room that can be drawn on.
pub trait Surface {
    fn board(&self) -> &Board;

    /// The tool on this button, with the cursor on `cell`. Enter uses the left button's.
    fn tool(&self, button: MouseButton, cell: Option<Pos>) -> Option<Tool>;

    /// The heater or cooler on `pos`, if it is one that the user may turn and move.
    fn fan_at(&self, pos: Pos) -> Option<Piece>;

    fn has_screen(&self, _edge: Edge) -> bool {
        false
    }

    /// Whether `piece` could stand, once any piece that is `lifted` has gone. A screen snaps only
    /// to an edge that takes it, and a turn passes over the sides that do not.
    fn takes(&self, piece: Piece, lifted: Option<Piece>) -> bool {
        let (pos, side) = piece.place();
        let is_free = |other| piece.fan().is_none() || Some(other) == lifted;
        let edge = piece.edge();
        is_open(self.board(), pos, side)
            && (!self.has_screen(edge) || lifted == Some(Piece::Screen(edge)))
            && self.fan_at(pos).is_none_or(is_free)
    }

    /// The piece that a key means when the cursor is on none, and none would be put down.
    fn last_touched(&self) -> Option<Piece> {
        None
    }

    /// Makes `change` as part of the open undo step, or tells the user why not.
    fn draw(&mut self, change: Change);

    fn end_step(&mut self);

    /// Takes the open undo step back.
    fn cancel_step(&mut self);
}

/// Whether air can always cross this side of `pos`.
pub(super) fn is_open(board: &Board, pos: Pos, side: Facing) -> bool {
    board.size().edge(pos, side).is_some_and(|edge| {
        let is_bare = match board.border(edge) {
            Some(Border::Wall | Border::Door(_)) => false,
            Some(Border::Rail) | None => true,
        };
        is_bare && edge.cells().iter().all(|&it| board.tile(it) != Tile::Solid)
    })
}

/// The four sides, clockwise from `first`.
pub fn sides_from(first: Facing) -> impl Iterator<Item = Facing> {
    std::iter::successors(Some(first), |side| Some(side.clockwise())).take(4)
}

/// The first side of `pos` that air can always cross, clockwise from `first`.
pub fn open_side(board: &Board, pos: Pos, first: Facing) -> Option<Facing> {
    sides_from(first).find(|&side| is_open(board, pos, side))
}

/// Whether `piece` stands on `surface` just so.
pub(super) fn stands(surface: &impl Surface, piece: Piece) -> bool {
    match piece {
        Piece::Heater(fan) | Piece::Cooler(fan) => surface.fan_at(fan.pos) == Some(piece),
        Piece::Screen(edge) => surface.has_screen(edge),
    }
}
