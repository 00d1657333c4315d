//! The two widths of lane.

use bytemuck::{Pod, Zeroable};
use fearless_simd::SimdIntElement;
use fearless_simd::prelude::*;

use crate::rules::Degrees;
use crate::solver::arena::Links;

/// The number type of a lane.
pub(super) trait Lane: Pod + SimdIntElement + Into<Degrees> {
    /// The processor's widest vector of it.
    type Vector<S: Simd>: SimdInt<S, Element = Self, ByteVector = S::u8s>;

    /// `value`, which must fit.
    fn new(value: Degrees) -> Self;

    /// `value`, or the nearest that fits. No temperature comes near either end.
    fn clamped(value: Degrees) -> Self;

    /// A quarter of each lane, rounded towards zero. The top two bits of a lane must be equal.
    fn quarter<S: Simd>(vector: Self::Vector<S>) -> Self::Vector<S>;

    /// What to broadcast for [`cool`](Self::cool).
    fn rim(links: &Links) -> i32;

    /// Takes a degree from each lane that has one, if the cell is on the rim.
    fn cool<S: Simd>(vector: Self::Vector<S>, rim: Self::Vector<S>) -> Self::Vector<S>;
}

macro_rules! lane {
    ($number:ty, $vector:ident) => {
        impl Lane for $number {
            type Vector<S: Simd> = S::$vector;

            #[inline(always)]
            fn new(value: Degrees) -> Self {
                value as Self
            }

            #[inline(always)]
            fn clamped(value: Degrees) -> Self {
                value.clamp(-1, Self::MAX.into()) as Self
            }

            #[inline(always)]
            fn quarter<S: Simd>(vector: S::$vector) -> S::$vector {
                // Three where the lane is negative, and zero elsewhere.
                let bias = (vector.cast_unsigned() >> (Self::BITS - 2)).cast_signed();
                (vector + bias) >> 2
            }

            #[inline(always)]
            fn rim(links: &Links) -> i32 {
                if Self::BITS == 16 {
                    links.rim_halves
                } else {
                    links.rim
                }
            }

            #[inline(always)]
            fn cool<S: Simd>(vector: S::$vector, rim: S::$vector) -> S::$vector {
                // Only the narrow lanes have a saturating subtraction in hardware.
                if Self::BITS == 16 {
                    (vector.cast_unsigned().saturating_sub(rim.cast_unsigned())).cast_signed()
                } else {
                    (vector + rim).max(0)
                }
            }
        }
    };
}

lane!(i16, i16s);
lane!(i32, i32s);

#[inline(always)]
pub(super) fn splat<S: Simd, L: Lane>(simd: S, value: Degrees) -> L::Vector<S> {
    L::Vector::<S>::splat(simd, L::new(value))
}

/// Broadcasting 32 bits is a plain load, where 16 would cost a shuffle.
#[inline(always)]
pub(super) fn mask<S: Simd, L: Lane>(simd: S, mask: i32) -> L::Vector<S> {
    L::Vector::<S>::from_bytes(S::i32s::splat(simd, mask).to_bytes())
}

/// A cache line, which no vector should straddle.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Line([u8; 64]);
