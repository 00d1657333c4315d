//! Loading a batch into vectors, and running them with the goals checked after each tick.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::lane::Lane;
use super::plan::Plan;
use super::tick::{Ticker, splat};
use super::{Batch, Kernel, LANES, Line, Rule};
use crate::rules::{Degrees, Ending, Outcome};
use crate::solver::arena::{Arena, Wind};
use crate::solver::job::Meter;

impl Kernel {
    /// Puts every candidate at tick 0, on top of the `base` wind, to run to `horizon` at the latest.
    pub fn start(&mut self, arena: &Arena, base: &Wind, batch: &Batch, rule: Rule, horizon: u32) {
        let powers = |lane: &Vec<_>| -> Degrees {
            let heaters = arena.heaters(lane);
            heaters.map(|it| Degrees::from(it.power.get())).sum()
        };
        let strongest = batch.lanes().iter().map(powers).max().unwrap_or(0);
        self.plan = Plan::new(rule, horizon, base.peak + strongest);
        self.tick = 0;
        self.live = ((1u64 << batch.lanes().len()) - 1) as u32;
        self.endings = [None; LANES];
        self.shortfalls = [Degrees::MAX; LANES];
        dispatch!(self.level, simd => match self.plan.narrow {
            true => self.load::<_, i16>(simd, arena, base, batch),
            false => self.load::<_, i32>(simd, arena, base, batch),
        });
    }

    /// Runs as many ticks as the meter allows, and at least one. True when the batch is done.
    pub fn advance(&mut self, arena: &Arena, meter: &mut Meter) -> bool {
        let width = if self.plan.narrow { 1 } else { 2 };
        let exact = self.plan.rule == Rule::Exact;
        let effort = if exact { 1 } else { 2 };
        let per_tick = (arena.window.size.area() * effort + arena.targets.len()) * width;
        if self.tick == 0 {
            meter.charge(per_tick + 16 * LANES);
        }
        let affordable = u32::try_from(meter.left() / per_tick as u64).unwrap_or(u32::MAX);
        let until = self.tick + affordable.max(1).min(self.plan.horizon - self.tick);
        let reached = dispatch!(self.level, simd => match (self.plan.narrow, exact) {
            (true, true) => self.run::<_, i16, true>(simd, arena, until),
            (true, false) => self.run::<_, i16, false>(simd, arena, until),
            (false, true) => self.run::<_, i32, true>(simd, arena, until),
            (false, false) => self.run::<_, i32, false>(simd, arena, until),
        });
        meter.charge((reached - self.tick) as usize * per_tick);
        self.tick = reached;
        self.live == 0 || reached == self.plan.horizon
    }

    #[inline(always)]
    fn load<S: Simd, L: Lane>(&mut self, simd: S, arena: &Arena, base: &Wind, batch: &Batch) {
        let (lanes, cells, scale) = (L::Vector::<S>::LEN, arena.window.slots(), self.plan.scale);
        self.block = (lanes, cells);
        let lines = |cells: usize| cells * LANES * size_of::<L>() / size_of::<Line>();
        self.wind.resize(lines(cells), Line::zeroed());
        (self.carry).resize(lines(arena.window.stride()), Line::zeroed());

        let shared = batch.shared_start();
        self.shared_wind.clone_from(&base.cells);
        for &id in shared {
            let warm = |cell: usize, gain| self.shared_wind[cell] += gain;
            arena.offsets.blow(arena.spot(id), warm);
        }
        let blocks = cast_slice_mut::<_, L>(&mut self.wind).chunks_exact_mut(cells * lanes);
        for (wind, candidates) in blocks.zip(batch.lanes().chunks(lanes)) {
            for (slot, &gain) in wind.chunks_exact_mut(lanes).zip(&self.shared_wind) {
                splat::<S, L>(simd, gain * scale).store_slice(slot);
            }
            for (lane, candidate) in candidates.iter().enumerate() {
                for &id in &candidate[shared.len()..] {
                    let warm =
                        |cell: usize, gain| wind[cell * lanes + lane] += L::new(gain * scale);
                    arena.offsets.blow(arena.spot(id), warm);
                }
            }
        }
        self.temperatures.clone_from(&self.wind);
    }

    /// Runs each block that has a live lane up to tick `until`. Returns the last tick any needed.
    #[inline(always)]
    fn run<S: Simd, L: Lane, const EXACT: bool>(
        &mut self,
        simd: S,
        arena: &Arena,
        until: u32,
    ) -> u32 {
        let (lanes, length) = (L::Vector::<S>::LEN, self.block.1 * L::Vector::<S>::LEN);
        let ticker = Ticker::<S, L, EXACT>::new(simd, self.plan);
        let checked = matches!(self.plan.rule, Rule::Exact | Rule::Floor);
        let can_win = EXACT && !arena.targets.is_empty();
        let carry = cast_slice_mut::<_, L>(&mut self.carry);
        let blocks = cast_slice_mut::<_, L>(&mut self.temperatures).chunks_exact_mut(length);
        let blocks = blocks.zip(cast_slice::<_, L>(&self.wind).chunks_exact(length));
        let mut reached = self.tick;
        for (block, (temperatures, wind)) in blocks.enumerate() {
            let first = block * lanes;
            let whole_block = (1u64 << lanes) - 1;
            let mut live = u64::from(self.live >> first) & whole_block;
            let shortfalls = &mut self.shortfalls[first..first + lanes];
            let mut closest = L::Vector::<S>::from_fn(simd, |lane| L::clamped(shortfalls[lane]));
            let mut tick = self.tick;
            while live != 0 && tick < until {
                tick += 1;
                ticker.tick(arena, temperatures, wind, carry);
                if !checked {
                    continue;
                }
                let (too_warm, missing) = inspect::<S, L>(simd, arena, temperatures, wind);
                let overheated = too_warm & live;
                live &= !overheated;
                let counts = <L::Vector<S> as SimdBase<S>>::Mask::from_bitmask(simd, live);
                closest = counts.select(closest.min(missing), closest);
                let met = missing.simd_eq(L::new(0)).to_bitmask();
                let won = if can_win { met & live } else { 0 };
                live &= !won;
                for (mut ended, outcome) in [(overheated, Outcome::Overheated), (won, Outcome::Won)]
                {
                    while ended != 0 {
                        let lane = first + ended.trailing_zeros() as usize;
                        self.endings[lane] = Some(Ending { outcome, tick });
                        ended &= ended - 1;
                    }
                }
            }
            for (shortfall, &closest) in shortfalls.iter_mut().zip(closest.as_slice()) {
                *shortfall = closest.into();
            }
            self.live &= !(((whole_block & !live) << first) as u32);
            reached = reached.max(tick);
        }
        reached
    }
}

/// A bit for each lane with a goal above its maximum, and each lane's degrees short of the minimums.
#[inline(always)]
fn inspect<S: Simd, L: Lane>(
    simd: S,
    arena: &Arena,
    temperatures: &[L],
    wind: &[L],
) -> (u64, L::Vector<S>) {
    let lanes = L::Vector::<S>::LEN;
    let zero = splat::<S, L>(simd, 0);
    let (mut too_warm, mut missing) = (0, zero);
    for target in &arena.targets {
        let slot = target.cell * lanes..(target.cell + 1) * lanes;
        let temperature = L::Vector::<S>::from_slice(simd, &temperatures[slot.clone()])
            - L::Vector::<S>::from_slice(simd, &wind[slot]);
        let min = L::Vector::<S>::splat(simd, L::clamped(target.band.min));
        missing = missing.saturating_add((min - temperature).max(zero));
        let max = L::clamped(target.band.max.unwrap_or(Degrees::MAX));
        too_warm |= temperature.simd_gt(max).to_bitmask();
    }
    (too_warm, missing)
}
