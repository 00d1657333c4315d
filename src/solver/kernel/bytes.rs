//! One tick for a whole batch in lanes of 8 bits.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16, u32x8};

use super::LANES;
use crate::rules::Edge;
use crate::solver::arena::{Arena, SpotId};

/// In each byte, the bits that are left of a quarter.
const QUARTERS: u32 = 0x3f3f_3f3f;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Lanes(pub [u8; LANES]);

/// What is broadcast for one cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Masks {
    right: u32,
    below: u32,
    cooling: u32,
}

impl Masks {
    /// By cell, with the screens among `spots` standing.
    pub fn among(arena: &Arena, spots: &[SpotId]) -> Vec<Self> {
        let mut masks = Vec::from_iter(arena.links.iter().map(|links| Self {
            right: links.right.cast_unsigned() & QUARTERS,
            below: links.below.cast_unsigned() & QUARTERS,
            cooling: links.rim.cast_unsigned() & 0x0101_0101,
        }));
        for edge in arena.screened(spots) {
            match (arena.window.link(edge), edge) {
                (Some(cell), Edge::RightOf(_)) => masks[cell].right = 0,
                (Some(cell), Edge::Below(_)) => masks[cell].below = 0,
                (None, _) => {}
            }
        }
        masks
    }
}

/// Mixes, cools, and spreads for the tick after. Returns each lane's hottest cell then. A lane is
/// exact for as long as that is under 255. `carry` is as long as a row, and all zero before and after.
#[inline(always)]
pub(super) fn byte_tick<S: Simd>(
    simd: S,
    masks: &[Masks],
    temperatures: &mut [Lanes],
    wind: &[Lanes],
    carry: &mut [Lanes],
) -> u8x32<S> {
    let stride = carry.len();
    let (cols, zero) = (stride - 1, u8x32::splat(simd, 0));
    let (carry, mut hottest) = (&mut carry[..cols], zero);
    let mut rows = temperatures.chunks_exact_mut(stride);
    let Some(mut row) = rows.next() else {
        return zero;
    };
    let inputs = wind.chunks_exact(stride).zip(masks.chunks_exact(stride));
    for (next_row, (wind, masks)) in rows.zip(inputs) {
        let (row_now, wind, masks) = (&mut row[..=cols], &wind[..cols], &masks[..cols]);
        let (mut here, mut lost_left) = (read(simd, &row_now[0]), zero);
        for (col, below) in next_row[..cols].iter().enumerate() {
            let right = read(simd, &row_now[col + 1]);
            let from_right = inflow(simd, here, right, masks[col].right);
            let from_below = inflow(simd, here, read(simd, below), masks[col].below);
            // The parts may wrap, but what they come to lies between the cells that they are from.
            let mixed = here + (from_right - lost_left) + (from_below - read(simd, &carry[col]));
            let cooled = mixed.saturating_sub(broadcast(simd, masks[col].cooling));
            let spread = cooled.saturating_add(read(simd, &wind[col]));
            spread.store_slice(&mut row_now[col].0);
            from_below.store_slice(&mut carry[col].0);
            (here, lost_left, hottest) = (right, from_right, hottest.max(spread));
        }
        row = next_row;
    }
    hottest
}

#[inline(always)]
pub(super) fn read<S: Simd>(simd: S, bytes: &Lanes) -> u8x32<S> {
    u8x32::from_slice(simd, &bytes.0)
}

#[inline(always)]
fn broadcast<S: Simd>(simd: S, bytes: u32) -> u8x32<S> {
    u32x8::splat(simd, bytes).to_bytes()
}

/// What `here` gains from `there`, which wraps if it loses.
#[inline(always)]
fn inflow<S: Simd>(simd: S, here: u8x32<S>, there: u8x32<S>, open: u32) -> u8x32<S> {
    // Bytes are shifted in pairs, and the mask takes off what crosses between them.
    let open = broadcast(simd, open);
    let gained = u16x16::from_bytes(there.saturating_sub(here)) >> 2;
    let lost = u16x16::from_bytes(here.saturating_sub(there)) >> 2;
    (gained.to_bytes() & open) - (lost.to_bytes() & open)
}
