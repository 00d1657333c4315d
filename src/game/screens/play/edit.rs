//! The player's pieces, and the one place where they change.

use bevy::prelude::*;

use crate::game::shared::{Undo, Undoable};
use crate::rules::{Piece, Placement, Puzzle, Refusal, Score};

/// A change to the placement.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Place(Piece),
    /// Takes up the first piece and puts the second down: a turn, or a move.
    Swap(Piece, Piece),
    TakeBack(Piece),
    /// Replaces the whole placement.
    Restore(Placement),
}

/// The pieces that the player has placed, with their past and future. They are always legal, and
/// in the order in which they were last touched.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Placed(Undo<Placement>);

impl Undoable for Placement {
    fn weight(&self) -> usize {
        self.len() + 1
    }
}

impl Placed {
    pub(super) fn new(placement: impl Into<Placement>) -> Self {
        Self(Undo::new(placement.into()))
    }

    /// The score of a win with them at tick `ticks`.
    pub fn score(&self, ticks: u32) -> Score {
        let heaters = self.now().len();
        Score { ticks, heaters }
    }

    /// All of them but `lifted`.
    pub fn without(&self, lifted: Option<Piece>) -> Placement {
        self.now().iter().filter(|&it| Some(it) != lifted).collect()
    }

    /// Makes `edit` as part of the open undo step, if the result is legal.
    pub(super) fn apply(&mut self, puzzle: &Puzzle, edit: &Edit) -> Result<(), Refusal> {
        let next: Placement = match *edit {
            Edit::Place(piece) => self.now().iter().chain([piece]).collect(),
            Edit::Swap(old, new) => self.without(Some(old)).iter().chain([new]).collect(),
            Edit::TakeBack(piece) => self.without(Some(piece)),
            Edit::Restore(ref placement) => placement.clone(),
        };
        puzzle.check_pieces(&next).map_err(|(_, why)| why)?;
        self.change(next);
        Ok(())
    }
}
