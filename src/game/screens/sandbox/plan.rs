//! The sandbox's room, and the changes that can be made to it.

use crate::game::shared::drawing::open_side;
use crate::level::{Draft, limits};
use crate::rules::{Board, Edge, Facing, Heater, Pos, Power, Puzzle, Size, Tile};

/// The sizes on offer. The room starts at the second.
pub const SIZES: [Size; 4] = [
    Size::new(5, 7),
    Size::new(9, 13),
    Size::new(16, 24),
    Size::new(32, 48),
];

/// A change to the room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Stands this heater on its cell, in place of any that is there.
    Heater(Heater),
    Wall(Edge, bool),
    Solid(Pos),
    /// Takes away the heater on a cell, or makes a solid one floor.
    Floor(Pos),
    /// Takes everything away.
    Empty,
    /// Keeps whatever still fits.
    Resize(Size),
}

/// Walls, solid cells and heaters. No heater stands on a solid cell or faces a closed edge.
#[derive(Clone, PartialEq)]
pub struct Plan {
    board: Board,
    heaters: Vec<Heater>,
}

impl Default for Plan {
    /// A heater and a wall to cast a shadow, so that there is something to watch at once.
    fn default() -> Self {
        let mut plan = Self::empty(SIZES[1]);
        let heater = Heater::new(Pos::new(4, 2), Facing::Right, Power::CLASSIC);
        plan.apply(Edit::Heater(heater));
        for row in 1..5 {
            plan.apply(Edit::Wall(Edge::RightOf(Pos::new(row, 5)), true));
        }
        plan
    }
}

impl Plan {
    fn empty(size: Size) -> Self {
        Self {
            board: Board::new(size),
            heaters: Vec::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn heaters(&self) -> &[Heater] {
        &self.heaters
    }

    pub fn heater_at(&self, pos: Pos) -> Option<Heater> {
        self.heaters.iter().copied().find(|it| it.pos == pos)
    }

    pub fn is_solid(&self, pos: Pos) -> bool {
        self.board.tile(pos) == Tile::Solid
    }

    /// The room less its heaters, as a level with no goals and the latest deadline there is.
    pub fn draft(&self) -> Draft {
        let mut draft = Draft::new(self.board.clone());
        draft.deadline = *limits::DEADLINE.end();
        draft
    }

    pub fn puzzle(&self) -> Puzzle {
        self.draft().puzzle()
    }

    /// Makes `edit`. A heater left facing a closed edge turns to an open one, or goes if none is.
    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Heater(heater) => {
                self.heaters.retain(|other| other.pos != heater.pos);
                self.heaters.push(heater);
            }
            Edit::Wall(edge, present) => self.board.set_wall(edge, present),
            Edit::Solid(pos) => self.board.set_tile(pos, Tile::Solid),
            Edit::Floor(pos) => {
                self.board.set_tile(pos, Tile::Floor);
                self.heaters.retain(|other| other.pos != pos);
            }
            Edit::Empty => *self = Self::empty(self.board.size()),
            Edit::Resize(size) => {
                let old = std::mem::replace(&mut self.board, Board::new(size));
                (old.tiles()).for_each(|(pos, tile)| self.board.set_tile(pos, tile));
                let fits = |edge: &Edge| size.contains(edge.origin().0);
                (old.walls().filter(fits)).for_each(|edge| self.board.set_wall(edge, true));
            }
        }

        let heaters = self
            .heaters
            .iter()
            .filter_map(|&it| standing(&self.board, it));
        self.heaters = heaters.collect();
        self.heaters.sort_unstable();
    }
}

/// `heater`, turned clockwise as far as it must be to stand on `board`, if it can.
pub fn standing(board: &Board, heater: Heater) -> Option<Heater> {
    let facing = open_side(board, heater.pos, heater.facing)?;
    (board.tile(heater.pos) != Tile::Solid).then_some(Heater { facing, ..heater })
}
