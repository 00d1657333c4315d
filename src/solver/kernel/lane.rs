//! The two widths of lane.

use bytemuck::Pod;
use fearless_simd::SimdIntElement;
use fearless_simd::prelude::*;

use crate::rules::Degrees;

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
        }
    };
}

lane!(i16, i16s);
lane!(i32, i32s);
