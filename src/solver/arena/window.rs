//! The part of the board that an arena covers.

use crate::rules::{Edge, Pos, Size};

/// A rectangle of the board. Its cells are indexed with a spare column and a spare row, so that
/// each has a neighbour to the right and below.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Window {
    pub(super) corner: Pos,
    pub size: Size,
}

impl Window {
    /// The smallest that holds all of `cells`.
    pub(super) fn around(cells: impl Iterator<Item = Pos>) -> Self {
        let corners = cells.map(|pos| (pos, pos)).reduce(|(low, high), (pos, _)| {
            (
                Pos::new(low.row.min(pos.row), low.col.min(pos.col)),
                Pos::new(high.row.max(pos.row), high.col.max(pos.col)),
            )
        });
        let (corner, far) = corners.unwrap_or_default();
        let size = Size::new(far.row - corner.row + 1, far.col - corner.col + 1);
        Self { corner, size }
    }

    /// The index of the cell that `edge` is named after, if both of its cells are inside.
    pub fn link(self, edge: Edge) -> Option<usize> {
        let [first, second] = edge.cells();
        self.index(second).and(self.index(first))
    }

    /// How many rows and columns lie between two cells.
    pub fn steps(self, from: usize, to: usize) -> usize {
        let stride = self.stride();
        (from / stride).abs_diff(to / stride) + (from % stride).abs_diff(to % stride)
    }

    pub fn stride(self) -> usize {
        usize::from(self.size.cols) + 1
    }

    /// The length of a slice of its cells, spares included.
    pub fn slots(self) -> usize {
        (usize::from(self.size.rows) + 1) * self.stride()
    }

    pub fn index(self, pos: Pos) -> Option<usize> {
        let row = pos.row.checked_sub(self.corner.row)?;
        let col = pos.col.checked_sub(self.corner.col)?;
        let inside = self.size.contains(Pos::new(row, col));
        inside.then(|| usize::from(row) * self.stride() + usize::from(col))
    }
}
