//! The floor plan: what stands on each cell, and on the edges between them.

use std::collections::BTreeMap;

use super::{Digit, Edge, Facing, Heater, Letter, Openings, Pos, Power, Size};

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
    /// The cell that this digit's thermostat reads.
    Thermostat(Digit),
}

/// What is drawn on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Border {
    /// A thin wall.
    Wall,
    /// A wall that this digit's thermostat opens or shuts.
    Door(Digit),
    /// An open edge that takes a screen. A board with rails takes screens nowhere else.
    Rail,
}

/// A grid of tiles with walls, doors and rails between some neighbours.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<Tile>,
    borders: BTreeMap<Edge, Border>,
}

impl Board {
    /// Plain floor with no inner walls.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            tiles: vec![Tile::Floor; size.area()],
            borders: BTreeMap::new(),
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
        self.border(edge) == Some(Border::Wall)
    }

    /// Draws or erases the wall on `edge`, if that lies between two cells.
    pub fn set_wall(&mut self, edge: Edge, present: bool) {
        if present || self.has_wall(edge) {
            self.set_border(edge, present.then_some(Border::Wall));
        }
    }

    /// What is drawn on `edge`, if anything.
    pub fn border(&self, edge: Edge) -> Option<Border> {
        self.borders.get(&edge).copied()
    }

    /// Changes what is drawn on `edge`, if that lies between two cells.
    pub fn set_border(&mut self, edge: Edge, border: Option<Border>) {
        match border.filter(|_| self.size.has_edge(edge)) {
            Some(border) => self.borders.insert(edge, border),
            None => self.borders.remove(&edge),
        };
    }

    /// Every edge with something drawn on it.
    pub fn borders(&self) -> impl Iterator<Item = (Edge, Border)> + '_ {
        self.borders.iter().map(|(&edge, &border)| (edge, border))
    }

    /// Every door, with the digit of its thermostat.
    pub fn doors(&self) -> impl Iterator<Item = (Edge, Digit)> + '_ {
        self.borders().filter_map(|(edge, border)| match border {
            Border::Door(digit) => Some((edge, digit)),
            Border::Wall | Border::Rail => None,
        })
    }

    /// Every rail.
    pub fn rails(&self) -> impl Iterator<Item = Edge> + '_ {
        (self.borders()).filter_map(|(edge, border)| (border == Border::Rail).then_some(edge))
    }

    /// Every thin wall.
    pub fn walls(&self) -> impl Iterator<Item = Edge> + '_ {
        (self.borders()).filter_map(|(edge, border)| (border == Border::Wall).then_some(edge))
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
            Tile::Floor
            | Tile::Socket
            | Tile::Reserved
            | Tile::Solid
            | Tile::Goal(_)
            | Tile::Thermostat(_) => None,
        }
    }

    /// The edges that air can cross, with every door open.
    pub fn openings(&self) -> Openings {
        let solids = self.tiles().filter_map(|(pos, tile)| match tile {
            Tile::Solid => Some(pos),
            Tile::Floor
            | Tile::Socket
            | Tile::Reserved
            | Tile::Fixed(_)
            | Tile::Goal(_)
            | Tile::Thermostat(_) => None,
        });
        Openings::new(self.size, self.walls(), solids)
    }
}
