//! The best few wins that a search has found.

use std::collections::BTreeMap;

use super::Solution;
use crate::rules::{Placement, Score};

#[derive(Debug)]
pub(super) struct Podium {
    places: usize,
    /// By score, and then in the order of their pieces.
    wins: BTreeMap<(Score, Placement), Solution>,
}

impl Podium {
    pub fn new(places: usize) -> Self {
        let wins = BTreeMap::new();
        Self { places, wins }
    }

    pub fn add(&mut self, win: Solution) {
        if self.cutoff().is_none_or(|cutoff| win.score <= cutoff) {
            self.wins.insert((win.score, win.pieces.clone()), win);
        }
        if self.wins.len() > self.places {
            self.wins.pop_last();
        }
    }

    /// The score to beat, once every place is taken.
    pub fn cutoff(&self) -> Option<Score> {
        let last = self.wins.values().next_back();
        last.filter(|_| self.wins.len() >= self.places)
            .map(|it| it.score)
    }

    /// The best first.
    pub fn wins(&self) -> impl Iterator<Item = &Solution> {
        self.wins.values()
    }
}
