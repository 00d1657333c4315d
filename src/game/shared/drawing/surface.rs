//! What the pen needs of a screen, and what it asks of it.

use bevy::prelude::*;

use crate::rules::{Board, Edge, Facing, Heater, Pos, Tile};

/// What a press on the board does.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    /// Stands a heater or turns one, and a drag aims it.
    Heater,
    /// Draws walls or erases them. With `None`, it does to all what the first one lacks.
    Wall(Option<bool>),
    Paint(Tile),
    /// Takes away whatever it passes.
    Eraser,
}

/// What the user has drawn.
pub enum Change {
    /// A new heater.
    Place(Pos, Facing),
    /// The heater on this one's cell is to face as this one does.
    Aim(Heater),
    Paint(Vec<Pos>, Tile),
    /// These walls are drawn, or erased.
    Walls(Vec<Edge>, bool),
    /// Whatever is on these cells and edges goes.
    Erase(Vec<Pos>, Vec<Edge>),
}

/// A room that can be drawn on.
pub trait Surface {
    fn board(&self) -> &Board;

    /// The tool on this button, with the cursor on `cell`. Enter uses the left button's.
    fn tool(&self, button: MouseButton, cell: Option<Pos>) -> Option<Tool>;

    /// The heater on `pos`, if it is one that the user may turn.
    fn heater_at(&self, pos: Pos) -> Option<Heater>;

    /// The heater that a key means with the cursor on `cell`.
    fn heater_meant(&self, cell: Option<Pos>, _next: Facing) -> Option<Heater> {
        self.heater_at(cell?)
    }

    /// Makes `change` as part of the open undo step, or tells the user why not.
    fn draw(&mut self, change: Change);

    fn end_step(&mut self);

    /// Takes the open undo step back.
    fn cancel_step(&mut self);
}

/// The first side of `pos` that air can cross, clockwise from `first`.
pub fn open_side(board: &Board, pos: Pos, first: Facing) -> Option<Facing> {
    let size = board.size();
    let is_open = |&side: &Facing| {
        let unwalled = size.edge(pos, side).is_some_and(|it| !board.has_wall(it));
        unwalled && size.step(pos, side).map(|it| board.tile(it)) != Some(Tile::Solid)
    };
    let sides = std::iter::successors(Some(first), |side| Some(side.clockwise()));
    sides.take(4).find(is_open)
}
