//! The tick, restated to run one candidate in each vector lane.

mod batch;
mod bytes;
mod close_floor;
mod lane;
mod load;
mod plan;
mod probe;
mod referee;
mod rooms;
mod run;
mod sifter;
mod tick;

use fearless_simd::Level;

use crate::rules::{Degrees, Ending, Outcome};
use crate::solver::arena::{Links, Walls};

pub(super) use batch::{Batch, LANES};
use lane::Line;
pub(super) use plan::FINE;
use plan::Plan;
pub use plan::Rule;
pub use probe::Probe;
use referee::Referee;
use rooms::Rooms;
pub(super) use sifter::Sifter;

/// Runs a [`Batch`]: [`start`](Self::start) it, [`advance`](Self::advance) until that returns
/// true, then read the lanes.
#[derive(Debug)]
pub(super) struct Kernel {
    level: Level,
    plan: Plan,
    /// Both by block of lanes, then cell, then lane. Temperatures are kept as they are after the
    /// next tick's spread, which lets a tick be one pass, unless the lanes are `rooms` apart.
    temperatures: Vec<Line>,
    wind: Vec<Line>,
    /// Laid out alike, what the rim has taken from each cell under a bound.
    cooled: Vec<Line>,
    /// What each cell of the row above has passed down.
    carry: Vec<Line>,
    shared_wind: Vec<Degrees>,
    /// The arena's links less the screens that all lanes have. It is empty if they have none.
    links: Vec<Links>,
    walls: Walls,
    rooms: Rooms,
    /// How many lanes a block has, and how many cells.
    block: (usize, usize),
    tick: u32,
    referee: Referee,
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
            cooled: Vec::new(),
            carry: Vec::new(),
            shared_wind: Vec::new(),
            links: Vec::new(),
            walls: Walls::default(),
            rooms: Rooms::default(),
            block: (LANES, 0),
            tick: 0,
            referee: Referee::default(),
        }
    }

    /// How the lane's run ended, unless it lasted to the horizon undecided.
    pub fn ending(&self, lane: usize) -> Option<Ending> {
        self.referee.endings[lane]
    }

    /// The tick at which the lane won.
    pub fn win(&self, lane: usize) -> Option<u32> {
        let won = self.referee.endings[lane].filter(|ending| ending.outcome == Outcome::Won);
        won.map(|ending| ending.tick)
    }

    /// By how much the lane missed a win: the fewest degrees ever lacking, over all goals together,
    /// and the ticks of holding that it lacked.
    pub fn shortfall(&self, lane: usize) -> Degrees {
        self.referee.shortfall(lane)
    }

    /// A cell's temperature in [`FINE`] parts of a degree, for a lane that reached the horizon.
    #[inline]
    pub fn temperature(&self, lane: usize, cell: usize) -> i64 {
        let read = |lines| i64::from(self.read(lines, lane, cell));
        let ahead = if self.plan.is_apart() {
            0
        } else {
            read(&self.wind)
        };
        (read(&self.temperatures) - ahead) * (FINE >> self.plan.scale.trailing_zeros())
    }

    /// On how many ticks a floor's cell has cooled. A floor only rises, so they are the last ones.
    #[inline]
    pub fn cooled(&self, lane: usize, cell: usize) -> Degrees {
        self.read(&self.cooled, lane, cell)
    }

    #[inline]
    fn read(&self, lines: &[Line], lane: usize, cell: usize) -> Degrees {
        // The number of lanes is a power of two, which saves dividing.
        let (lanes, cells) = self.block;
        let index = (lane & !(lanes - 1)) * cells + cell * lanes + (lane & (lanes - 1));
        match self.plan.narrow {
            true => bytemuck::cast_slice::<_, i16>(lines)[index].into(),
            false => bytemuck::cast_slice::<_, i32>(lines)[index],
        }
    }
}
