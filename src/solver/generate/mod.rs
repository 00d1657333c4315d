//! New levels from a seed: a seed stands for an endless row of rooms, and its level is the first
//! of them that passes every test of a real puzzle.

mod difficulty;
mod finder;
mod fittings;
mod floor_plan;
mod needs;
mod seed_search;
mod sketch;
mod sorts;
mod stuck;
mod theme;
mod trial;

use super::job::{Job, Meter, Rota, Worker};
use super::rng::Rng;
use crate::level::Level;
use difficulty::Recipe;
use trial::Trial;

pub use difficulty::Difficulty;
pub use sorts::{Sort, Sorts};

/// How many rooms are under test at once.
const JUDGES: usize = 8;

/// Tests one room at a time.
#[derive(Debug, Default)]
struct Judge {
    room: u64,
    trial: Option<Trial>,
    passed: Option<Level>,
}

impl Worker for Judge {
    fn work(&mut self, meter: &mut Meter) {
        if let Some(verdict) = self.trial.as_mut().and_then(|trial| trial.advance(meter)) {
            (self.trial, self.passed) = (None, verdict);
        }
    }
}

/// The [`Job`] that makes a level with its proven solution. The same seed, difficulty and sorts
/// give the same level on every machine.
#[derive(Debug)]
pub struct Generator {
    seed: u64,
    recipe: Recipe,
    /// Gives each room its own stream.
    rng: Rng,
    rooms: u64,
    judges: [Judge; JUDGES],
    rota: Rota,
}

impl Generator {
    /// A generator of a level whose only pieces are heaters.
    pub fn new(seed: u64, difficulty: Difficulty) -> Self {
        Self::with_pieces(seed, difficulty, Sorts::default())
    }

    /// A generator of a level in which each of `sorts` changes the answer.
    pub fn with_pieces(seed: u64, difficulty: Difficulty, sorts: Sorts) -> Self {
        let request = difficulty as u64 | u64::from(sorts.0) << 8;
        Self {
            seed,
            recipe: difficulty.recipe().with(sorts),
            // Mixed, so that neighbouring seeds and requests share no stretch of the stream.
            rng: Rng::new(Rng::new(Rng::new(seed).bits() ^ request).bits()),
            rooms: 0,
            judges: Default::default(),
            rota: Rota::default(),
        }
    }

    /// How many rooms have been drawn so far.
    pub fn rooms(&self) -> u64 {
        self.rooms
    }

    /// The earliest room that has passed, though one before it may still be under test.
    fn first_passed(&self) -> Option<&Judge> {
        let passed = self.judges.iter().filter(|judge| judge.passed.is_some());
        passed.min_by_key(|judge| judge.room)
    }

    /// Gives idle judges new rooms or, once a room has passed, calls off the later ones.
    fn regroup(&mut self, meter: &mut Meter) {
        let first_passed = self.first_passed().map(|judge| judge.room);
        for judge in &mut self.judges {
            if let Some(first) = first_passed {
                judge.trial.take_if(|_| judge.room > first);
                continue;
            }
            while judge.trial.is_none() {
                let (recipe, rng) = (self.recipe.clone(), Rng::new(self.rng.bits()));
                (judge.room, judge.trial) = (self.rooms, Trial::new(self.seed, recipe, rng));
                self.rooms += 1;
                meter.charge(10_000);
            }
        }
    }
}

impl Job for Generator {
    type Output = Level;

    fn advance(&mut self, meter: &mut Meter) -> Option<Level> {
        loop {
            let idle = self.judges.iter().all(|judge| judge.trial.is_none());
            if let Some(judge) = self.first_passed().filter(|_| idle) {
                return judge.passed.clone();
            }
            let mut workers = self.judges.each_mut().map(|it| it as &mut dyn Worker);
            self.rota.run(&mut workers, meter).then_some(())?;
            self.regroup(meter);
        }
    }
}
