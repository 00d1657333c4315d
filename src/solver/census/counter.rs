//! One worker's part of a census: it runs placements from a source and tallies their wins.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Space;
use crate::solver::arena::{Arena, SpotId};
use crate::solver::job::{Meter, Worker};
use crate::solver::kernel::{Batch, Kernel, Rule};
use crate::solver::rng::Rng;
use crate::solver::search::Solution;
use crate::solver::stock::Stock;

/// The most wins that a census keeps: more than anyone would look through.
pub(super) const MOST_KEPT: usize = 200;

/// One of several workers' share of all placements, in order.
#[derive(Debug)]
pub(super) struct Odometer {
    spots: Vec<SpotId>,
    stock: Stock,
    /// How many pieces are on offer.
    pieces: usize,
    /// The next spot to try adding.
    next: usize,
    /// Placements of up to this many pieces are dealt to the workers in turn, and each takes
    /// along the larger placements that start with it.
    dealt_up_to: usize,
    /// How many more deals until this worker's turn.
    wait: usize,
    workers: usize,
    started: bool,
}

impl Odometer {
    pub fn new(arena: &Arena, worker: usize, workers: usize) -> Self {
        let stock = Stock::new(&arena.puzzle);
        Self {
            pieces: stock.total(),
            spots: Vec::new(),
            stock,
            next: 0,
            dealt_up_to: stock.total().saturating_sub(1).clamp(1, 3),
            wait: worker,
            workers,
            started: false,
        }
    }

    fn is_my_turn(&mut self) -> bool {
        let mine = self.wait == 0;
        self.wait = if mine { self.workers } else { self.wait } - 1;
        mine
    }

    /// Takes one step, which may add a placement to `batch`. False when there are no more.
    fn turn(&mut self, arena: &Arena, batch: &mut Batch) -> bool {
        if !self.started {
            self.started = true;
            if self.is_my_turn() {
                batch.push(&[]);
            }
            return true;
        }
        let full = self.spots.len() == self.pieces;
        let Some(spot) = arena.spots.get(self.next).filter(|_| !full) else {
            return self.back_up(arena);
        };
        let (id, piece) = (self.next as SpotId, spot.piece);
        self.next += 1;
        if self.stock.has(piece.kind()) && arena.fits(&self.spots, piece) {
            self.spots.push(id);
            self.stock.take(piece.kind());
            if self.spots.len() > self.dealt_up_to || self.is_my_turn() {
                batch.push(&self.spots);
            } else if self.spots.len() == self.dealt_up_to {
                self.back_up(arena);
            }
        }
        true
    }

    fn back_up(&mut self, arena: &Arena) -> bool {
        let Some(id) = self.spots.pop() else {
            return false;
        };
        self.stock.put_back(arena.spot(id).piece.kind());
        self.next = id as usize + 1;
        true
    }
}

#[derive(Debug)]
pub(super) enum Source {
    Every(Odometer),
    Random {
        space: Arc<Space>,
        rng: Rng,
        left: u64,
    },
}

#[derive(Debug)]
pub(super) struct Counter {
    arena: Arc<Arena>,
    /// `None` once it has run dry.
    source: Option<Source>,
    batch: Batch,
    kernel: Kernel,
    running: bool,
    pub tried: u64,
    /// How many draws were thrown back.
    pub illegal: u64,
    pub wins: BTreeMap<u32, u64>,
    /// The ticks whose wins it keeps, and the first of those.
    keeps: Option<RangeInclusive<u32>>,
    pub kept: Vec<Solution>,
    /// The work spent running placements, as opposed to choosing them.
    pub effort: u64,
}

impl Counter {
    pub fn new(arena: Arc<Arena>, source: Source, keeps: Option<RangeInclusive<u32>>) -> Self {
        Self {
            arena,
            source: Some(source),
            batch: Batch::default(),
            kernel: Kernel::default(),
            running: false,
            tried: 0,
            illegal: 0,
            wins: BTreeMap::new(),
            keeps,
            kept: Vec::new(),
            effort: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.source.is_none() && self.batch.is_empty()
    }

    fn fill(&mut self, meter: &mut Meter) {
        let more = match &mut self.source {
            Some(Source::Every(odometer)) => {
                meter.charge(1);
                odometer.turn(&self.arena, &mut self.batch)
            }
            Some(Source::Random { space, rng, left }) if *left > 0 => {
                meter.charge(100);
                match space.draw(&self.arena, self.batch.push(&[]), rng) {
                    true => *left -= 1,
                    false => {
                        self.batch.pop();
                        self.illegal += 1;
                    }
                }
                true
            }
            _ => false,
        };
        if !more {
            self.source = None;
        }
    }

    fn run(&mut self, meter: &mut Meter) {
        let (arena, before) = (&*self.arena, meter.spent());
        if !self.running {
            let deadline = arena.puzzle.deadline().max(1);
            (self.kernel).start(arena, &self.batch, Rule::Exact, deadline);
        }
        self.running = !self.kernel.advance(arena, meter);
        self.effort += meter.spent() - before;
        if !self.running {
            let lanes = self.batch.lanes().len();
            for (lane, spots) in self.batch.lanes().iter().enumerate() {
                let Some(tick) = self.kernel.win(lane) else {
                    continue;
                };
                *self.wins.entry(tick).or_default() += 1;
                let is_wanted = self.keeps.as_ref().is_some_and(|it| it.contains(&tick));
                if is_wanted && self.kept.len() < MOST_KEPT {
                    self.kept.push(Solution::new(tick, arena.pieces(spots)));
                }
            }
            self.tried += lanes as u64;
            self.batch.clear();
        }
    }
}

impl Worker for Counter {
    fn work(&mut self, meter: &mut Meter) {
        while meter.running() && !self.is_done() {
            if self.source.is_some() && !self.batch.is_full() {
                self.fill(meter);
            } else {
                self.run(meter);
            }
        }
    }
}
