//! How far ahead each round of a search looks.

use crate::rules::{Degrees, Power, Puzzle};
use crate::solver::census::Space;
use crate::solver::kernel::LANES;

/// Work too small to be worth splitting into rounds.
const TRIFLE: f64 = (1 << 17) as f64;

/// How many placements could run for the price of tabling one cell's spots.
const TABLING: f64 = 32.0;
/// The least by which the horizon moves while tables cost more than they save.
const LEAP: u32 = 12;

/// The bounds loosen as the horizon grows, so it creeps while they bite and doubles once they do not.
#[derive(Debug)]
pub(super) struct Schedule {
    /// A horizon up to which running every placement is a trifle.
    cheap: u32,
    /// How many placements could run for the price of a round's tables, one to each choice of screens.
    overhead: f64,
    last_tried: u64,
    bounds_bite: bool,
}

impl Schedule {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (space, area) = (Space::new(puzzle), puzzle.board().size().area() as f64);
        let batches = space.placements() / LANES as f64;
        Self {
            cheap: (TRIFLE / (batches * area)) as u32,
            overhead: (space.screenings() - 1.0) * area * TABLING,
            last_tried: 0,
            bounds_bite: true,
        }
    }

    pub fn next_horizon(&self, no_win_by: u32) -> u32 {
        let stride = match self.bounds_bite {
            _ if (self.last_tried as f64) < self.overhead => no_win_by.saturating_mul(2).max(LEAP),
            true => 1 + no_win_by / 6,
            false => no_win_by,
        };
        no_win_by.saturating_add(stride.max(1)).max(self.cheap)
    }

    /// Notes a finished round, which had to run `tried` placements.
    pub fn note_round(&mut self, tried: u64) {
        self.bounds_bite = self.last_tried < 1000 || tried > self.last_tried + self.last_tried / 2;
        self.last_tried = tried;
    }
}

/// A tick by which no placement can win, known without running any.
pub(super) fn plainly_no_win_by(puzzle: &Puzzle) -> u32 {
    let bands = || puzzle.goals().iter().map(|goal| goal.band);
    let highest = bands().map(|band| band.min).max();
    let Some(highest) = highest.filter(|_| !bands().any(|band| band.too_warm(band.min))) else {
        return u32::MAX;
    };
    // No cell gains more in a tick than all the heaters' powers together.
    let fixed = puzzle
        .fixed()
        .heaters()
        .into_iter()
        .map(|heater| heater.power);
    let powers = fixed.chain(puzzle.stock().iter().copied());
    let fastest: Degrees = powers.map(Power::get).map(Degrees::from).sum();
    let too_cold_by = match highest {
        ..=0 => 0,
        _ => (highest - 1)
            .checked_div(fastest)
            .map_or(u32::MAX, |it| it as u32),
    };
    too_cold_by.saturating_add(puzzle.hold() - 1)
}
