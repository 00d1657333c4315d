//! The tick, restated to run one candidate in each vector lane.

mod batch;
mod lane;
mod plan;
mod probe;
mod run;
mod tick;

use bytemuck::{Pod, Zeroable};
use fearless_simd::Level;

use crate::rules::{Degrees, Ending, Outcome};

pub(super) use batch::{Batch, LANES};
pub(super) use plan::FINE;
use plan::Plan;
pub use plan::Rule;
pub use probe::Probe;

/// A cache line, which no vector should straddle.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
struct Line([u8; 64]);

/// Runs a [`Batch`]: [`start`](Self::start) it, [`advance`](Self::advance) until that returns
/// true, then read the lanes.
#[derive(Debug)]
pub(super) struct Kernel {
    level: Level,
    plan: Plan,
    /// Both by block of lanes, then cell, then lane. Temperatures are kept as they are after the
    /// next tick's spread, which lets a tick be one pass.
    temperatures: Vec<Line>,
    wind: Vec<Line>,
    /// What each cell of the row above has passed down.
    carry: Vec<Line>,
    shared_wind: Vec<Degrees>,
    /// How many lanes a block has, and how many cells.
    block: (usize, usize),
    tick: u32,
    /// A bit for each lane whose run goes on.
    live: u32,
    endings: [Option<Ending>; LANES],
    shortfalls: [Degrees; LANES],
}

impl Default for Kernel {
    fn default() -> Self {
        Self::on(Level::new())
    }
}

impl Kernel {
    pub fn on(level: Level) -> Self {
        Self {
            level,
            plan: Plan::default(),
            temperatures: Vec::new(),
            wind: Vec::new(),
            carry: Vec::new(),
            shared_wind: Vec::new(),
            block: (LANES, 0),
            tick: 0,
            live: 0,
            endings: [None; LANES],
            shortfalls: [0; LANES],
        }
    }

    /// How the lane's run ended, unless it lasted to the horizon undecided.
    pub fn ending(&self, lane: usize) -> Option<Ending> {
        self.endings[lane]
    }

    /// The tick at which the lane won.
    pub fn win(&self, lane: usize) -> Option<u32> {
        let won = self.endings[lane].filter(|ending| ending.outcome == Outcome::Won);
        won.map(|ending| ending.tick)
    }

    /// The fewest degrees, over all goals together, by which the lane ever missed a win.
    pub fn shortfall(&self, lane: usize) -> Degrees {
        self.shortfalls[lane]
    }

    /// A cell's temperature in [`FINE`] parts of a degree, for a lane that reached the horizon.
    pub fn temperature(&self, lane: usize, cell: usize) -> i64 {
        let (lanes, cells) = self.block;
        let index = (lane / lanes * cells + cell) * lanes + lane % lanes;
        let read = |lines: &[Line]| match self.plan.narrow {
            true => i64::from(bytemuck::cast_slice::<_, i16>(lines)[index]),
            false => i64::from(bytemuck::cast_slice::<_, i32>(lines)[index]),
        };
        (read(&self.temperatures) - read(&self.wind)) * (FINE / i64::from(self.plan.scale))
    }
}
