//! How far ahead each round of a search looks.

use super::aim::Effort;
use crate::rules::{Degrees, Power, Puzzle};
use crate::solver::census::Space;
use crate::solver::kernel::LANES;

/// Work too small to be worth splitting into rounds.
const TRIFLE: f64 = (1 << 17) as f64;
/// How many nodes and runs there could be for the price of one table.
const TABLING: u64 = 300;
/// With more tables to a round than this, rounds are dear even when they prune everything.
const MANY_TABLES: f64 = 30.0;
/// The horizon then doubles, and moves by at least this.
const LEAP: u32 = 12;

/// The tree grows steeply with the horizon until the bounds stop biting. So the horizon moves by
/// some eighths of itself, as many as make each round about four times the last.
#[derive(Debug)]
pub(super) struct Schedule {
    cheap: u32,
    has_many_tables: bool,
    eighths: u32,
    /// The nodes and runs of the last round, unless its tables cost more.
    last_size: Option<u64>,
}

impl Schedule {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            cheap: cheap_horizon(puzzle),
            has_many_tables: Space::new(puzzle).screenings() > MANY_TABLES,
            eighths: 2,
            last_size: None,
        }
    }

    /// The horizon after `no_win_by`, of which `last` is the last.
    pub fn next_horizon(&self, no_win_by: u32, last: u32) -> u32 {
        let stride = match self.has_many_tables {
            true => no_win_by.max(LEAP),
            false => no_win_by.saturating_mul(self.eighths).div_ceil(8).max(1),
        };
        let horizon = no_win_by.saturating_add(stride).max(self.cheap);
        // A short last stretch would cost nearly as much as the one before it.
        if horizon.saturating_add(stride / 2) >= last {
            last
        } else {
            horizon
        }
    }

    /// Notes what a finished round had to do.
    pub fn note_round(&mut self, effort: Effort) {
        let size = effort.nodes + effort.runs;
        let size = (size > TABLING * effort.tables).then_some(size);
        self.eighths = match (self.last_size, size) {
            (_, None) => 2,
            (None, Some(_)) => 1,
            (Some(before), Some(now)) if 2 * now < 5 * before => (2 * self.eighths).min(8),
            (Some(before), Some(now)) if now > 8 * before => self.eighths.div_ceil(2),
            (Some(_), Some(_)) => self.eighths,
        };
        self.last_size = size;
    }
}

/// A horizon up to which running every placement is a trifle.
pub(in crate::solver) fn cheap_horizon(puzzle: &Puzzle) -> u32 {
    let batches = Space::new(puzzle).placements() / LANES as f64;
    (TRIFLE / (batches * puzzle.board().size().area() as f64)) as u32
}

/// A tick by which no placement can win, known without running any.
pub(in crate::solver) fn plainly_no_win_by(puzzle: &Puzzle) -> u32 {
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
