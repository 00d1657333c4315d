//! How the goals and the thermostats fared over a run.

use crate::rules::{Band, Degrees, Letter, Pos, Puzzle, Switches, Thermostat};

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

/// One thermostat over time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readings {
    /// The thermostat.
    pub thermostat: Thermostat,
    /// Its cell's temperature, indexed by tick from 0.
    pub points: Vec<Degrees>,
}

/// What a tick left beside its temperatures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// The thermostats that were on during it.
    pub on: Switches,
    /// The ticks in a row, up to this one, that met every minimum.
    pub held: u32,
}

/// A run at every tick from 0, in all but its boards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Curves {
    letters: Vec<Curve>,
    readings: Vec<Readings>,
    moments: Vec<Moment>,
}

impl Curves {
    /// The curves at tick 0.
    pub(super) fn new(puzzle: &Puzzle, start: Moment) -> Self {
        let curve = |letter| {
            let goals = puzzle.goals().iter().filter(|goal| goal.letter == letter);
            Some(Curve {
                letter,
                band: goals.clone().next()?.band,
                points: vec![Extremes::default()],
                cells: goals.map(|goal| goal.pos).collect(),
            })
        };
        let readings = |&thermostat| Readings {
            thermostat,
            points: vec![0],
        };
        Self {
            letters: Letter::all().filter_map(curve).collect(),
            readings: puzzle.thermostats().iter().map(readings).collect(),
            moments: vec![start],
        }
    }

    /// Every curve, in the order of the alphabet.
    pub fn iter(&self) -> std::slice::Iter<'_, Curve> {
        self.letters.iter()
    }

    /// The curve of `letter`, if the map has it.
    pub fn get(&self, letter: Letter) -> Option<&Curve> {
        self.iter().find(|curve| curve.letter == letter)
    }

    /// The readings of each thermostat that the run began with.
    pub fn readings(&self) -> &[Readings] {
        &self.readings
    }

    /// The switches and the hold count, indexed by tick from 0.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// Adds a tick.
    pub(super) fn push(&mut self, moment: Moment, temperature: impl Fn(Pos) -> Degrees) {
        self.moments.push(moment);
        for Readings { thermostat, points } in &mut self.readings {
            points.push(temperature(thermostat.pos));
        }
        for curve in &mut self.letters {
            let (mut coldest, mut warmest) = (Degrees::MAX, Degrees::MIN);
            for degrees in curve.cells.iter().map(|&pos| temperature(pos)) {
                (coldest, warmest) = (coldest.min(degrees), warmest.max(degrees));
            }
            curve.points.push(Extremes { coldest, warmest });
        }
    }

    pub(super) fn forget_after(&mut self, tick: u32) {
        let kept = tick as usize + 1;
        self.moments.truncate(kept);
        self.letters
            .iter_mut()
            .for_each(|it| it.points.truncate(kept));
        self.readings
            .iter_mut()
            .for_each(|it| it.points.truncate(kept));
    }

    pub(super) fn bytes(&self) -> usize {
        let size = |curve: &Curve| size_of_val(&*curve.points) + size_of_val(&*curve.cells);
        let readings = self.readings.iter().map(|it| size_of_val(&*it.points));
        self.iter().map(size).chain(readings).sum::<usize>() + size_of_val(&*self.moments)
    }
}
