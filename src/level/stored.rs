//! A draft's two placements. Their heaters are in released fields, and their other pieces beside.

use super::Draft;
use crate::rules::{Heater, Piece, Placement};

/// The coolers and screens of a placement, each with its index in the whole.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Others(Vec<(usize, Piece)>);

impl Others {
    fn of(placement: Option<&Placement>) -> Self {
        let pieces = placement.into_iter().flat_map(Placement::iter).enumerate();
        Self(
            pieces
                .filter(|(_, piece)| !matches!(piece, Piece::Heater(_)))
                .collect(),
        )
    }

    fn among(&self, heaters: &[Heater]) -> Placement {
        let mut pieces: Vec<_> = heaters.iter().copied().map(Piece::Heater).collect();
        for &(index, piece) in &self.0 {
            pieces.insert(index.min(pieces.len()), piece);
        }
        pieces.into_iter().collect()
    }
}

impl Draft {
    /// The winning placement that sets par, with its pieces of every kind.
    pub fn stored_solution(&self) -> Option<Placement> {
        Some(self.solution_others.among(self.solution.as_ref()?))
    }

    /// Replaces the whole solution.
    pub fn set_solution(&mut self, solution: Option<&Placement>) {
        self.solution = solution.map(Placement::heaters);
        self.solution_others = Others::of(solution);
    }

    /// The placement that a newcomer would try first, with its pieces of every kind.
    pub fn stored_decoy(&self) -> Option<Placement> {
        Some(self.decoy_others.among(self.decoy.as_ref()?))
    }

    /// Replaces the whole decoy.
    pub fn set_decoy(&mut self, decoy: Option<&Placement>) {
        self.decoy = decoy.map(Placement::heaters);
        self.decoy_others = Others::of(decoy);
    }
}
