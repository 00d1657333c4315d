//! Starting a batch, and running its vectors with the goals checked after each tick.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::lane::{Lane, Line};
use super::plan::Plan;
use super::referee::{Referee, inspect};
use super::rooms::Rooms;
use super::tick::Ticker;
use super::{Batch, Kernel, LANES, Rule, close_floor};
use crate::rules::Outcome;
use crate::solver::arena::Arena;
use crate::solver::job::Meter;

impl Kernel {
    /// Puts every candidate at tick 0, to run to `horizon` at the latest.
    ///
    /// # Panics
    /// If `rule` is a bound, and the candidates do not all start with all of their screens.
    pub fn start(&mut self, arena: &Arena, batch: &Batch, rule: Rule, horizon: u32) {
        self.plan = Plan::new(arena, batch, rule, horizon);
        self.tick = 0;
        self.referee = Referee::new(batch.lanes().len(), arena.puzzle.hold());
        dispatch!(self.level, simd => match self.plan.narrow {
            true => self.lay_out::<_, i16>(simd, arena, batch),
            false => self.lay_out::<_, i32>(simd, arena, batch),
        });
    }

    /// Runs as many ticks as the meter allows, and at least one. True when the batch is done.
    pub fn advance(&mut self, arena: &Arena, meter: &mut Meter) -> bool {
        let Plan { narrow, plain, .. } = self.plan;
        let width = if narrow { 1 } else { 2 };
        let exact = self.plan.rule == Rule::Exact;
        let effort = match self.plan.rule {
            Rule::Exact if plain => 1,
            Rule::Exact | Rule::Ceiling | Rule::Supply | Rule::Floor => 2,
            Rule::CloseFloor => 6,
        };
        let per_tick = (arena.window.size.area() * effort + arena.targets.len()) * width;
        if self.tick == 0 {
            meter.charge(per_tick + 16 * LANES);
        }
        let furnishing = if self.plan.is_apart() {
            Rooms::effort(arena)
        } else {
            0
        };
        let at_worst = per_tick + LANES * furnishing * arena.sensors.len();
        let affordable = u32::try_from(meter.left() / at_worst as u64).unwrap_or(u32::MAX);
        let until = self.tick + affordable.max(1).min(self.plan.horizon - self.tick);
        let reached = dispatch!(self.level, simd => match (narrow, exact, plain) {
            (true, true, true) => self.run::<_, i16, true, true>(simd, arena, until),
            (true, true, false) => self.run::<_, i16, true, false>(simd, arena, until),
            (true, false, true) => self.run::<_, i16, false, true>(simd, arena, until),
            (true, false, false) => self.run::<_, i16, false, false>(simd, arena, until),
            (false, true, true) => self.run::<_, i32, true, true>(simd, arena, until),
            (false, true, false) => self.run::<_, i32, true, false>(simd, arena, until),
            (false, false, true) => self.run::<_, i32, false, true>(simd, arena, until),
            (false, false, false) => self.run::<_, i32, false, false>(simd, arena, until),
        });
        meter.charge((reached - self.tick) as usize * per_tick);
        meter.charge(std::mem::take(&mut self.rooms.furnished) * furnishing);
        self.tick = reached;
        self.referee.live == 0 || reached == self.plan.horizon
    }

    /// Starts a batch and runs it to its end, whatever the meter says.
    pub fn finish(
        &mut self,
        arena: &Arena,
        batch: &Batch,
        rule: Rule,
        horizon: u32,
        meter: &mut Meter,
    ) {
        self.start(arena, batch, rule, horizon);
        while !self.advance(arena, meter) {}
    }

    #[inline(always)]
    fn lay_out<S: Simd, L: Lane>(&mut self, simd: S, arena: &Arena, batch: &Batch) {
        let cells = arena.window.slots();
        self.block = (L::Vector::<S>::LEN, cells);
        let lines = |cells: usize| cells * LANES * size_of::<L>() / size_of::<Line>();
        (self.carry).resize(lines(arena.window.stride()), Line::zeroed());
        if self.plan.rule != Rule::Exact {
            self.cooled.clear();
            self.cooled.resize(lines(cells), Line::zeroed());
        }
        if self.plan.is_apart() {
            self.links.clear();
            self.temperatures.clear();
            self.temperatures.resize(lines(cells), Line::zeroed());
            self.rooms.load::<S, L>(simd, arena, batch, lines(cells));
        } else {
            self.wind.resize(lines(cells), Line::zeroed());
            self.load::<S, L>(simd, arena, batch);
        }
    }

    /// Runs each block that has a live lane up to tick `until`. Returns the last tick any needed.
    #[inline(always)]
    fn run<S: Simd, L: Lane, const EXACT: bool, const PLAIN: bool>(
        &mut self,
        simd: S,
        arena: &Arena,
        until: u32,
    ) -> u32 {
        let (lanes, length) = (L::Vector::<S>::LEN, self.block.1 * L::Vector::<S>::LEN);
        let links = if self.links.is_empty() {
            &arena.links
        } else {
            &self.links
        };
        let ticker = Ticker::<S, L, EXACT, PLAIN>::new(simd, self.plan, arena.window, links);
        let checked = matches!(self.plan.rule, Rule::Exact | Rule::Floor | Rule::CloseFloor);
        let can_win = EXACT && !arena.targets.is_empty();
        let (carry, referee) = (cast_slice_mut::<_, L>(&mut self.carry), &mut self.referee);
        let blocks = cast_slice_mut::<_, L>(&mut self.temperatures).chunks_exact_mut(length);
        let mut reached = self.tick;
        for (block, temperatures) in blocks.enumerate() {
            let first = block * lanes;
            let whole_block = (((1u64 << lanes) - 1) << first) as u32;
            let wind = match EXACT && !PLAIN {
                true => None,
                false => Some(&cast_slice::<_, L>(&self.wind)[block * length..][..length]),
            };
            let cooled = match EXACT {
                true => &mut [][..],
                false => &mut cast_slice_mut::<_, L>(&mut self.cooled)[block * length..][..length],
            };
            let before = &referee.closest[first..first + lanes];
            let mut closest = L::Vector::<S>::from_fn(simd, |lane| L::clamped(before[lane]));
            let (mut tick, mut live) = (self.tick, referee.live & whole_block);
            while live != 0 && tick < until {
                tick += 1;
                let by_lane = match wind {
                    Some(wind) => wind,
                    None => (self.rooms).spread::<S, L>(simd, arena, (first, live), temperatures),
                };
                if !EXACT && PLAIN && self.plan.rule == Rule::CloseFloor {
                    let room = (arena.window, &links[..]);
                    close_floor::tick::<S, L>(simd, room, temperatures, by_lane, carry, cooled);
                } else {
                    ticker.tick(temperatures, by_lane, carry, cooled);
                }
                if !checked {
                    continue;
                }
                let (too_warm, missing) = inspect::<S, L>(simd, arena, temperatures, wind);
                let overheated = too_warm << first & live;
                live &= !overheated;
                let counts = u64::from(live >> first);
                let counts = <L::Vector<S> as SimdBase<S>>::Mask::from_bitmask(simd, counts);
                closest = counts.select(closest.min(missing), closest);
                let met = (missing.simd_eq(L::new(0)).to_bitmask() as u32) << first;
                let warm = if can_win { met & live } else { 0 };
                if overheated | warm != 0 {
                    referee.end(overheated, Outcome::Overheated, tick);
                    referee.note_warm(warm, tick);
                    live &= referee.live;
                }
            }
            for (kept, &closest) in referee.closest[first..].iter_mut().zip(closest.as_slice()) {
                *kept = closest.into();
            }
            reached = reached.max(tick);
        }
        reached
    }
}
