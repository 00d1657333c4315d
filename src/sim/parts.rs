//! Putting a room and its pieces into a world.

use bevy::ecs::query::QueryFilter;
use bevy::prelude::*;

use super::{Blower, Cell, Clock, Cooler, Door, FoldingScreen, Sensor, Solid, Target, Wall};
use crate::rules::{Edge, Heater, Piece, Placement, Pos, Puzzle, Thermostat};

/// Spawns the cells, the goals and every other part of `puzzle` with `placement` in it, and sets the
/// [`Clock`] to 0. A world holds one room: despawn the last one's entities first.
pub fn spawn_placed(world: &mut World, puzzle: &Puzzle, placement: &Placement) {
    world.spawn_batch(puzzle.board().size().cells().map(Cell));
    for part in Part::all(puzzle, placement) {
        part.spawn(world);
    }
    world.spawn_batch(puzzle.goals().iter().copied().map(Target));
    let (hold, clock) = (puzzle.hold(), Clock::new(puzzle.deadline()));
    world.insert_resource(Clock { hold, ..clock });
}

/// [`spawn_placed`], for a placement of heaters alone.
pub fn spawn_room(world: &mut World, puzzle: &Puzzle, placement: &[Heater]) {
    spawn_placed(world, puzzle, &placement.into());
}

/// Anything that can come or go while a room runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum Part {
    Wall(Edge),
    Solid(Pos),
    Door(Door),
    Thermostat(Thermostat),
    /// Fixed or placed.
    Piece(Piece),
}

#[doc(hidden)]
impl Part {
    /// Every part of `puzzle` with `placement` in it.
    pub fn all(puzzle: &Puzzle, placement: &Placement) -> impl Iterator<Item = Self> {
        let (board, openings) = (puzzle.board(), puzzle.openings());
        let solids = board.size().cells().filter(|&pos| openings.is_solid(pos));
        let doors = board.doors().map(|(edge, digit)| Door { edge, digit });
        (solids.map(Self::Solid))
            .chain(board.walls().map(Self::Wall))
            .chain(doors.map(Self::Door))
            .chain(puzzle.thermostats().iter().copied().map(Self::Thermostat))
            .chain(
                puzzle
                    .fixed()
                    .iter()
                    .chain(placement.iter())
                    .map(Self::Piece),
            )
    }

    pub fn spawn(self, world: &mut World) -> EntityWorldMut<'_> {
        match self {
            Self::Wall(edge) => world.spawn(Wall(edge)),
            Self::Solid(pos) => world.spawn(Solid(pos)),
            Self::Door(door) => world.spawn(door),
            Self::Thermostat(thermostat) => world.spawn(Sensor(thermostat)),
            Self::Piece(Piece::Heater(heater)) => world.spawn(Blower(heater)),
            Self::Piece(Piece::Cooler(cooler)) => world.spawn(Cooler(cooler)),
            Self::Piece(Piece::Screen(edge)) => world.spawn(FoldingScreen(edge)),
        }
    }

    /// Every part that stands in `world`, with its entity.
    pub fn standing(world: &mut World) -> Vec<(Entity, Self)> {
        fn of<C: Component, F: QueryFilter>(
            world: &mut World,
            part: fn(&C) -> Part,
        ) -> Vec<(Entity, Part)> {
            let mut query = world.query_filtered::<(Entity, &C), F>();
            let found = query.iter(world);
            found.map(|(entity, held)| (entity, part(held))).collect()
        }
        [
            of::<_, Without<Door>>(world, |&Wall(edge)| Self::Wall(edge)),
            of::<_, ()>(world, |&Solid(pos)| Self::Solid(pos)),
            of::<_, ()>(world, |&door| Self::Door(door)),
            of::<_, ()>(world, |&Sensor(it)| Self::Thermostat(it)),
            of::<_, ()>(world, |&Blower(it)| Self::Piece(Piece::Heater(it))),
            of::<_, ()>(world, |&Cooler(it)| Self::Piece(Piece::Cooler(it))),
            of::<_, ()>(world, |&FoldingScreen(it)| Self::Piece(Piece::Screen(it))),
        ]
        .concat()
    }
}
