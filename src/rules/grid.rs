//! Places on a board: cells, directions and the edges between cells.

use std::fmt;

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

/// A cell, counted from 0 at the top left. It displays counted from 1, as users see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Reflect)]
pub struct Pos {
    /// Rows down from the top.
    pub row: u16,
    /// Columns in from the left.
    pub col: u16,
}

impl Pos {
    /// The cell at `row` and `col`, both counted from 0.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// The cell that a user calls `row`, `col`. There is none for a 0 or a huge number.
    pub fn from_one_based(row: u64, col: u64) -> Option<Self> {
        let from_zero = |n: u64| u16::try_from(n.checked_sub(1)?).ok();
        Some(Self::new(from_zero(row)?, from_zero(col)?))
    }

    /// The row as a user counts it.
    pub const fn row_number(self) -> u32 {
        self.row as u32 + 1
    }

    /// The column as a user counts it.
    pub const fn col_number(self) -> u32 {
        self.col as u32 + 1
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row_number(), self.col_number())
    }
}

/// One of the four directions on a board.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Reflect,
)]
pub enum Facing {
    /// Towards the first row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
}

impl Facing {
    /// Every direction, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// A quarter turn clockwise.
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    /// The two directions at a right angle to this one.
    pub const fn sides(self) -> [Self; 2] {
        [self.opposite().clockwise(), self.clockwise()]
    }

    /// The name in lower case, as the command line and JSON spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The line between two neighbouring cells, named after the upper or the left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Reflect)]
pub enum Edge {
    /// Between this cell and the next in its row.
    RightOf(Pos),
    /// Between this cell and the next in its column.
    Below(Pos),
}

impl Edge {
    /// The cell that the edge is named after, and the side of it on which the edge lies.
    pub const fn origin(self) -> (Pos, Facing) {
        match self {
            Self::RightOf(pos) => (pos, Facing::Right),
            Self::Below(pos) => (pos, Facing::Down),
        }
    }

    /// The edge on the given side of `pos`. It may be the frame, which no board counts as an edge.
    pub const fn beside(pos: Pos, side: Facing) -> Self {
        match side {
            Facing::Up => Self::Below(Pos::new(pos.row.wrapping_sub(1), pos.col)),
            Facing::Right => Self::RightOf(pos),
            Facing::Down => Self::Below(pos),
            Facing::Left => Self::RightOf(Pos::new(pos.row, pos.col.wrapping_sub(1))),
        }
    }

    /// The cells on its two sides, the upper or the left one first.
    pub const fn cells(self) -> [Pos; 2] {
        match self {
            Self::RightOf(pos) => [pos, Pos::new(pos.row, pos.col.wrapping_add(1))],
            Self::Below(pos) => [pos, Pos::new(pos.row.wrapping_add(1), pos.col)],
        }
    }

    /// Its [`origin`](Self::origin), except that the frame's top and left are named from inside.
    pub(super) const fn name(self) -> (Pos, Facing) {
        match self {
            Self::RightOf(Pos { col: u16::MAX, .. }) => (self.cells()[1], Facing::Left),
            Self::Below(Pos { row: u16::MAX, .. }) => (self.cells()[1], Facing::Up),
            Self::RightOf(_) | Self::Below(_) => self.origin(),
        }
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            (pos, Facing::Up) => write!(f, "above {pos}"),
            (pos, Facing::Down) => write!(f, "below {pos}"),
            (pos, side) => write!(f, "{side} of {pos}"),
        }
    }
}

/// The rows and columns of a board. Slices of cells run row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height in cells.
    pub rows: u16,
    /// The width in cells.
    pub cols: u16,
}

impl Size {
    /// A board `rows` high and `cols` wide.
    pub const fn new(rows: u16, cols: u16) -> Self {
        Self { rows, cols }
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// Whether `pos` is on the board.
    pub const fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// Where `pos` lies in a slice of cells.
    pub const fn index(self, pos: Pos) -> usize {
        pos.row as usize * self.cols as usize + pos.col as usize
    }

    /// The cell at `index` of a slice of cells.
    pub const fn pos(self, index: usize) -> Pos {
        let cols = self.cols as usize;
        Pos::new((index / cols) as u16, (index % cols) as u16)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    /// The cell next to `pos` on the given side, unless that is off the board.
    #[inline]
    pub fn step(self, pos: Pos, side: Facing) -> Option<Pos> {
        let Pos { row, col } = pos;
        let next = match side {
            Facing::Up => Pos::new(row.checked_sub(1)?, col),
            Facing::Right => Pos::new(row, col.checked_add(1)?),
            Facing::Down => Pos::new(row.checked_add(1)?, col),
            Facing::Left => Pos::new(row, col.checked_sub(1)?),
        };
        (self.contains(pos) && self.contains(next)).then_some(next)
    }

    /// The edge on the given side of `pos`, unless that side is the frame.
    pub fn edge(self, pos: Pos, side: Facing) -> Option<Edge> {
        self.step(pos, side).map(|_| Edge::beside(pos, side))
    }

    /// Whether `edge` lies between two cells.
    pub const fn has_edge(self, edge: Edge) -> bool {
        let [first, second] = edge.cells();
        self.contains(first) && self.contains(second)
    }

    /// Every edge between two cells.
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        self.cells()
            .flat_map(move |pos| [Facing::Right, Facing::Down].map(|side| self.edge(pos, side)))
            .flatten()
    }

    /// Whether `pos` is in the outer ring, which loses a degree every tick.
    pub const fn on_rim(self, pos: Pos) -> bool {
        pos.row == 0 || pos.col == 0 || pos.row == self.rows - 1 || pos.col == self.cols - 1
    }
}
