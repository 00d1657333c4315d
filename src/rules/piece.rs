//! The things that a player can stand in a room.

use std::fmt;

use super::{Edge, Facing, Heater, Pos, Power};

/// A heater, a cooler or a screen, in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// Its cone adds degrees.
    Heater(Heater),
    /// It stands and blows as this heater would, but its cone takes degrees away.
    Cooler(Heater),
    /// A wall on this edge for the whole run.
    Screen(Edge),
}

/// What a piece is, wherever it stands. Pieces of one kind are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A heater of this power.
    Heater(Power),
    /// A cooler of this power.
    Cooler(Power),
    /// A screen.
    Screen,
}

impl Kind {
    /// The piece that stands on `pos` and blows that way or, for a screen, on that side of `pos`.
    pub const fn at(self, pos: Pos, facing: Facing) -> Piece {
        match self {
            Self::Heater(power) => Piece::Heater(Heater::new(pos, facing, power)),
            Self::Cooler(power) => Piece::Cooler(Heater::new(pos, facing, power)),
            Self::Screen => Piece::Screen(Edge::beside(pos, facing)),
        }
    }

    /// How hard it blows, if it does.
    pub const fn power(self) -> Option<Power> {
        match self {
            Self::Heater(power) | Self::Cooler(power) => Some(power),
            Self::Screen => None,
        }
    }

    /// `heater`, `cooler` or `screen`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Heater(_) => "heater",
            Self::Cooler(_) => "cooler",
            Self::Screen => "screen",
        }
    }
}

impl Piece {
    /// What it is.
    pub const fn kind(self) -> Kind {
        match self {
            Self::Heater(heater) => Kind::Heater(heater.power),
            Self::Cooler(cooler) => Kind::Cooler(cooler.power),
            Self::Screen(_) => Kind::Screen,
        }
    }

    /// The cell and the facing from which [`Kind::at`] makes it.
    pub const fn place(self) -> (Pos, Facing) {
        match self {
            Self::Heater(fan) | Self::Cooler(fan) => (fan.pos, fan.facing),
            Self::Screen(edge) => edge.name(),
        }
    }

    /// Where and how it blows, if it is a heater or a cooler.
    pub const fn fan(self) -> Option<Heater> {
        match self {
            Self::Heater(fan) | Self::Cooler(fan) => Some(fan),
            Self::Screen(_) => None,
        }
    }

    /// The edge that it stands on or faces.
    pub const fn edge(self) -> Edge {
        let (pos, facing) = self.place();
        Edge::beside(pos, facing)
    }
}

impl From<Heater> for Piece {
    fn from(heater: Heater) -> Self {
        Self::Heater(heater)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Heater(fan) | Self::Cooler(fan) => write!(f, "{} of {fan}", self.kind().name()),
            Self::Screen(edge) => write!(f, "screen {edge}"),
        }
    }
}
