//! The components of a room. They are the real state: change them, and the next tick obeys.

use bevy::prelude::*;
use bytemuck::TransparentWrapper;

use super::Clock;
use super::changes::Piece;
use crate::rules::{Degrees, Edge, Goal, Heater, Pos, Puzzle};

/// A cell of the board, which reaches as far as the cell with the highest row and column.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable)]
#[require(Temperature)]
pub struct Cell(pub Pos);

/// How warm a [`Cell`] is.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, TransparentWrapper)]
#[repr(transparent)]
pub struct Temperature(pub Degrees);

/// Fills the cell at this place, and holds it at 0. It is an entity of its own, so that all cells
/// share one table.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable)]
pub struct Solid(pub Pos);

/// A thin wall.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable)]
pub struct Wall(pub Edge);

/// A heater, fixed or placed. Insert a new value to turn or move it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable)]
pub struct Blower(pub Heater);

/// A goal.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target(pub Goal);

/// Spawns the cells, walls, heaters and goals of `puzzle` with `placement` in it, and sets the
/// [`Clock`] to 0. A world holds one room: despawn the last one's entities first.
pub fn spawn_room(world: &mut World, puzzle: &Puzzle, placement: &[Heater]) {
    world.spawn_batch(puzzle.board().size().cells().map(Cell));
    Piece::all(puzzle, placement).for_each(|piece| piece.spawn(world));
    world.spawn_batch(puzzle.goals().iter().copied().map(Target));
    world.insert_resource(Clock::new(puzzle.deadline()));
}
