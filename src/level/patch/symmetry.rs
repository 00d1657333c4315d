//! Mirroring and turning. The rules favour no direction, so neither changes a whole level's par.

use super::{Area, Patch};
use crate::level::Draft;
use crate::rules::{Board, Facing, Pos, Size, Tile};

/// A way to lay a rectangle down differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// Left and right change places.
    Mirror,
    /// Top and bottom do.
    Flip,
    /// A quarter turn clockwise.
    Turn,
}

impl Symmetry {
    /// Does it to the whole room, with the stored solution and decoy.
    pub fn apply(self, draft: &mut Draft) {
        let whole = Area::whole(draft.board.size());
        let patch = self.of(&Patch::lift(draft, whole));
        draft.board = Board::new(patch.size());
        patch.put(draft, whole.first);
    }

    /// What it makes of `patch`.
    pub fn of(self, patch: &Patch) -> Patch {
        let (size, mut new) = (patch.size(), patch.clone());
        new.tiles = Board::new(match self {
            Self::Mirror | Self::Flip => size,
            Self::Turn => Size::new(size.cols, size.rows),
        });
        for (pos, mut tile) in patch.tiles.tiles() {
            if let Tile::Fixed(facing) = &mut tile {
                *facing = self.facing(*facing);
            }
            new.tiles.set_tile(self.pos(size, pos), tile);
        }
        let pieces = [&mut new.fixed, &mut new.solution, &mut new.decoy];
        let places = pieces.into_iter().flatten().map(|it| &mut it.place);
        for (pos, facing) in places.chain(new.borders.iter_mut().map(|it| &mut it.0)) {
            (*pos, *facing) = (self.pos(size, *pos), self.facing(*facing));
        }
        new
    }

    fn pos(self, size: Size, Pos { row, col }: Pos) -> Pos {
        match self {
            Self::Mirror => Pos::new(row, size.cols - 1 - col),
            Self::Flip => Pos::new(size.rows - 1 - row, col),
            Self::Turn => Pos::new(col, size.rows - 1 - row),
        }
    }

    fn facing(self, facing: Facing) -> Facing {
        let is_upright = matches!(facing, Facing::Up | Facing::Down);
        match (self, is_upright) {
            (Self::Mirror, false) | (Self::Flip, true) => facing.opposite(),
            (Self::Mirror, true) | (Self::Flip, false) => facing,
            (Self::Turn, _) => facing.clockwise(),
        }
    }
}
