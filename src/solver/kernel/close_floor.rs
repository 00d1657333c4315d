//! One tick of [`Rule::CloseFloor`](super::Rule::CloseFloor) for one vector of candidates.

use fearless_simd::prelude::*;

use super::lane::{Lane, mask, splat};
use crate::solver::arena::{Links, Window};

/// Mixes, cools and spreads the `wind` for the tick after, and adds to `cooled` what each cell
/// loses. `above` is all zero before and after.
#[inline(always)]
pub(super) fn tick<S: Simd, L: Lane>(
    simd: S,
    (window, links): (Window, &[Links]),
    temperatures: &mut [L],
    wind: &[L],
    above: &mut [L],
    cooled: &mut [L],
) {
    let (lanes, stride, zero) = (L::Vector::<S>::LEN, window.stride(), splat::<S, L>(simd, 0));
    let slot = |cell: usize| cell * lanes..(cell + 1) * lanes;
    for row in 0..usize::from(window.size.rows) {
        let (mut left, mut open_left) = (zero, 0);
        for col in 0..usize::from(window.size.cols) {
            let cell = row * stride + col;
            let here = L::Vector::<S>::from_slice(simd, &temperatures[slot(cell)]);
            let right = L::Vector::<S>::from_slice(simd, &temperatures[slot(cell + 1)]);
            let below = L::Vector::<S>::from_slice(simd, &temperatures[slot(cell + stride)]);
            let up = L::Vector::<S>::from_slice(simd, &above[slot(col)]);
            let open_up = cell.checked_sub(stride).map_or(0, |it| links[it].below);
            let differences = [
                (left - here) & mask::<S, L>(simd, open_left),
                (right - here) & mask::<S, L>(simd, links[cell].right),
                (up - here) & mask::<S, L>(simd, open_up),
                (below - here) & mask::<S, L>(simd, links[cell].below),
            ];
            // The cell may truly be warmer, and so lose more. Four degrees more are never worse.
            let mut least = zero;
            for warmer in 0..4 {
                let mut gain = splat::<S, L>(simd, warmer);
                for difference in differences {
                    gain += L::quarter::<S>(difference - L::new(warmer));
                }
                least = if warmer == 0 { gain } else { least.min(gain) };
            }
            let mixed = here + least;
            let after = L::cool::<S>(mixed, mask::<S, L>(simd, L::rim(&links[cell])));
            let lost = L::Vector::<S>::from_slice(simd, &cooled[slot(cell)]) + mixed - after;
            lost.store_slice(&mut cooled[slot(cell)]);
            let wind = L::Vector::<S>::from_slice(simd, &wind[slot(cell)]);
            (after + wind).store_slice(&mut temperatures[slot(cell)]);
            here.store_slice(&mut above[slot(col)]);
            (left, open_left) = (here, links[cell].right);
        }
    }
    above.fill(L::new(0));
}
