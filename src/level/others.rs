//! What a placement has beside its heaters, which a draft was released holding as a plain list.

use crate::rules::{Heater, Piece, Placement};

/// The coolers and screens of a placement, each with its index in the whole.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Others(Vec<(usize, Piece)>);

impl Others {
    pub fn of(placement: Option<&Placement>) -> Self {
        let pieces = placement.into_iter().flat_map(Placement::iter).enumerate();
        Self(
            pieces
                .filter(|(_, piece)| !matches!(piece, Piece::Heater(_)))
                .collect(),
        )
    }

    pub fn among(&self, heaters: &[Heater]) -> Placement {
        let mut pieces: Vec<_> = heaters.iter().copied().map(Piece::Heater).collect();
        for &(index, piece) in &self.0 {
            pieces.insert(index.min(pieces.len()), piece);
        }
        pieces.into_iter().collect()
    }
}
