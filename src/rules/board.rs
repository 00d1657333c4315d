//! The floor plan: what stands on each cell, and where the thin walls run.

use std::collections::BTreeSet;

use super::{Edge, Facing, Heater, Letter, Openings, Pos, Power, Size};

/// What a cell is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Plain floor. It takes a heater unless the board has sockets.
    #[default]
    Floor,
    /// Floor that takes a heater on a board where plain floor does not.
    Socket,
    /// Floor that takes no heater.
    Reserved,
    /// Walled on all four sides, and always at 0.
    Solid,
    /// A heater of the classic power that the player cannot move.
    Fixed(Facing),
    /// A cell that must come within its letter's range.
    Goal(Letter),
}

/// A grid of tiles with thin walls between some neighbours.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<Tile>,
    walls: BTreeSet<Edge>,
}

impl Board {
    /// Plain floor with no inner walls.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            tiles: vec![Tile::Floor; size.area()],
            walls: BTreeSet::new(),
        }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile at `pos`. Everything off the board is solid.
    pub fn tile(&self, pos: Pos) -> Tile {
        if self.size.contains(pos) {
            self.tiles[self.size.index(pos)]
        } else {
            Tile::Solid
        }
    }

    /// Changes the tile at `pos`, if that is on the board.
    pub fn set_tile(&mut self, pos: Pos, tile: Tile) {
        if self.size.contains(pos) {
            self.tiles[self.size.index(pos)] = tile;
        }
    }

    /// Every cell with its tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Tile)> + '_ {
        self.size.cells().zip(self.tiles.iter().copied())
    }

    /// Whether a thin wall is drawn on `edge`. The sides of solid cells do not count.
    pub fn has_wall(&self, edge: Edge) -> bool {
        self.walls.contains(&edge)
    }

    /// Draws or erases the wall on `edge`, if that lies between two cells.
    pub fn set_wall(&mut self, edge: Edge, present: bool) {
        let (pos, side) = edge.origin();
        if present && self.size.step(pos, side).is_some() {
            self.walls.insert(edge);
        } else {
            self.walls.remove(&edge);
        }
    }

    /// Every thin wall.
    pub fn walls(&self) -> impl Iterator<Item = Edge> + '_ {
        self.walls.iter().copied()
    }

    /// Whether any cell is a socket.
    pub fn has_sockets(&self) -> bool {
        self.tiles.contains(&Tile::Socket)
    }

    /// The heaters built into the board, row by row.
    pub fn fixed_heaters(&self) -> impl Iterator<Item = Heater> + '_ {
        self.size.cells().filter_map(|pos| self.fixed_heater(pos))
    }

    /// The heater built into the board at `pos`, if there is one.
    pub fn fixed_heater(&self, pos: Pos) -> Option<Heater> {
        match self.tile(pos) {
            Tile::Fixed(facing) => Some(Heater::new(pos, facing, Power::CLASSIC)),
            Tile::Floor | Tile::Socket | Tile::Reserved | Tile::Solid | Tile::Goal(_) => None,
        }
    }

    /// The edges that air can cross.
    pub fn openings(&self) -> Openings {
        let solids = self.tiles().filter_map(|(pos, tile)| match tile {
            Tile::Solid => Some(pos),
            Tile::Floor | Tile::Socket | Tile::Reserved | Tile::Fixed(_) | Tile::Goal(_) => None,
        });
        Openings::new(self.size, self.walls(), solids)
    }
}
