//! Lanes that are each a room of their own, with their own screens, coolers, doors and cuts.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;

use super::lane::{Lane, Line, splat};
use super::referee::each_lane;

use super::Batch;
use crate::rules::{Degrees, Edge, Effect, Piece};
use crate::solver::arena::{Arena, Cone, Spot, Walls};

/// A cell's open edges are the sum of these. See [`unpack`].
const OPEN_RIGHT: Degrees = -2;
const OPEN_BELOW: Degrees = 1;

/// All but the temperatures, by block of lanes, then cell, then lane.
#[derive(Debug, Default)]
pub(super) struct Rooms {
    heat: Vec<Line>,
    chill: Vec<Line>,
    open: Vec<Line>,
    /// How many lanes a block has, and how many cells.
    block: (usize, usize),
    candidates: Batch,
    /// For each thermostat, a bit for each lane in which it is on.
    on: Vec<u32>,
    walls: Walls,
    closed: Vec<Edge>,
    /// How often a lane has been furnished since this was last taken.
    pub furnished: usize,
}

impl Rooms {
    /// The work of furnishing one lane.
    pub fn effort(arena: &Arena) -> usize {
        let doors: usize = arena.sensors.iter().map(|it| it.doors.len()).sum();
        32 + 8 * arena.fixed.fans.len() + 2 * doors
    }

    /// Gives each candidate its room as in tick 1, in vectors of `lines` lines.
    #[inline(always)]
    pub fn load<S: Simd, L: Lane>(&mut self, simd: S, arena: &Arena, batch: &Batch, lines: usize) {
        let (lanes, cells) = (L::Vector::<S>::LEN, arena.window.slots());
        self.block = (lanes, cells);
        self.candidates.clear();
        for spots in batch.lanes() {
            self.candidates.push(spots);
        }
        self.on.clear();
        self.on.resize(arena.sensors.len(), 0);
        self.walls.copy(&arena.walls);
        let [heat, chill, open] = [&mut self.heat, &mut self.chill, &mut self.open].map(|it| {
            it.resize(lines, Line::zeroed());
            cast_slice_mut::<_, L>(it).chunks_exact_mut(lanes)
        });
        for (((heat, chill), open), cell) in heat.zip(chill).zip(open).zip((0..cells).cycle()) {
            let links = arena.links[cell];
            splat::<S, L>(simd, arena.fixed.heat[cell]).store_slice(heat);
            splat::<S, L>(simd, arena.fixed.chill[cell]).store_slice(chill);
            let edges = (OPEN_RIGHT & links.right) + (OPEN_BELOW & links.below);
            splat::<S, L>(simd, edges).store_slice(open);
        }
        (0..batch.lanes().len()).for_each(|lane| self.furnish::<L>(arena, lane, 1));
    }

    /// Starts a tick for the block from lane `first`: sets its thermostats by the temperatures that
    /// the last tick left, moves the doors of its `live` lanes, and spreads. Returns its open edges.
    #[inline(always)]
    pub fn spread<S: Simd, L: Lane>(
        &mut self,
        simd: S,
        arena: &Arena,
        (first, live): (usize, u32),
        temperatures: &mut [L],
    ) -> &[L] {
        let (lanes, cells) = self.block;
        let mut cut = 0;
        for (index, sensor) in arena.sensors.iter().enumerate() {
            let slot = &temperatures[sensor.cell * lanes..][..L::Vector::<S>::LEN];
            let below = L::clamped(sensor.setting.at.saturating_sub(1));
            let reached = L::Vector::<S>::from_slice(simd, slot).simd_gt(below);
            let latched = if sensor.setting.latch {
                self.on[index]
            } else {
                0
            };
            let on = (reached.to_bitmask() as u32) << first | latched;
            let switched = (on ^ self.on[index]) & live;
            if sensor.doors.is_empty() {
                self.on[index] ^= switched;
            } else {
                for lane in each_lane(switched) {
                    self.furnish::<L>(arena, lane, -1);
                    self.on[index] ^= 1 << lane;
                    self.furnish::<L>(arena, lane, 1);
                }
            }
            if sensor.setting.does == Effect::Cut {
                cut |= on & live;
            }
        }

        let (lanes, zero) = (L::Vector::<S>::LEN, splat::<S, L>(simd, 0));
        let cut = <L::Vector<S> as SimdBase<S>>::Mask::from_bitmask(simd, u64::from(cut >> first));
        let block = first * cells..(first + lanes) * cells;
        let heat = cast_slice::<_, L>(&self.heat)[block.clone()].chunks_exact(lanes);
        let chill = cast_slice::<_, L>(&self.chill)[block.clone()].chunks_exact(lanes);
        for ((slot, heat), chill) in temperatures.chunks_exact_mut(lanes).zip(heat).zip(chill) {
            let heat = cut.select(zero, L::Vector::<S>::from_slice(simd, heat));
            let wind = heat - L::Vector::<S>::from_slice(simd, chill);
            let spread = L::Vector::<S>::from_slice(simd, slot) + wind;
            spread.max(zero).store_slice(slot);
        }
        &cast_slice(&self.open)[block]
    }

    /// With a `sign` of 1, takes a lane from the bare room with its doors open to one with the
    /// candidate's pieces in it and its doors as its thermostats have them. With −1, takes it back.
    fn furnish<L: Lane>(&mut self, arena: &Arena, lane: usize, sign: Degrees) {
        self.furnished += 1;
        let (spots, (lanes, cells)) = (&self.candidates.lanes()[lane], self.block);
        let start = (lane & !(lanes - 1)) * cells + (lane & (lanes - 1));
        let [heat, chill, open] = [&mut self.heat, &mut self.chill, &mut self.open]
            .map(|it| &mut cast_slice_mut::<_, L>(it)[start..]);

        self.closed.clear();
        self.closed.extend(arena.screened(spots));
        for (sensor, on) in arena.sensors.iter().zip(&self.on) {
            if !sensor.setting.does.opens_doors(on >> lane & 1 == 1) {
                self.closed.extend(&sensor.doors);
            }
        }
        for &edge in &self.closed {
            self.walls.toggle(edge);
            let part = match edge {
                Edge::RightOf(_) => OPEN_RIGHT,
                Edge::Below(_) => OPEN_BELOW,
            };
            if let Some(cell) = arena.window.link(edge) {
                open[cell * lanes] += L::new(-sign * part);
            }
        }

        let mut blow = |spot: &Spot, cone: Cone, sign: Degrees| {
            let (fan, wind) = match spot.piece {
                Piece::Heater(fan) => (fan, &mut *heat),
                Piece::Cooler(fan) => (fan, &mut *chill),
                Piece::Screen(_) => return,
            };
            (arena.offsets).blow(fan, cone, |cell, gain| {
                wind[cell * lanes] += L::new(sign * gain)
            });
        };
        let placed = spots.iter().map(|&id| arena.spot(id));
        if self.closed.is_empty() {
            return placed.for_each(|spot| blow(spot, spot.cone, sign));
        }
        placed.for_each(|spot| blow(spot, self.walls.cone(spot), sign));
        for spot in &arena.fixed.fans {
            blow(spot, spot.cone.without(self.walls.cone(spot)), -sign);
        }
        self.closed.iter().for_each(|&edge| self.walls.toggle(edge));
    }
}

/// A cell's open edges as two masks: to the right, and below.
#[inline(always)]
pub(super) fn unpack<S: Simd, L: Lane>(open: L::Vector<S>) -> [L::Vector<S>; 2] {
    let right = open >> 1;
    [right, right + right - open]
}
