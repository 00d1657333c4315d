//! The heater in the player's hand, and what putting it down or turning it would mean.

use bevy::prelude::*;

use crate::game::play::{Edit, Placement};
use crate::rules::{Facing, Heater, Pos, Power, Puzzle, Refusal};

/// The power and facing that the next heater will have, where they can be had.
#[derive(Resource)]
pub struct Hand {
    pub(super) power: Option<Power>,
    pub(super) facing: Facing,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            power: None,
            facing: Facing::Right,
        }
    }
}

/// The first way that a heater on `pos` may face, going clockwise from `first`.
pub fn legal_facing(puzzle: &Puzzle, pos: Pos, first: Facing) -> Option<Facing> {
    let turns = std::iter::successors(Some(first), |facing| Some(facing.clockwise()));
    turns
        .take(4)
        .find(|&facing| puzzle.check_facing(pos, facing).is_ok())
}

/// The edit that turns `heater` to its next legal facing.
pub(super) fn turned(puzzle: &Puzzle, heater: Heater) -> Edit {
    let facing =
        legal_facing(puzzle, heater.pos, heater.facing.clockwise()).unwrap_or(heater.facing);
    Edit::Swap(heater.pos, Heater { facing, ..heater })
}

impl Hand {
    /// The chosen power while one is left in the box, and then the first that is.
    pub fn power(&self, puzzle: &Puzzle, placement: &Placement) -> Option<Power> {
        let choices = self.power.iter().chain(puzzle.stock());
        choices
            .copied()
            .find(|&power| puzzle.left(placement.heaters(), power) > 0)
    }

    /// Chooses the next power that is left in the box.
    pub(super) fn choose_next(&mut self, puzzle: &Puzzle, placement: &Placement) {
        let left = || {
            Power::all()
                .rev()
                .filter(|&power| puzzle.left(placement.heaters(), power) > 0)
        };
        let now = self.power(puzzle, placement);
        self.power = left()
            .find(|&power| Some(power) < now)
            .or_else(|| left().next());
    }

    /// The edit that a click on the free cell `pos` asks for. A level's only heater simply moves.
    pub(super) fn edit_at(
        &self,
        puzzle: &Puzzle,
        placement: &Placement,
        pos: Pos,
    ) -> Result<Edit, Refusal> {
        puzzle.check_cell(pos)?;
        let facing = legal_facing(puzzle, pos, self.facing).unwrap_or(self.facing);
        Ok(match (puzzle.stock(), placement.heaters()) {
            ([_], [only]) => Edit::Swap(only.pos, Heater::new(pos, facing, only.power)),
            (stock, _) => {
                let power = self.power(puzzle, placement).or(stock.first().copied());
                Edit::Place(Heater::new(pos, facing, power.unwrap_or(Power::CLASSIC)))
            }
        })
    }

    /// The heater that a click on `pos` would put there, if it would put one.
    pub fn ghost(&self, puzzle: &Puzzle, placement: &Placement, pos: Pos) -> Option<Heater> {
        match self
            .edit_at(puzzle, placement, pos)
            .ok()
            .filter(|_| placement.at(pos).is_none())?
        {
            Edit::Place(heater) => puzzle
                .check_heater(placement.heaters(), heater)
                .ok()
                .map(|()| heater),
            Edit::Swap(_, heater) => puzzle.check_heater(&[], heater).ok().map(|()| heater),
            Edit::TakeBack(_) | Edit::Restore(_) => None,
        }
    }
}
