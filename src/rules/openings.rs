//! Which edges air can cross, in the form that wind and mixing read.

use super::{Edge, Facing, Pos, Size};

/// The open edges of a board: those with no wall on them and no solid cell beside them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Openings {
    size: Size,
    solid: Vec<bool>,
    /// By cell, whether the edge to its right is open. Never in the last column.
    pub(super) right: Vec<bool>,
    /// By cell, whether the edge below it is open. Never in the last row.
    pub(super) below: Vec<bool>,
}

impl Openings {
    /// Works out the open edges. Walls and solid cells off the board are ignored.
    pub fn new(
        size: Size,
        walls: impl IntoIterator<Item = Edge>,
        solids: impl IntoIterator<Item = Pos>,
    ) -> Self {
        let mut openings = Self {
            size,
            solid: vec![false; size.area()],
            right: vec![true; size.area()],
            below: vec![true; size.area()],
        };
        for row in 0..size.rows {
            openings.close(Edge::RightOf(Pos::new(row, size.cols.saturating_sub(1))));
        }
        for col in 0..size.cols {
            openings.close(Edge::Below(Pos::new(size.rows.saturating_sub(1), col)));
        }
        for wall in walls {
            openings.close(wall);
        }
        for pos in solids.into_iter().filter(|&pos| size.contains(pos)) {
            openings.solid[size.index(pos)] = true;
            for edge in Facing::ALL
                .into_iter()
                .filter_map(|side| size.edge(pos, side))
            {
                openings.close(edge);
            }
        }
        openings
    }

    /// Closes `edge`, as a wall on it would.
    pub fn close(&mut self, edge: Edge) {
        let (pos, open) = match edge {
            Edge::RightOf(pos) => (pos, &mut self.right),
            Edge::Below(pos) => (pos, &mut self.below),
        };
        if self.size.contains(pos) {
            open[self.size.index(pos)] = false;
        }
    }

    /// The board's rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `pos` is solid or off the board.
    pub fn is_solid(&self, pos: Pos) -> bool {
        !self.size.contains(pos) || self.solid[self.size.index(pos)]
    }

    /// Whether air can cross `edge`.
    pub fn is_open(&self, edge: Edge) -> bool {
        let (pos, open) = match edge {
            Edge::RightOf(pos) => (pos, &self.right),
            Edge::Below(pos) => (pos, &self.below),
        };
        self.size.contains(pos) && open[self.size.index(pos)]
    }

    /// The neighbour of `pos` on the given side, if the edge between them is open.
    #[inline]
    pub fn through(&self, pos: Pos, side: Facing) -> Option<Pos> {
        let next = self.size.step(pos, side)?;
        let (open, origin) = match side {
            Facing::Up => (&self.below, next),
            Facing::Right => (&self.right, pos),
            Facing::Down => (&self.below, pos),
            Facing::Left => (&self.right, next),
        };
        open[self.size.index(origin)].then_some(next)
    }
}
