//! The rules favour no direction.

use proptest::prelude::*;
use warmfront::rules::{Board, Facing, Goal, Piece, Pos, Puzzle, Size, Tile};
use warmfront::sim::Simulation;

use crate::rooms::{Room, any_room, seeded};

/// A quarter turn and a mirror, which between them make all eight symmetries.
#[derive(Clone, Copy, Debug)]
enum Motion {
    Turn,
    Mirror,
}

impl Motion {
    fn size(self, size: Size) -> Size {
        match self {
            Self::Turn => Size::new(size.cols, size.rows),
            Self::Mirror => size,
        }
    }

    fn pos(self, size: Size, pos: Pos) -> Pos {
        match self {
            Self::Turn => Pos::new(pos.col, size.rows - 1 - pos.row),
            Self::Mirror => Pos::new(pos.row, size.cols - 1 - pos.col),
        }
    }

    fn facing(self, facing: Facing) -> Facing {
        match (self, facing) {
            (Self::Turn, _) => facing.clockwise(),
            (Self::Mirror, Facing::Left | Facing::Right) => facing.opposite(),
            (Self::Mirror, _) => facing,
        }
    }

    fn room(self, Room { puzzle, placement }: &Room) -> Room {
        let size = puzzle.board().size();
        let moved = |pos| self.pos(size, pos);
        let mut board = Board::new(self.size(size));
        for (pos, mut tile) in puzzle.board().tiles() {
            if let Tile::Fixed(facing) = &mut tile {
                *facing = self.facing(*facing);
            }
            board.set_tile(moved(pos), tile);
        }
        for (edge, border) in puzzle.board().borders() {
            let (pos, side) = edge.origin();
            let edge = board.size().edge(moved(pos), self.facing(side));
            board.set_border(edge.unwrap(), Some(border));
        }
        let goal = |&goal: &Goal| Goal {
            pos: moved(goal.pos),
            ..goal
        };
        let piece = |old: Piece| {
            let (pos, facing) = old.place();
            old.kind().at(moved(pos), self.facing(facing))
        };
        let mut fixed = Vec::from_iter(puzzle.fixed().iter());
        for marked in puzzle.board().fixed_heaters() {
            fixed.remove(fixed.iter().position(|&it| it == marked.into()).unwrap());
        }
        let settings = puzzle.thermostats().iter().map(|it| (it.digit, it.setting));
        let goals = puzzle.goals().iter().map(goal).collect();
        Room {
            puzzle: Puzzle::new(board, goals, Vec::new(), puzzle.deadline())
                .with_thermostats(&settings.collect())
                .with_fixed(&fixed.into_iter().map(piece).collect())
                .with_hold(puzzle.hold()),
            placement: placement.iter().map(piece).collect(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn rotating_or_mirroring_changes_nothing(room in any_room()) {
        let run = |room: &Room| {
            let mut sim = Simulation::placed(&room.puzzle, &room.placement);
            (sim.run_to(u32::MAX), sim.temperatures())
        };
        let (size, (ending, before)) = (room.puzzle.board().size(), run(&room));
        for motion in [Motion::Turn, Motion::Mirror] {
            let (moved_ending, after) = run(&motion.room(&room));
            let moved = |pos| after[motion.size(size).index(motion.pos(size, pos))];
            prop_assert_eq!(moved_ending, ending);
            prop_assert_eq!(&size.cells().map(moved).collect::<Vec<_>>(), &before);
        }
    }
}
