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
