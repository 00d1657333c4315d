//! One tick for one vector of candidates, in a single pass over the cells.

use fearless_simd::prelude::*;

use super::lane::Lane;
use super::plan::Plan;
use crate::rules::Degrees;
use crate::solver::arena::Arena;

/// A plan's constants as vectors. `EXACT` selects the game's rules over a bound's.
pub(super) struct Ticker<S: Simd, L: Lane, const EXACT: bool> {
    simd: S,
    dead_zone: [L::Vector<S>; 2],
    /// The dead zone as the neighbour sees it.
    mirrored: [L::Vector<S>; 2],
    cooling: L::Vector<S>,
}

impl<S: Simd, L: Lane, const EXACT: bool> Ticker<S, L, EXACT> {
    #[inline(always)]
    pub fn new(simd: S, plan: Plan) -> Self {
        let [low, high] = plan.dead_zone();
        Self {
            simd,
            dead_zone: [splat::<S, L>(simd, low), splat::<S, L>(simd, high)],
            mirrored: [splat::<S, L>(simd, -high), splat::<S, L>(simd, -low)],
            cooling: splat::<S, L>(simd, -plan.cooling()),
        }
    }

    /// Mixes, cools, and spreads for the tick after. `carry` is all zero before and after.
    #[inline(always)]
    pub fn tick(&self, arena: &Arena, temperatures: &mut [L], wind: &[L], carry: &mut [L]) {
        let (simd, lanes) = (self.simd, L::Vector::<S>::LEN);
        let zero = splat::<S, L>(simd, 0);
        let cols = usize::from(arena.window.size.cols);
        // Every slice is cut to the same length, so that starting a row costs next to nothing.
        let (length, stride) = (cols * lanes, cols + 1);
        let carry = &mut carry[..length];
        let mut rows = temperatures.chunks_exact_mut(stride * lanes);
        let Some(mut row) = rows.next() else { return };
        let inputs = (wind.chunks_exact(stride * lanes)).zip(arena.links.chunks_exact(stride));
        for (next_row, (wind, links)) in rows.zip(inputs) {
            let (mut slot, rest) = row.split_at_mut(lanes);
            let mut here = L::Vector::<S>::from_slice(simd, slot);
            let mut lost_left = zero;
            let cells = (rest[..length].chunks_exact_mut(lanes))
                .zip(next_row[..length].chunks_exact(lanes))
                .zip(wind[..length].chunks_exact(lanes))
                .zip(carry.chunks_exact_mut(lanes))
                .zip(&links[..cols]);
            for ((((next_slot, below), wind), carry), links) in cells {
                let right = L::Vector::<S>::from_slice(simd, next_slot);
                let below = L::Vector::<S>::from_slice(simd, below);
                let (from_right, lost_right) = self.exchange(right - here, links.right);
                let (from_below, lost_below) = self.exchange(below - here, links.below);
                let lost_up = L::Vector::<S>::from_slice(simd, carry);
                let inflow = (from_right - lost_left) + (from_below - lost_up);
                let cooled = if EXACT {
                    L::cool::<S>(here + inflow, self.mask(L::rim(links)))
                } else {
                    // Both bounds round up: the ceiling to stay above the real numbers it stands
                    // for, and the floor because true temperatures are whole.
                    let mixed = here + ((inflow + L::new(3)) >> 2);
                    (mixed + (self.cooling & self.mask(links.rim))).max(zero)
                };
                (cooled + L::Vector::<S>::from_slice(simd, wind)).store_slice(slot);
                lost_below.store_slice(carry);
                (slot, here, lost_left) = (next_slot, right, lost_right);
            }
            row = next_row;
        }
    }

    /// What a cell gains from a neighbour that is warmer by `difference`, and what the neighbour
    /// loses. A bound gives four times each, and the two differ.
    #[inline(always)]
    fn exchange(&self, difference: L::Vector<S>, open: i32) -> (L::Vector<S>, L::Vector<S>) {
        let difference = difference & self.mask(open);
        if EXACT {
            let flow = L::quarter::<S>(difference);
            (flow, flow)
        } else {
            (
                difference - difference.max(self.dead_zone[0]).min(self.dead_zone[1]),
                difference - difference.max(self.mirrored[0]).min(self.mirrored[1]),
            )
        }
    }

    /// Broadcasting 32 bits is a plain load, where 16 would cost a shuffle.
    #[inline(always)]
    fn mask(&self, mask: i32) -> L::Vector<S> {
        L::Vector::<S>::from_bytes(S::i32s::splat(self.simd, mask).to_bytes())
    }
}

#[inline(always)]
pub(super) fn splat<S: Simd, L: Lane>(simd: S, value: Degrees) -> L::Vector<S> {
    L::Vector::<S>::splat(simd, L::new(value))
}
