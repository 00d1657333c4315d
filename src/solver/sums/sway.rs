//! How much a degree of wind on each cell can sway each sum, worked out backwards from the goals.

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};

use super::weights::Term;
use super::{Row, Weights};
use crate::rules::Edge;
use crate::solver::arena::Arena;
use crate::solver::job::Meter;

/// Results are in a unit so many bits coarser than the weights', which lets a cone's be added up.
const COARSER: u32 = 8;
/// Cooling is counted on a rim of up to so many cells.
pub(in crate::solver) const LONGEST_RIM: usize = 64;
/// So many differences of weight can be added up in 32 bits.
const SAFE_RUN: usize = 256;

type Wide = Row<i32>;

#[derive(Debug)]
pub(in crate::solver) struct Sway {
    /// The ticks at which the sums may be taken.
    ticks: RangeInclusive<u32>,
    /// How many ticks back it has gone.
    depth: u32,
    open: Vec<[usize; 2]>,
    doors: Vec<[usize; 2]>,
    rim: Vec<usize>,
    /// By cell, what a degree counts for at that depth.
    weights: Vec<Wide>,
    inflows: Vec<Wide>,
    /// By cell, the weights added up over the depths so far, and the most that was within `ticks`.
    totals: Vec<Wide>,
    peaks: Vec<Wide>,
    /// What each sum must come to, less all that rounding and the rim could do for it.
    wanted: Row<i64>,
    /// What it was before that.
    asked: Row<i64>,
    one: i32,
    /// The terms that join the weights after the first step back.
    early: Vec<Term>,
    /// By cell of the rim, what cooling on every tick up to this depth takes from each sum.
    lost: Vec<Wide>,
    /// The same for each number of ticks from 0, and then by cell.
    losses: Vec<Wide>,
}

impl Sway {
    pub fn new(
        arena: &Arena,
        weights: &Weights,
        screens: impl Iterator<Item = Edge> + Clone,
        ticks: RangeInclusive<u32>,
    ) -> Self {
        let (window, cells) = (arena.window, vec![Wide::default(); arena.window.slots()]);
        let screened = Vec::from_iter(
            screens.filter_map(|edge| Some((window.link(edge)?, matches!(edge, Edge::Below(_))))),
        );
        let (mut open, mut doors) = (Vec::with_capacity(2 * cells.len()), Vec::new());
        for (cell, links) in arena.links.iter().enumerate() {
            for (is_below, mask, step) in [
                (false, links.right, 1),
                (true, links.below, window.stride()),
            ] {
                if links.doors[usize::from(is_below)] & mask != 0 {
                    doors.push([cell, cell + step]);
                } else if mask != 0 && !screened.contains(&(cell, is_below)) {
                    open.push([cell, cell + step]);
                }
            }
        }
        let rim = Vec::from_iter((0..cells.len()).filter(|&cell| arena.links[cell].rim != 0));
        let counted = if rim.len() <= LONGEST_RIM {
            rim.len()
        } else {
            0
        };
        // No weight ever leaves the range from −2 to 1, so every total fits in 31 bits.
        let one = ((1 << 29) / ticks.end()).min(1 << 20) as i32;
        let (mut first, mut asked) = (cells.clone(), Row::<i64>::default());
        let mut early = weights.terms(one);
        for term in &early {
            asked.0[term.sum] += i64::from(term.weight) * i64::from(term.limit);
            first[term.cell].0[term.sum] += if term.is_early { 0 } else { term.weight };
        }
        early.retain(|term| term.is_early);
        Self {
            wanted: asked,
            asked,
            one,
            early,
            ticks,
            depth: 0,
            open,
            doors,
            rim,
            weights: first,
            inflows: cells.clone(),
            totals: cells.clone(),
            peaks: cells,
            lost: vec![Wide::default(); counted],
            losses: vec![Wide::default(); counted],
        }
    }

    /// Goes as far back as the meter allows. True once it has reached the first tick.
    pub fn advance(&mut self, level: Level, meter: &mut Meter) -> bool {
        while self.depth < *self.ticks.end() && meter.running() {
            dispatch!(level, _ => self.step_back());
            meter.charge(2 * self.weights.len());
        }
        self.depth == *self.ticks.end()
    }

    #[inline(always)]
    fn step_back(&mut self) {
        self.depth += 1;
        self.undo_cooling();
        self.undo_mixing();
        for term in self.early.drain(..) {
            self.weights[term.cell].0[term.sum] += term.weight;
        }
        if self.depth == *self.ticks.start() {
            self.peaks.copy_from_slice(&self.totals);
        } else if self.depth > *self.ticks.start() {
            for (peak, &total) in self.peaks.iter_mut().zip(&self.totals) {
                *peak = peak.max(total);
            }
        }
    }

    /// Cooling helps a sum where the weight is below 0, so there it is taken to happen. Elsewhere it
    /// is only noted, to be counted for a placement that is known to warm the cell.
    #[inline(always)]
    fn undo_cooling(&mut self) {
        for cells in self.rim.chunks(SAFE_RUN) {
            let mut helped = Wide::default();
            for &cell in cells {
                helped = helped - self.weights[cell].min(Wide::default());
            }
            self.wanted = self.wanted - helped.map(i64::from);
        }
        if self.depth <= (*self.ticks.start()).min(u8::MAX.into()) {
            for (lost, &cell) in self.lost.iter_mut().zip(&self.rim) {
                *lost = *lost + self.weights[cell].max(Wide::default());
                self.losses.push(lost.map(|it| it >> COARSER));
            }
        }
    }

    #[inline(always)]
    fn undo_mixing(&mut self) {
        let (weights, inflows) = (&mut self.weights[..], &mut self.inflows[..]);
        for edges in self.open.chunks(SAFE_RUN) {
            let mut steepness = Wide::default();
            for &[here, there] in edges {
                let difference = weights[there] - weights[here];
                inflows[here] = inflows[here] + difference;
                inflows[there] = inflows[there] - difference;
                steepness = steepness + difference.map(i32::abs);
            }
            // Rounding moves up to three quarters of a degree across each edge, either way.
            self.wanted = self.wanted - steepness.map(|it| (3 * i64::from(it) + 3) >> 2);
        }
        for &[here, there] in &self.doors {
            let difference = weights[there] - weights[here];
            inflows[here] = inflows[here] + difference.max(Wide::default());
            inflows[there] = inflows[there] - difference.min(Wide::default());
        }
        for ((weight, inflow), total) in weights.iter_mut().zip(inflows).zip(&mut self.totals) {
            // Rounding a weight up is safe, because no temperature is below 0.
            *weight = *weight + std::mem::take(inflow).map(|it| (it + 3) >> 2);
            *total = *total + *weight;
        }
    }

    /// By cell, the most that a degree of wind on every tick adds to each sum.
    pub fn of_wind(&self) -> Vec<Row<i32>> {
        let round_up = |it: i32| (it + (1 << COARSER) - 1) >> COARSER;
        self.peaks.iter().map(|peak| peak.map(round_up)).collect()
    }

    /// What the wind must add to each sum.
    pub fn wanted(&self) -> Row<i64> {
        self.wanted.map(|it| it >> COARSER)
    }

    /// How many whole degrees of each sum are put down to rounding.
    pub fn slack(&self) -> Row<i64> {
        (self.asked - self.wanted).map(|it| it / i64::from(self.one.max(1)))
    }

    /// The cells of the rim on which cooling is counted, and by number of ticks and then by cell,
    /// what cooling on that many last ticks takes from each sum.
    pub fn into_losses(mut self) -> (Vec<usize>, Vec<Row<i32>>) {
        self.rim.truncate(self.lost.len());
        (self.rim, self.losses)
    }
}
