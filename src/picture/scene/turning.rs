//! Exchanging rows and columns, which is how a wide room fits a tall window.

use bevy::math::{Rect, Vec2, Vec2Swizzles};

use super::mark::Mark;
use crate::rules::{Edge, Facing, Heater, Piece, Pos, Size};

/// Something that has a place or a direction on a board.
pub trait Turn: Sized {
    /// Its mirror image in the diagonal from the top left corner. Doing it twice undoes it.
    fn turned(self) -> Self;

    fn turned_if(self, is_turned: bool) -> Self {
        if is_turned { self.turned() } else { self }
    }
}

impl Turn for Vec2 {
    fn turned(self) -> Self {
        self.yx()
    }
}

impl Turn for Pos {
    fn turned(self) -> Self {
        Self::new(self.col, self.row)
    }
}

impl Turn for Size {
    fn turned(self) -> Self {
        Self::new(self.cols, self.rows)
    }
}

impl Turn for Facing {
    fn turned(self) -> Self {
        match self {
            Self::Up => Self::Left,
            Self::Right => Self::Down,
            Self::Down => Self::Right,
            Self::Left => Self::Up,
        }
    }
}

impl Turn for Edge {
    fn turned(self) -> Self {
        match self {
            Self::RightOf(pos) => Self::Below(pos.turned()),
            Self::Below(pos) => Self::RightOf(pos.turned()),
        }
    }
}

impl Turn for Piece {
    fn turned(self) -> Self {
        let turned = |fan: Heater| Heater::new(fan.pos.turned(), fan.facing.turned(), fan.power);
        match self {
            Self::Heater(fan) => Self::Heater(turned(fan)),
            Self::Cooler(fan) => Self::Cooler(turned(fan)),
            Self::Screen(edge) => Self::Screen(edge.turned()),
        }
    }
}

impl<C> Turn for Mark<C> {
    fn turned(self) -> Self {
        match self {
            Self::Outline(pos, colour) => Self::Outline(pos.turned(), colour),
            Self::Frame(Rect { min, max }, colour) => {
                Self::Frame(Rect::from_corners(min.turned(), max.turned()), colour)
            }
            Self::Label(at, words, colour) => Self::Label(at.turned(), words, colour),
            Self::Wash(pos, colour) => Self::Wash(pos.turned(), colour),
            Self::Figure(pos, words, colour) => Self::Figure(pos.turned(), words, colour),
            Self::EdgeBadge(edge, sign, colour) => Self::EdgeBadge(edge.turned(), sign, colour),
            Self::Badge(pos, sign, colour) => Self::Badge(pos.turned(), sign, colour),
            Self::Edge(edge, colour) => Self::Edge(edge.turned(), colour),
            Self::EdgeFigure(edge, words, colour) => Self::EdgeFigure(edge.turned(), words, colour),
            Self::Wall(edge, colour) => Self::Wall(edge.turned(), colour),
            Self::Crossing(pos, side, heat) => Self::Crossing(pos.turned(), side.turned(), heat),
            Self::Refused(edge) => Self::Refused(edge.turned()),
            Self::Ghost(piece) => Self::Ghost(piece.turned()),
            Self::Cone(piece) => Self::Cone(piece.turned()),
            // A list by cell stays in the board's own order.
            Self::LastRun(degrees) => Self::LastRun(degrees),
        }
    }
}
