//! A heater's cone as a set of bits, so that the two million on the largest board fit in memory.

use super::Window;
use crate::rules::{Degrees, Facing, Heater, Pos, Power};

/// One way to stand a heater.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Spot {
    pub heater: Heater,
    /// The fewest open edges between its wind and a goal. It cannot affect an earlier tick.
    pub distance: u16,
    pub cone: Cone,
}

/// Which cells a heater warms. Rank `r` ahead of it has the `2r + 1` bits from `r²`, so the cone
/// of a weaker heater is the start of a stronger one's.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::solver) struct Cone {
    /// The heater's own cell as an index into the window, which it may lie outside.
    origin: i32,
    bits: [u64; 2],
}

impl Cone {
    pub(super) fn empty(pos: Pos, window: Window) -> Self {
        let row = i32::from(pos.row) - i32::from(window.corner.row);
        let col = i32::from(pos.col) - i32::from(window.corner.col);
        Self {
            origin: row * window.stride() as i32 + col,
            bits: [0; 2],
        }
    }

    /// Adds `pos`, which the wind of `heater` reaches.
    pub(super) fn insert(&mut self, heater: Heater, pos: Pos) {
        let down = i32::from(pos.row) - i32::from(heater.pos.row);
        let across = i32::from(pos.col) - i32::from(heater.pos.col);
        let (ahead, aside) = match heater.facing {
            Facing::Up | Facing::Down => (down.abs(), across),
            Facing::Left | Facing::Right => (across.abs(), down),
        };
        let bit = ((ahead - 1) * ahead + aside) as usize;
        self.bits[bit / 64] |= 1 << (bit % 64);
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Offset {
    cells: i32,
    rank: Degrees,
}

/// By facing, where each bit of a cone lies from its heater.
#[derive(Debug)]
pub(in crate::solver) struct Offsets([[[Offset; 64]; 2]; 4]);

impl Offsets {
    pub(super) fn new(window: Window) -> Self {
        let stride = window.stride() as i32;
        Self(Facing::ALL.map(|facing| {
            let (ahead, sideways) = match facing {
                Facing::Up => (-stride, 1),
                Facing::Down => (stride, 1),
                Facing::Left => (-1, stride),
                Facing::Right => (1, stride),
            };
            let mut offsets = [[Offset::default(); 64]; 2];
            for rank in 0..i32::from(Power::MAX.get()) {
                for aside in -rank..=rank {
                    let cells = (rank + 1) * ahead + aside * sideways;
                    let bit = (rank * (rank + 1) + aside) as usize;
                    offsets[bit / 64][bit % 64] = Offset { cells, rank };
                }
            }
            offsets
        }))
    }

    /// Shows `warm` each cell that `spot` blows on, with its gain.
    #[inline(always)]
    pub fn blow(&self, spot: &Spot, mut warm: impl FnMut(usize, Degrees)) {
        let power = Degrees::from(spot.heater.power.get());
        let offsets = &self.0[spot.heater.facing as usize];
        for (mut bits, offsets) in spot.cone.bits.into_iter().zip(offsets) {
            while bits != 0 {
                let Offset { cells, rank } = offsets[bits.trailing_zeros() as usize];
                warm((spot.cone.origin + cells) as usize, power - rank);
                bits &= bits - 1;
            }
        }
    }
}
