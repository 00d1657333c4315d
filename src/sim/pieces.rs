//! Putting a room and its pieces into a world.

use bevy::prelude::*;

use super::{Blower, Cell, Clock, Solid, Target, Wall};
use crate::rules::{Edge, Heater, Placement, Pos, Puzzle};

/// Spawns the cells, walls, heaters and goals of `puzzle` with `placement` in it, and sets the
/// [`Clock`] to 0. A world holds one room: despawn the last one's entities first.
pub fn spawn_placed(world: &mut World, puzzle: &Puzzle, placement: &Placement) {
    world.spawn_batch(puzzle.board().size().cells().map(Cell));
    for piece in Piece::all(puzzle, placement) {
        piece.spawn(world);
    }
    world.spawn_batch(puzzle.goals().iter().copied().map(Target));
    world.insert_resource(Clock::new(puzzle.deadline()));
}

/// [`spawn_placed`], for a placement of heaters alone.
pub fn spawn_room(world: &mut World, puzzle: &Puzzle, placement: &[Heater]) {
    spawn_placed(world, puzzle, &placement.into());
}

/// Anything that can come or go while a room runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum Piece {
    Wall(Edge),
    Solid(Pos),
    Heater(Heater),
}

#[doc(hidden)]
impl Piece {
    /// Every piece of `puzzle` with `placement` in it.
    pub fn all(puzzle: &Puzzle, placement: &Placement) -> impl Iterator<Item = Self> {
        let Placement { heaters } = placement;
        let (board, openings) = (puzzle.board(), puzzle.openings());
        let solids = board.size().cells().filter(|&pos| openings.is_solid(pos));
        let heaters = board.fixed_heaters().chain(heaters.iter().copied());
        (solids.map(Self::Solid))
            .chain(board.walls().map(Self::Wall))
            .chain(heaters.map(Self::Heater))
    }

    pub fn spawn(self, world: &mut World) -> EntityWorldMut<'_> {
        match self {
            Self::Wall(edge) => world.spawn(Wall(edge)),
            Self::Solid(pos) => world.spawn(Solid(pos)),
            Self::Heater(heater) => world.spawn(Blower(heater)),
        }
    }

    /// Every piece that stands in `world`, with its entity.
    pub fn standing(world: &mut World) -> Vec<(Entity, Self)> {
        fn of<C: Component>(world: &mut World, piece: fn(&C) -> Piece) -> Vec<(Entity, Piece)> {
            let mut query = world.query::<(Entity, &C)>();
            let found = query.iter(world);
            found.map(|(entity, held)| (entity, piece(held))).collect()
        }
        let mut pieces = of(world, |&Wall(edge)| Self::Wall(edge));
        pieces.extend(of(world, |&Solid(pos)| Self::Solid(pos)));
        pieces.extend(of(world, |&Blower(heater)| Self::Heater(heater)));
        pieces
    }
}
