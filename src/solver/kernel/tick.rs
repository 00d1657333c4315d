//! One tick for one vector of candidates, in a single pass over the cells.

use fearless_simd::prelude::*;

use super::lane::{Lane, mask, splat};
use super::plan::Plan;
use super::rooms::unpack;
use crate::solver::arena::{Links, Window};

/// A plan's constants as vectors. `EXACT` selects the game's rules over a bound's. Without `PLAIN`,
/// the first give each lane its own edges, and the second allows for doors.
pub(super) struct Ticker<'a, S: Simd, L: Lane, const EXACT: bool, const PLAIN: bool> {
    simd: S,
    cols: usize,
    links: &'a [Links],
    dead_zone: [L::Vector<S>; 2],
    /// The dead zone as the neighbour sees it.
    mirrored: [L::Vector<S>; 2],
    door_zone: [L::Vector<S>; 2],
    cooling: L::Vector<S>,
}

impl<'a, S: Simd, L: Lane, const EXACT: bool, const PLAIN: bool> Ticker<'a, S, L, EXACT, PLAIN> {
    #[inline(always)]
    pub fn new(simd: S, plan: Plan, window: Window, links: &'a [Links]) -> Self {
        let ([low, high], [lower, higher]) = (plan.dead_zone(), plan.door_zone());
        Self {
            simd,
            cols: window.size.cols.into(),
            links,
            dead_zone: [splat::<S, L>(simd, low), splat::<S, L>(simd, high)],
            mirrored: [splat::<S, L>(simd, -high), splat::<S, L>(simd, -low)],
            door_zone: [splat::<S, L>(simd, lower), splat::<S, L>(simd, higher)],
            cooling: splat::<S, L>(simd, -plan.cooling()),
        }
    }

    /// Mixes and cools. `by_lane` is the wind, which it spreads for the tick after, or else the
    /// open edges of lanes that have their own. `carry` is all zero before and after. A bound adds
    /// to `cooled` what each cell loses.
    #[inline(always)]
    pub fn tick(&self, temperatures: &mut [L], by_lane: &[L], carry: &mut [L], cooled: &mut [L]) {
        let (simd, lanes) = (self.simd, L::Vector::<S>::LEN);
        let zero = splat::<S, L>(simd, 0);
        let cols = self.cols;
        // Every slice is cut to the same length, so that starting a row costs next to nothing.
        let (length, stride) = (cols * lanes, cols + 1);
        let carry = &mut carry[..length];
        let mut rows = temperatures.chunks_exact_mut(stride * lanes);
        let Some(mut row) = rows.next() else { return };
        let inputs = (by_lane.chunks_exact(stride * lanes)).zip(self.links.chunks_exact(stride));
        let mut cooled_rows = cooled.chunks_exact_mut(stride * lanes);
        for (next_row, (by_lane, links)) in rows.zip(inputs) {
            let mut losses = cooled_rows
                .next()
                .unwrap_or_default()
                .chunks_exact_mut(lanes);
            let (mut slot, rest) = row.split_at_mut(lanes);
            let mut here = L::Vector::<S>::from_slice(simd, slot);
            let mut lost_left = zero;
            let cells = (rest[..length].chunks_exact_mut(lanes))
                .zip(next_row[..length].chunks_exact(lanes))
                .zip(by_lane[..length].chunks_exact(lanes))
                .zip(carry.chunks_exact_mut(lanes))
                .zip(&links[..cols]);
            for ((((next_slot, below), by_lane), carry), links) in cells {
                let right = L::Vector::<S>::from_slice(simd, next_slot);
                let below = L::Vector::<S>::from_slice(simd, below);
                let by_lane = L::Vector::<S>::from_slice(simd, by_lane);
                let (open, wind) = match EXACT && !PLAIN {
                    true => (unpack::<S, L>(by_lane), zero),
                    false => ([self.mask(links.right), self.mask(links.below)], by_lane),
                };
                let (from_right, lost_right) =
                    self.exchange((right - here) & open[0], links.doors[0]);
                let (from_below, lost_below) =
                    self.exchange((below - here) & open[1], links.doors[1]);
                let lost_up = L::Vector::<S>::from_slice(simd, carry);
                let inflow = (from_right - lost_left) + (from_below - lost_up);
                let cooled = if EXACT {
                    L::cool::<S>(here + inflow, self.mask(L::rim(links)))
                } else {
                    // Both bounds round up: the ceiling to stay above the real numbers it stands
                    // for, and the floor because true temperatures are whole.
                    let mixed = here + ((inflow + L::new(3)) >> 2);
                    let cooled = (mixed + (self.cooling & self.mask(links.rim))).max(zero);
                    if let Some(loss) = losses.next() {
                        (L::Vector::<S>::from_slice(simd, loss) + mixed - cooled).store_slice(loss);
                    }
                    cooled
                };
                (cooled + wind).store_slice(slot);
                lost_below.store_slice(carry);
                (slot, here, lost_left) = (next_slot, right, lost_right);
            }
            row = next_row;
        }
    }

    /// What a cell gains from a neighbour that is warmer by `difference`, and what the neighbour
    /// loses. A bound gives four times each, and the two differ.
    #[inline(always)]
    fn exchange(&self, difference: L::Vector<S>, door: i32) -> (L::Vector<S>, L::Vector<S>) {
        if EXACT {
            let flow = L::quarter::<S>(difference);
            return (flow, flow);
        }
        let (mut zone, mut mirrored) = (self.dead_zone, self.mirrored);
        if !PLAIN {
            let door = self.mask(door);
            let (lower, higher) = (self.door_zone[0] & door, self.door_zone[1] & door);
            zone = [zone[0] + lower, zone[1] + higher];
            mirrored = [mirrored[0] - higher, mirrored[1] - lower];
        }
        (
            difference - difference.max(zone[0]).min(zone[1]),
            difference - difference.max(mirrored[0]).min(mirrored[1]),
        )
    }

    #[inline(always)]
    fn mask(&self, bits: i32) -> L::Vector<S> {
        mask::<S, L>(self.simd, bits)
    }
}
