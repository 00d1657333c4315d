//! The player's heaters, and the one place where they change.

use bevy::prelude::*;

use crate::rules::{Heater, Pos, Puzzle, Refusal};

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
    Restore(Vec<Heater>),
}

/// The heaters that the player has placed, which are always legal, with their past and future.
#[derive(Resource, Default)]
pub struct Placement {
    heaters: Vec<Heater>,
    undone: Vec<Vec<Heater>>,
    past: Vec<Vec<Heater>>,
}

impl Placement {
    pub(super) fn new(heaters: Vec<Heater>) -> Self {
        Self {
            heaters,
            ..default()
        }
    }

    /// In the order they were last touched.
    pub fn heaters(&self) -> &[Heater] {
        &self.heaters
    }

    pub fn at(&self, pos: Pos) -> Option<Heater> {
        self.heaters
            .iter()
            .copied()
            .find(|heater| heater.pos == pos)
    }

    /// Makes `edit` if the result is legal. With `amend` it joins the last edit as one undo step.
    pub(super) fn apply(
        &mut self,
        puzzle: &Puzzle,
        edit: &Edit,
        amend: bool,
    ) -> Result<(), Refusal> {
        let without = |pos: &Pos| {
            self.heaters
                .iter()
                .copied()
                .filter(|heater| heater.pos != *pos)
                .collect::<Vec<_>>()
        };
        let next = match edit {
            Edit::Place(heater) => [self.heaters.clone(), vec![*heater]].concat(),
            Edit::Swap(pos, heater) => [without(pos), vec![*heater]].concat(),
            Edit::TakeBack(pos) => without(pos),
            Edit::Restore(heaters) => heaters.clone(),
        };
        puzzle
            .check_placement(&next)
            .map_err(|(_, refusal)| refusal)?;
        if next != self.heaters {
            let before = std::mem::replace(&mut self.heaters, next);
            self.past.extend((!amend).then_some(before));
            self.undone.clear();
        }
        Ok(())
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(before) = self.past.pop() {
            self.undone
                .push(std::mem::replace(&mut self.heaters, before));
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(after) = self.undone.pop() {
            self.past.push(std::mem::replace(&mut self.heaters, after));
        }
    }
}
