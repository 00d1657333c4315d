//! Loading a batch into vectors, and running them with the goals checked after each tick.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;

use super::lane::Lane;
use super::tick::{Ticker, splat};
use super::{Batch, Kernel, LANES, Line, Rule};
use crate::rules::{Degrees, Ending, Outcome};
use crate::solver::arena::{Arena, Wind};

impl Kernel {
    #[inline(always)]
    pub(super) fn load<S: Simd, L: Lane>(
        &mut self,
        simd: S,
        arena: &Arena,
        base: &Wind,
        batch: &Batch,
    ) {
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
    pub(super) fn run<S: Simd, L: Lane, const EXACT: bool>(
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
