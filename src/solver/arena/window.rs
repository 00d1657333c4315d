//! The part of the board that an arena covers.

use crate::rules::{Pos, Size};

/// A rectangle of the board. Its cells are indexed with a spare column and a spare row, so that
/// each has a neighbour to the right and below.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Window {
    pub(super) corner: Pos,
    pub size: Size,
}

impl Window {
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
