//! What the player has stood in a room.

use super::{Edge, Heater, Kind, Piece, Pos};

/// Pieces, in the order in which they were placed.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement(Vec<Piece>);

impl Placement {
    /// Every piece.
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    /// Every piece, one by one.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Piece> + Clone + '_ {
        self.0.iter().copied()
    }

    /// How many pieces there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether nothing is placed.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The heaters among them.
    pub fn heaters(&self) -> Vec<Heater> {
        let heater = |piece| match piece {
            Piece::Heater(heater) => Some(heater),
            Piece::Cooler(_) | Piece::Screen(_) => None,
        };
        self.iter().filter_map(heater).collect()
    }

    /// The coolers among them.
    pub fn coolers(&self) -> Vec<Heater> {
        let cooler = |piece| match piece {
            Piece::Cooler(cooler) => Some(cooler),
            Piece::Heater(_) | Piece::Screen(_) => None,
        };
        self.iter().filter_map(cooler).collect()
    }

    /// The edges on which the screens stand.
    pub fn screens(&self) -> Vec<Edge> {
        let screen = |piece| match piece {
            Piece::Screen(edge) => Some(edge),
            Piece::Heater(_) | Piece::Cooler(_) => None,
        };
        self.iter().filter_map(screen).collect()
    }

    /// The heater or cooler on `pos`.
    pub fn on_cell(&self, pos: Pos) -> Option<Piece> {
        (self.iter()).find(|piece| piece.fan().is_some_and(|fan| fan.pos == pos))
    }

    /// How many pieces are of this kind.
    pub fn count(&self, kind: Kind) -> usize {
        self.iter().filter(|piece| piece.kind() == kind).count()
    }

    /// Adds a piece, legal or not.
    pub fn push(&mut self, piece: impl Into<Piece>) {
        self.0.push(piece.into());
    }

    /// Keeps only the pieces that `keep` says yes to.
    pub fn retain(&mut self, mut keep: impl FnMut(Piece) -> bool) {
        self.0.retain(|&piece| keep(piece));
    }

    /// The same pieces in a fixed order, so that two placements can be compared.
    pub fn sorted(&self) -> Self {
        let mut pieces = self.0.clone();
        pieces.sort_unstable();
        Self(pieces)
    }
}

impl From<Vec<Heater>> for Placement {
    fn from(heaters: Vec<Heater>) -> Self {
        heaters.into_iter().collect()
    }
}

impl<T: AsRef<[Heater]> + ?Sized> From<&T> for Placement {
    fn from(heaters: &T) -> Self {
        heaters.as_ref().iter().copied().collect()
    }
}

impl From<&Self> for Placement {
    fn from(placement: &Self) -> Self {
        placement.clone()
    }
}

impl<P: Into<Piece>> FromIterator<P> for Placement {
    fn from_iter<I: IntoIterator<Item = P>>(pieces: I) -> Self {
        Self(pieces.into_iter().map(Into::into).collect())
    }
}

/// A placement equals a list of heaters if it holds those and nothing else.
impl<T: AsRef<[Heater]>> PartialEq<T> for Placement {
    fn eq(&self, heaters: &T) -> bool {
        (self.iter()).eq(heaters.as_ref().iter().copied().map(Piece::Heater))
    }
}
