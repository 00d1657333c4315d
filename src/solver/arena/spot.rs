//! One way to stand a piece.

use super::Cone;
use crate::rules::Piece;

#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Spot {
    pub piece: Piece,
    /// It cannot affect a goal before this tick.
    pub distance: u16,
    /// With every door open and no screen placed. A screen's is empty.
    pub cone: Cone,
}

/// Whether two pieces that are each legal alone cannot stand together: they are on one cell or one
/// edge, or one faces the other's screen.
#[inline]
pub(in crate::solver) fn clash(one: Piece, other: Piece) -> bool {
    match one.fan().zip(other.fan()) {
        Some((one, other)) => one.pos == other.pos,
        None => one.edge() == other.edge(),
    }
}
