//! The placements in one bar of the histogram, one at a time.

use std::ops::RangeInclusive;

use super::exhibit::Exhibit;
use crate::game::core::{Background, Slice, Waker};
use crate::game::ui::widgets::grouped;
use crate::rules::{Placement, Puzzle};
use crate::solver::{Census, Job, Solution, Work};

/// The wins at some ticks, and how many of them the census met.
#[derive(Clone, PartialEq)]
pub struct Bar {
    pub ticks: RangeInclusive<u32>,
    pub count: u64,
}

pub(super) struct Tour {
    pub bar: Bar,
    work: Background<Vec<Solution>>,
    wins: Vec<Solution>,
    index: usize,
}

impl Tour {
    /// Takes the census again, which meets the same placements, and keeps those of `bar`.
    pub fn start(puzzle: &Puzzle, bar: Bar, waker: &Waker) -> Self {
        let mut census = Census::quick(puzzle).keeping(bar.ticks.clone());
        let slice = move || match census.step(Work::SLICE) {
            Some(_) => Slice::Done(census.kept()),
            None => Slice::Working,
        };
        Self {
            bar,
            work: Background::start(waker, slice),
            wins: Vec::new(),
            index: 0,
        }
    }

    pub fn hear(&mut self) {
        self.wins.extend(self.work.poll().into_iter().flatten());
    }

    /// Goes on or back, and round at either end.
    pub fn step(&mut self, by: isize) {
        let count = self.wins.len().max(1).cast_signed();
        self.index = (self.index.cast_signed() + by).rem_euclid(count) as usize;
    }

    pub fn exhibit(&self, puzzle: &Puzzle) -> Exhibit {
        let Some(win) = self.wins.get(self.index) else {
            return Exhibit::new("Finding those wins…", "", &Placement::default());
        };
        let mut words = format!("{} of {}", self.index + 1, self.wins.len());
        if self.bar.count > self.wins.len() as u64 {
            words += &format!(", from the {} in this bar", grouped(self.bar.count));
        }
        let title = format!("A win at {}", win.score.in_words(puzzle));
        Exhibit::new(title, words, &win.pieces)
    }
}
