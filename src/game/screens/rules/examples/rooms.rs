//! What the examples are made of.

use crate::rules::{Board, Edge, Facing, Frame, Heater, Pos, Power, Puzzle, Size};
use crate::sim::History;

/// A room with no goals.
pub fn room(size: Size, walls: &[Edge]) -> Puzzle {
    let mut board = Board::new(size);
    walls.iter().for_each(|&wall| board.set_wall(wall, true));
    Puzzle::new(board, Vec::new(), Vec::new(), 100)
}

pub fn heater(row: u16, col: u16, facing: Facing, power: u8) -> Heater {
    let power = Power::new(power).unwrap_or(Power::CLASSIC);
    Heater::new(Pos::new(row, col), facing, power)
}

/// One tick of a run, in a world of its own.
pub fn tick(room: &Puzzle, heaters: &[Heater], tick: u32) -> Frame {
    let mut history = History::new(room, heaters);
    history.seek(tick);
    history.frame().clone()
}
