//! The heater in the player's hand, and what putting it down would mean.

use bevy::prelude::*;

use crate::game::screens::play::edit::{Edit, Placed};
use crate::game::shared::drawing::open_side;
use crate::rules::{Facing, Heater, Pos, Power, Puzzle};

/// The power that the next heater will have, where it can be had.
#[derive(Resource, Default)]
pub struct Hand {
    pub(super) power: Option<Power>,
}

impl Hand {
    /// The chosen power while one is left in the box, and then the first that is.
    pub fn power(&self, puzzle: &Puzzle, placement: &Placed) -> Option<Power> {
        let choices = self.power.iter().chain(puzzle.stock());
        choices
            .copied()
            .find(|&power| puzzle.left(&placement.heaters(), power) > 0)
    }

    /// Chooses the next power that is left in the box.
    pub(super) fn choose_next(&mut self, puzzle: &Puzzle, placement: &Placed) {
        let is_left = |&power: &Power| puzzle.left(&placement.heaters(), power) > 0;
        let left = || Power::all().rev().filter(is_left);
        let now = self.power(puzzle, placement);
        self.power = left()
            .find(|&power| Some(power) < now)
            .or_else(|| left().next());
    }

    /// The edit that a click on the free cell `pos` asks for. A level's only heater simply moves.
    pub(super) fn edit_at(
        &self,
        puzzle: &Puzzle,
        placement: &Placed,
        pos: Pos,
        facing: Facing,
    ) -> Edit {
        match (puzzle.stock(), &placement.heaters()[..]) {
            ([_], [only]) => Edit::Swap(only.pos, Heater::new(pos, facing, only.power)),
            (stock, _) => {
                let power = self.power(puzzle, placement).or(stock.first().copied());
                Edit::Place(Heater::new(pos, facing, power.unwrap_or(Power::CLASSIC)))
            }
        }
    }

    /// The heater that a click on `pos` would put there facing that way, if it would put one.
    pub fn ghost(
        &self,
        puzzle: &Puzzle,
        placement: &Placed,
        pos: Pos,
        facing: Facing,
    ) -> Option<Heater> {
        let facing = open_side(puzzle.board(), pos, facing)?;
        let (heater, beside) = match self.edit_at(puzzle, placement, pos, facing) {
            Edit::Place(heater) => (heater, placement.heaters()),
            Edit::Swap(_, heater) => (heater, Vec::new()),
            Edit::TakeBack(_) | Edit::Restore(_) => return None,
        };
        (placement.at(pos).is_none() && puzzle.check_heater(&beside, heater).is_ok())
            .then_some(heater)
    }
}
