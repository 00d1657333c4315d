//! A rectangle of cells, and the edges that go with it.

use std::iter::successors;

use crate::rules::{Board, Edge, Facing, Pos, Size};

/// One cell or more, in a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// Its top left cell.
    pub first: Pos,
    /// Its rows and columns.
    pub size: Size,
}

impl Area {
    /// All of a board.
    pub fn whole(size: Size) -> Self {
        let first = Pos::default();
        Self { first, size }
    }

    /// The one that has these two cells in opposite corners.
    pub fn between(one: Pos, other: Pos) -> Self {
        let (rows, cols) = (one.row.abs_diff(other.row), one.col.abs_diff(other.col));
        Self {
            first: Pos::new(one.row.min(other.row), one.col.min(other.col)),
            size: Size::new(rows.saturating_add(1), cols.saturating_add(1)),
        }
    }

    /// Its bottom right cell.
    pub fn last(self) -> Pos {
        self.outer(Pos::new(self.size.rows - 1, self.size.cols - 1))
    }

    /// Whether `pos` is one of its cells.
    pub fn contains(self, pos: Pos) -> bool {
        self.inner(pos).is_some()
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        self.size.cells().map(move |pos| self.outer(pos))
    }

    /// The edges between two of its cells.
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        let sides = self.size.edges().map(Edge::origin);
        sides.map(move |(pos, side)| Edge::beside(self.outer(pos), side))
    }

    /// The edges round it, some of which may be a board's frame.
    pub fn rim(self) -> impl Iterator<Item = Edge> {
        let outermost = self.size.cells().filter(move |&it| self.size.on_rim(it));
        let sides = outermost.flat_map(|pos| Facing::ALL.map(|side| (pos, side)));
        (sides.filter(move |&(pos, side)| self.size.step(pos, side).is_none()))
            .map(move |(pos, side)| Edge::beside(self.outer(pos), side))
    }

    /// Whether what is on `edge` goes with it. Its rim does, so that a nook keeps its walls, but
    /// not where that would tear a piece out of a longer wall.
    pub fn owns(self, board: &Board, edge: Edge) -> bool {
        let touches = |edge: Edge| edge.cells().iter().any(|&pos| self.contains(pos));
        let (size, (pos, side)) = (board.size(), edge.origin());
        let runs_on = |way| {
            let line = successors(Some(pos), |&pos| size.step(pos, way));
            let line = line.map(|pos| Edge::beside(pos, side));
            (line.take_while(|&edge| board.border(edge).is_some())).any(|edge| !touches(edge))
        };
        let is_inside = edge.cells().iter().all(|&pos| self.contains(pos));
        is_inside || size.has_edge(edge) && touches(edge) && !side.sides().into_iter().any(runs_on)
    }

    /// A cell of the board as counted from its own corner, if it is inside.
    pub(super) fn inner(self, pos: Pos) -> Option<Pos> {
        let row = pos.row.checked_sub(self.first.row)?;
        let pos = Pos::new(row, pos.col.checked_sub(self.first.col)?);
        self.size.contains(pos).then_some(pos)
    }

    /// An edge as a side of one of its own cells, counted likewise.
    pub(super) fn inner_side(self, edge: Edge) -> Option<(Pos, Facing)> {
        let ([near, far], side) = (edge.cells(), edge.origin().1);
        let from = |pos, side| Some((self.inner(pos)?, side));
        from(near, side).or(from(far, side.opposite()))
    }

    /// The cell of the board that is `pos` from its own corner.
    pub(super) fn outer(self, pos: Pos) -> Pos {
        Pos::new(self.first.row + pos.row, self.first.col + pos.col)
    }
}
