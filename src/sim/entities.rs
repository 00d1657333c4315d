//! The components of a room. They are the real state: change them, and the next tick obeys.

use bevy::prelude::*;
use bytemuck::TransparentWrapper;

use super::Clock;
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

/// Fills the cell at this place. It is an entity of its own, so that all cells share one table.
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
    let (board, openings) = (puzzle.board(), puzzle.openings());
    let cells = board.size().cells();
    world.spawn_batch(cells.clone().map(Cell));
    world.spawn_batch(cells.filter(|&pos| openings.is_solid(pos)).map(Solid));
    world.spawn_batch(board.walls().map(Wall));
    world.spawn_batch(
        board
            .fixed_heaters()
            .chain(placement.iter().copied())
            .map(Blower),
    );
    world.spawn_batch(puzzle.goals().iter().copied().map(Target));
    world.insert_resource(Clock::new(puzzle.deadline()));
}
