//! How each goal letter fared over a run.

use crate::rules::{Band, Degrees, Goal, Letter, Pos};

/// The coldest and the warmest of a letter's cells at the end of one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extremes {
    /// The lowest temperature.
    pub coldest: Degrees,
    /// The highest temperature.
    pub warmest: Degrees,
}

/// One goal letter over time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Curve {
    /// The letter.
    pub letter: Letter,
    /// Its range.
    pub band: Band,
    /// Its extremes, indexed by tick from 0.
    pub points: Vec<Extremes>,
    cells: Vec<Pos>,
}

/// A [`Curve`] for each goal letter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Curves(Vec<Curve>);

impl Curves {
    /// The curves at tick 0.
    pub(super) fn new(goals: &[Goal]) -> Self {
        let curve = |letter| {
            let goals = goals.iter().filter(|goal| goal.letter == letter);
            Some(Curve {
                letter,
                band: goals.clone().next()?.band,
                points: vec![Extremes::default()],
                cells: goals.map(|goal| goal.pos).collect(),
            })
        };
        Self(Letter::all().filter_map(curve).collect())
    }

    /// Every curve, in the order of the alphabet.
    pub fn iter(&self) -> std::slice::Iter<'_, Curve> {
        self.0.iter()
    }

    /// The curve of `letter`, if the map has it.
    pub fn get(&self, letter: Letter) -> Option<&Curve> {
        self.iter().find(|curve| curve.letter == letter)
    }

    /// Adds a tick.
    pub(super) fn push(&mut self, temperature: impl Fn(Pos) -> Degrees) {
        for curve in &mut self.0 {
            let (mut coldest, mut warmest) = (Degrees::MAX, Degrees::MIN);
            for degrees in curve.cells.iter().map(|&pos| temperature(pos)) {
                (coldest, warmest) = (coldest.min(degrees), warmest.max(degrees));
            }
            curve.points.push(Extremes { coldest, warmest });
        }
    }

    pub(super) fn forget_after(&mut self, tick: u32) {
        for curve in &mut self.0 {
            curve.points.truncate(tick as usize + 1);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let size = |curve: &Curve| size_of_val(&*curve.points) + size_of_val(&*curve.cells);
        self.iter().map(size).sum()
    }
}
