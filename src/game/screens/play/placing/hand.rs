//! The kind of piece that the player has in hand.

use bevy::prelude::*;

use crate::rules::{Kind, Piece, Placement, Power, Puzzle};

/// The kind that the next piece will be, where it can be had.
#[derive(Resource, Clone, Default)]
pub struct Hand(pub Option<Kind>);

/// Each kind on offer once, in the tray's order: heaters, coolers and screens, the strongest first.
pub fn kinds(puzzle: &Puzzle) -> Vec<Kind> {
    let strongest = || Power::all().rev();
    let all = (strongest().map(Kind::Heater))
        .chain(strongest().map(Kind::Cooler))
        .chain([Kind::Screen]);
    all.filter(|&kind| puzzle.count_left(&[], kind) > 0)
        .collect()
}

impl Hand {
    /// The chosen kind while one is left in the tray, and then the first that is.
    pub fn kind(&self, puzzle: &Puzzle, placed: &Placement) -> Option<Kind> {
        let mut choices = self.0.into_iter().chain(puzzle.offered());
        choices.find(|&kind| puzzle.count_left(placed.pieces(), kind) > 0)
    }

    /// Chooses the next kind that is left in the tray.
    pub(super) fn choose_next(&mut self, puzzle: &Puzzle, placed: &Placement) {
        let mut left = kinds(puzzle);
        left.retain(|&kind| puzzle.count_left(placed.pieces(), kind) > 0);
        let now = self.kind(puzzle, placed);
        let after = left.iter().skip_while(|&&kind| Some(kind) != now).nth(1);
        self.0 = after.or(left.first()).copied();
    }

    /// Chooses by a digit key: a heater or a cooler of that power, by turns, or for 0 a screen.
    pub(super) fn choose_digit(&mut self, puzzle: &Puzzle, placed: &Placement, digit: u8) {
        let mut named = kinds(puzzle);
        named.retain(|kind| kind.power() == Power::new(digit));
        let now = self.kind(puzzle, placed);
        let other = named.iter().find(|&&kind| Some(kind) != now);
        self.0 = other.or(named.first()).copied().or(self.0);
    }
}

/// A level's only piece, once it stands. Placing it again simply moves it.
pub fn only_piece(puzzle: &Puzzle, placed: &Placement) -> Option<Piece> {
    placed
        .iter()
        .next()
        .filter(|_| puzzle.offered().count() == 1)
}
