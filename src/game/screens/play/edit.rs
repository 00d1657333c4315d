//! The player's heaters, and the one place where they change.

use bevy::prelude::*;

use crate::game::shared::{Undo, Undoable};
use crate::rules::{Heater, Placement, Pos, Puzzle, Refusal, Score};

/// A change to the placement.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Puts a heater down.
    Place(Heater),
    /// Takes up the heater on this cell and puts this one down: a turn, or a move.
    Swap(Pos, Heater),
    /// Takes up the heater on this cell.
    TakeBack(Pos),
    /// Replaces the whole placement.
    Restore(Placement),
}

/// The heaters that the player has placed, which are always legal, with their past and future.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Placed(Undo<Placement>);

impl Undoable for Placement {
    fn weight(&self) -> usize {
        self.heaters().len() + 1
    }
}

impl Placed {
    pub(super) fn new(placement: impl Into<Placement>) -> Self {
        Self(Undo::new(placement.into()))
    }

    /// In the order they were last touched.
    pub fn heaters(&self) -> Vec<Heater> {
        self.now().heaters()
    }

    /// The score of a win with them at tick `ticks`.
    pub fn score(&self, ticks: u32) -> Score {
        let heaters = self.heaters().len();
        Score { ticks, heaters }
    }

    pub fn at(&self, pos: Pos) -> Option<Heater> {
        self.heaters()
            .iter()
            .copied()
            .find(|heater| heater.pos == pos)
    }

    /// Makes `edit` as part of the open undo step, if the result is legal.
    pub(super) fn apply(&mut self, puzzle: &Puzzle, edit: &Edit) -> Result<(), Refusal> {
        let heaters = self.heaters().into_iter();
        let next: Placement = match *edit {
            Edit::Place(heater) => heaters.chain([heater]).collect(),
            Edit::Swap(pos, heater) => heaters.filter(|it| it.pos != pos).chain([heater]).collect(),
            Edit::TakeBack(pos) => heaters.filter(|it| it.pos != pos).collect(),
            Edit::Restore(ref placement) => placement.clone(),
        };
        puzzle.check_pieces(&next).map_err(|(_, why)| why)?;
        self.change(next);
        Ok(())
    }
}
