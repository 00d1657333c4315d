//! A heater's or a cooler's cone as a set of bits, so that the two million on the largest board fit in memory.

use super::Window;
use crate::rules::{Degrees, Facing, Heater, Pos, Power};

/// Which cells a fan blows on. Rank `r` ahead of it has the `2r + 1` bits from `r²`, so the cone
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

    pub(super) fn is_empty(self) -> bool {
        self.bits == [0; 2]
    }

    /// The part of it that lies in `bits`.
    #[inline]
    pub(super) fn within(self, bits: u128) -> Self {
        let bits = [
            self.bits[0] & bits as u64,
            self.bits[1] & (bits >> 64) as u64,
        ];
        Self { bits, ..self }
    }

    /// The part of it that is not in `other`, a cone of the same fan.
    #[inline]
    pub fn without(self, other: Self) -> Self {
        let bits = [0, 1].map(|half| self.bits[half] & !other.bits[half]);
        Self { bits, ..self }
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

    /// Shows `warm` each cell of `cone`, with what `fan` brings it.
    #[inline(always)]
    pub fn blow(&self, fan: Heater, cone: Cone, mut warm: impl FnMut(usize, Degrees)) {
        let power = Degrees::from(fan.power.get());
        let offsets = &self.0[fan.facing as usize];
        for (mut bits, offsets) in cone.bits.into_iter().zip(offsets) {
            while bits != 0 {
                let Offset { cells, rank } = offsets[bits.trailing_zeros() as usize];
                warm((cone.origin + cells) as usize, power - rank);
                bits &= bits - 1;
            }
        }
    }
}
