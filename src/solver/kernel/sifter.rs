//! A quick first run in lanes of 8 bits, which sets aside the placements that lose.
//!
//! Nearly all that a search runs do lose, and differ from their neighbours in one heater. What
//! meets the minimums here, or grows too hot for a byte, is left for the kernel to judge.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};

use super::bytes::{Lanes, Masks, byte_tick, read};
use super::referee::each_lane;
use super::{Batch, LANES};
use crate::rules::Piece;
use crate::solver::arena::{Arena, Cone, Spot, SpotId};
use crate::solver::job::Meter;

/// A batch is one step, so it is kept to so many cells times ticks.
const LONGEST_STEP: usize = 1 << 16;

/// Lanes that start with the same spots.
#[derive(Clone, Copy, Debug)]
struct Family {
    /// Where those end in [`Sifter::starts`].
    end: usize,
    lanes: u32,
}

#[derive(Debug)]
pub(in crate::solver) struct Sifter {
    level: Level,
    masks: Vec<Masks>,
    /// By spot, among the screens.
    cones: Vec<Cone>,
    fixed_wind: Vec<u8>,
    starts: Vec<SpotId>,
    families: Vec<Family>,
    /// Each lane's last spot.
    lasts: Vec<SpotId>,
    /// Once it has run, the lanes that have not lost and are yet to be handed on.
    kept: u32,
    wind: Vec<Lanes>,
    temperatures: Vec<Lanes>,
    carry: Vec<Lanes>,
}

impl Sifter {
    /// Whether the room has heaters and walls alone, and runs to `horizon` are short enough.
    pub fn suits(arena: &Arena, horizon: u32) -> bool {
        let is_plain = arena.sensors.is_empty()
            && !arena.fixed.has_coolers
            && arena.puzzle.coolers().is_empty();
        is_plain
            && arena
                .window
                .slots()
                .saturating_mul(horizon.max(64) as usize)
                <= LONGEST_STEP
    }

    /// One for placements that have the screens among `spots`, in a room that it suits.
    pub fn new(level: Level, arena: &Arena, spots: &[SpotId]) -> Self {
        let masks = Masks::among(arena, spots);
        let walls = arena.walls_among(spots);
        let cone = |spot: &Spot| walls.as_ref().map_or(spot.cone, |it| it.cone(spot));
        let mut fixed_wind = vec![0_u8; masks.len()];
        for spot in &arena.fixed.fans {
            if let Piece::Heater(heater) = spot.piece {
                let warm = |cell: usize, gain| {
                    fixed_wind[cell] = fixed_wind[cell].saturating_add(gain as u8)
                };
                arena.offsets.blow(heater, cone(spot), warm);
            }
        }
        Self {
            level,
            cones: arena.spots.iter().map(cone).collect(),
            starts: Vec::new(),
            families: Vec::new(),
            lasts: Vec::with_capacity(LANES),
            kept: 0,
            wind: vec![Lanes::default(); masks.len()],
            temperatures: vec![Lanes::default(); masks.len()],
            carry: vec![Lanes::default(); arena.window.stride()],
            fixed_wind,
            masks,
        }
    }

    pub fn len(&self) -> usize {
        self.lasts.len()
    }

    pub fn has_kept(&self) -> bool {
        self.kept != 0
    }

    /// Gives each free lane `start` and the next of `lasts`, for as long as there is one.
    #[inline(always)]
    pub fn fill(&mut self, start: &[SpotId], lasts: impl Iterator<Item = SpotId>) {
        let first = self.len();
        self.lasts.extend(lasts.take(LANES - first));
        if self.len() > first {
            self.starts.extend(start);
            let (end, lanes) = (self.starts.len(), (1_u64 << self.len()) - (1 << first));
            self.families.push(Family {
                end,
                lanes: lanes as u32,
            });
        }
    }

    /// Runs the lanes to `horizon`, and keeps those that have not lost.
    pub fn run(&mut self, arena: &Arena, horizon: u32, meter: &mut Meter) {
        let ticks = dispatch!(self.level, simd => {
            self.load(simd, arena);
            self.sift(simd, arena, horizon)
        });
        meter.charge(6 * LANES + ticks as usize * arena.window.size.area() * 2 / 3);
        self.empty_unless_kept();
    }

    /// Moves what it has kept to `batch`, as far as that has room.
    pub fn hand_on(&mut self, batch: &mut Batch) {
        let mut start = 0;
        for family in &self.families {
            for lane in each_lane(family.lanes & self.kept) {
                if batch.is_full() {
                    return;
                }
                batch
                    .push(&self.starts[start..family.end])
                    .push(self.lasts[lane]);
                self.kept &= !(1 << lane);
            }
            start = family.end;
        }
        self.empty_unless_kept();
    }

    fn empty_unless_kept(&mut self) {
        if self.kept == 0 {
            self.starts.clear();
            self.families.clear();
            self.lasts.clear();
        }
    }

    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S, arena: &Arena) {
        let (wind, cones) = (&mut self.wind[..], &self.cones[..]);
        for (wind, &gain) in wind.iter_mut().zip(&self.fixed_wind) {
            wind.0 = [gain; LANES];
        }
        let mut start = 0;
        for family in &self.families {
            let these = <u8x32<S> as SimdBase<S>>::Mask::from_bitmask(simd, family.lanes.into());
            let these = these.select(u8x32::splat(simd, u8::MAX), u8x32::splat(simd, 0));
            for &id in &self.starts[start..family.end] {
                let Piece::Heater(heater) = arena.spot(id).piece else {
                    continue;
                };
                arena.offsets.blow(
                    heater,
                    cones[id as usize],
                    #[inline(always)]
                    |cell, gain| {
                        let added = read(simd, &wind[cell]).saturating_add(these & gain as u8);
                        added.store_slice(&mut wind[cell].0);
                    },
                );
            }
            start = family.end;
        }
        for (lane, &id) in self.lasts.iter().enumerate().take(LANES) {
            let Piece::Heater(heater) = arena.spot(id).piece else {
                continue;
            };
            arena
                .offsets
                .blow(heater, cones[id as usize], |cell, gain| {
                    wind[cell].0[lane] = wind[cell].0[lane].saturating_add(gain as u8);
                });
        }
        self.temperatures.copy_from_slice(wind);
    }

    /// Returns how many ticks it took.
    #[inline(always)]
    fn sift<S: Simd>(&mut self, simd: S, arena: &Arena, horizon: u32) -> u32 {
        let byte = |degrees: i32| degrees.clamp(0, u8::MAX.into()) as u8;
        let (mut live, mut tick) = (((1_u64 << self.len()) - 1) as u32, 0);
        while live != 0 && tick < horizon {
            tick += 1;
            let hottest = byte_tick(
                simd,
                &self.masks,
                &mut self.temperatures,
                &self.wind,
                &mut self.carry,
            );
            let overflowed = hottest.simd_eq(u8::MAX).to_bitmask() as u32;
            let (mut excess, mut missing) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
            for goal in &arena.targets {
                let degrees =
                    read(simd, &self.temperatures[goal.cell]) - read(simd, &self.wind[goal.cell]);
                let max = u8x32::splat(simd, byte(goal.band.max.unwrap_or(i32::MAX)));
                excess |= degrees.saturating_sub(max);
                missing |= u8x32::splat(simd, byte(goal.band.min)).saturating_sub(degrees);
            }
            let unharmed = excess.simd_eq(0).to_bitmask() as u32;
            let met = missing.simd_eq(0).to_bitmask() as u32;
            self.kept |= live & (overflowed | met & unharmed);
            live &= unharmed & !self.kept;
        }
        tick
    }
}
