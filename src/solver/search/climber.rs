//! Hill-climbing beside the proof, so that a good win is known long before it is proven.

use std::sync::Arc;

use super::Solution;
use super::mutation::mutate;
use crate::rules::{Degrees, Pos, Puzzle};
use crate::solver::arena::{Arena, SpotId, Survey, Target};
use crate::solver::census::Space;
use crate::solver::job::{Meter, Work, Worker};
use crate::solver::kernel::{Batch, FINE, Kernel, Rule};
use crate::solver::rng::Rng;
use crate::solver::stock::Stock;

/// Climbs start with short runs, which are cheap, and lengthen them until something wins.
const FIRST_HORIZON: u32 = 16;
/// Among more placements than this, a proof may be out of reach and good wins matter most.
const VAST: f64 = 1e12;
/// There the climber takes this many shifts at a time until its runs are long enough to win.
const EARLY_PACE: usize = 16;
/// It earns a shift for each so many that the proof works, among vast numbers and among fewer.
const PROOF_SHIFTS: [usize; 2] = [3, 16];

/// Changes a piece or two at a time, to bring the goals closer to their minimums one tick before
/// the best win known.
#[derive(Debug)]
pub(super) struct Climber {
    puzzle: Arc<Puzzle>,
    stock: Stock,
    arena: Option<Arc<Arena>>,
    survey: Option<Survey>,
    rng: Rng,
    kernel: Kernel,
    batch: Batch,
    running: bool,
    horizon: u32,
    current: Vec<SpotId>,
    shortfall: Degrees,
    /// The goal that `current` leaves furthest from its minimum.
    coldest: Option<Pos>,
    /// Batches since one last helped.
    stale: usize,
    /// Wins after this tick are of no more use.
    last_tick: u32,
    is_vast: bool,
    /// The proof's shifts for which it has yet to take its own.
    earned: usize,
    pub found: Option<Solution>,
}

impl Climber {
    pub fn new(puzzle: Arc<Puzzle>, earliest_win: u32) -> Self {
        Self {
            last_tick: puzzle.deadline().max(1),
            stock: Stock::new(&puzzle),
            is_vast: Space::new(&puzzle).placements() > VAST || puzzle.board().size().area() > 1024,
            puzzle,
            arena: None,
            survey: None,
            rng: Rng::new(0),
            kernel: Kernel::default(),
            batch: Batch::default(),
            running: false,
            horizon: FIRST_HORIZON.max(earliest_win.saturating_mul(2)),
            current: Vec::new(),
            shortfall: Degrees::MAX,
            coldest: None,
            stale: 0,
            earned: 0,
            found: None,
        }
    }

    /// Notes that the proof is to work so many `shifts`, for wins up to `last_tick`.
    pub fn keep_pace(&mut self, shifts: usize, last_tick: u32) {
        self.earned += shifts;
        self.last_tick = last_tick;
    }

    fn start_batch(&mut self, arena: &Arena) {
        self.batch.clear();
        self.batch.push(&self.current);
        while !self.batch.is_full() {
            let mutant = self.batch.push(&self.current);
            mutate(mutant, arena, self.stock, self.coldest, &mut self.rng);
            if self.rng.one_in(4) {
                mutate(mutant, arena, self.stock, self.coldest, &mut self.rng);
            }
        }
        (self.kernel).start(arena, &self.batch, Rule::Exact, self.horizon);
        self.running = true;
    }

    /// How many batches may fail to help. Fewer, while longer runs are still to be tried.
    fn patience(&self) -> usize {
        match self.horizon < self.last_tick {
            true => 2 + self.stock.total(),
            false => 4 * self.stock.total(),
        }
    }

    fn judge_batch(&mut self, arena: &Arena) {
        self.running = false;
        let lanes = self.batch.lanes().iter().enumerate();
        let merit = |&(lane, spots): &(usize, &Vec<SpotId>)| {
            let win = self.kernel.win(lane).map(|ticks| (ticks, spots.len()));
            (self.kernel.shortfall(lane), win)
        };
        // The last of equals, so that a climb drifts across level ground.
        let Some((lane, spots)) = lanes.rev().min_by_key(merit) else {
            return;
        };
        let shortfall = self.kernel.shortfall(lane);
        // Polishing can wait until the runs are long enough to win.
        let hurried = self.horizon < self.last_tick && spots.len() <= self.current.len();
        let margin = if hurried { self.shortfall / 16 } else { 0 };
        let helped = shortfall < self.shortfall - margin;
        if self.kernel.ending(lane).is_none() {
            let missing = |it: &Target| {
                i64::from(it.band.min) * FINE - self.kernel.temperature(lane, it.cell)
            };
            let goals = arena.targets.iter().zip(arena.puzzle.goals());
            self.coldest = goals.max_by_key(|it| missing(it.0)).map(|it| it.1.pos);
        }
        self.stale = if helped { 0 } else { self.stale + 1 };
        self.current.clone_from(spots);
        self.shortfall = shortfall;
        if let Some(ticks) = self.kernel.win(lane) {
            Solution::new(ticks, arena.pieces(spots)).improve(&mut self.found);
            self.last_tick = self.last_tick.min(ticks - 1);
            (self.shortfall, self.stale) = (Degrees::MAX, 0);
        } else if self.stale > self.patience() {
            // With longer to run, what was nearly a win may be one. Failing that, shake it up.
            if self.horizon >= self.last_tick {
                self.rng.shuffle(&mut self.current);
                self.current.truncate(self.rng.below(self.current.len()));
            }
            self.horizon = self.horizon.saturating_mul(2);
            (self.shortfall, self.stale) = (Degrees::MAX, 0);
        }
    }

    /// Works towards an arena that is good for the horizon, and carries the climb over to it.
    fn widen(&mut self, meter: &mut Meter) {
        let puzzle = &self.puzzle;
        let survey =
            (self.survey).get_or_insert_with(|| Survey::up_to(Arc::clone(puzzle), self.horizon));
        survey.work(meter);
        let Some(wider) = survey.take() else { return };
        if let Some(old) = &self.arena {
            let found = old.pieces(&self.current).filter_map(|it| wider.find(it));
            self.current = found.collect();
        }
        (self.survey, self.arena) = (None, Some(wider));
    }
}

impl Worker for Climber {
    fn shift(&mut self) -> u64 {
        let price = PROOF_SHIFTS[usize::from(!self.is_vast)];
        let pace = match self.is_vast && self.horizon < self.last_tick {
            true => EARLY_PACE,
            false => self.earned / price,
        };
        self.earned %= price;
        if pace == 0 {
            return 0;
        }
        let mut meter = Meter::new(Work(Work::SHIFT.0 * pace as u64));
        self.work(&mut meter);
        meter.spent()
    }

    fn work(&mut self, meter: &mut Meter) {
        while meter.running() && self.last_tick > 0 {
            self.horizon = self.horizon.min(self.last_tick);
            match self.arena.clone() {
                Some(arena) if self.running => {
                    if self.kernel.advance(&arena, meter) {
                        self.judge_batch(&arena);
                    }
                }
                Some(arena) if arena.horizon >= self.horizon => {
                    self.start_batch(&arena);
                    meter.charge(500 + 300 * self.current.len());
                }
                _ => self.widen(meter),
            }
        }
    }
}
