//! Open edges as rows of bits, from which a cone is worked out a whole rank at a time.

use super::{Cone, Spot};
use crate::rules::{Edge, Facing, Openings, Power};

/// The furthest that a cone reaches to either side.
const REACH: usize = Power::MAX.get() as usize - 1;

/// The edges that run one way, by row or by column, so that a rank's are always side by side.
#[derive(Clone, Copy)]
enum Plane {
    RightByRow,
    BelowByRow,
    RightByColumn,
    BelowByColumn,
}

/// A bit for each open edge of the whole board. Each plane has a closed line before its first and
/// after its last, and each line [`REACH`] closed bits before its first.
#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Walls {
    bytes: Vec<u8>,
    lines: usize,
    line_bytes: usize,
}

impl Walls {
    pub(super) fn new(openings: &Openings) -> Self {
        let size = openings.size();
        let side = usize::from(size.rows.max(size.cols));
        let (lines, line_bytes) = (side + 2, side / 8 + size_of::<u32>());
        let mut walls = Self {
            bytes: vec![0; 4 * lines * line_bytes],
            lines,
            line_bytes,
        };
        let open = size.edges().filter(|&edge| openings.is_open(edge));
        open.for_each(|edge| walls.toggle(edge));
        walls
    }

    /// Becomes a copy of `other`, in the memory that it has.
    pub fn copy(&mut self, other: &Self) {
        self.bytes.clone_from(&other.bytes);
        (self.lines, self.line_bytes) = (other.lines, other.line_bytes);
    }

    /// Closes `edge` if it is open, and opens it if not.
    pub fn toggle(&mut self, edge: Edge) {
        let (pos, by_row, by_column) = match edge {
            Edge::RightOf(pos) => (pos, Plane::RightByRow, Plane::RightByColumn),
            Edge::Below(pos) => (pos, Plane::BelowByRow, Plane::BelowByColumn),
        };
        let (row, col) = (usize::from(pos.row), usize::from(pos.col));
        for (plane, line, bit) in [(by_row, row, col + REACH), (by_column, col, row + REACH)] {
            let byte = self.start(plane, line + 1) + bit / 8;
            self.bytes[byte] ^= 1 << (bit % 8);
        }
    }

    /// What is left of the cone of `spot` among these walls.
    #[inline]
    pub fn cone(&self, spot: &Spot) -> Cone {
        let Some(fan) = spot.piece.fan().filter(|_| !spot.cone.is_empty()) else {
            return spot.cone;
        };
        let (row, col) = (usize::from(fan.pos.row), usize::from(fan.pos.col));
        let (aside, ahead, own_line, middle) = match fan.facing {
            Facing::Up | Facing::Down => (Plane::RightByRow, Plane::BelowByRow, row, col),
            Facing::Left | Facing::Right => (Plane::BelowByColumn, Plane::RightByColumn, col, row),
        };
        let onward = |line: usize| match fan.facing {
            Facing::Down | Facing::Right => line + 1,
            Facing::Up | Facing::Left => line - 1,
        };
        let (mut line, mut cells, mut bits) = (onward(own_line + 1), 1 << REACH, 1);
        for rank in 1..usize::from(fan.power.get()) {
            let sides = self.around(aside, line, middle);
            let stepped = cells | (cells & sides) << 1 | (cells >> 1) & sides;
            cells = stepped & self.around(ahead, line.min(onward(line)), middle);
            if cells == 0 {
                break;
            }
            bits |= u128::from(cells >> (REACH - rank)) << (rank * rank);
            line = onward(line);
        }
        spot.cone.within(bits)
    }

    fn start(&self, plane: Plane, line: usize) -> usize {
        (plane as usize * self.lines + line) * self.line_bytes
    }

    /// The bits of a line, with that of `middle` at [`REACH`].
    #[inline]
    fn around(&self, plane: Plane, line: usize, middle: usize) -> u32 {
        let bytes = self.bytes[self.start(plane, line) + middle / 8..].first_chunk();
        bytes.map_or(0, |&bytes| u32::from_le_bytes(bytes)) >> (middle % 8)
    }
}
