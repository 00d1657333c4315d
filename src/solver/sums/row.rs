//! A number for each sum, shaped so that the compiler makes one vector of them.

use std::array;
use std::ops::{Add, Mul, Sub};

/// How many sums a search watches.
pub(in crate::solver) const SUMS: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(in crate::solver) struct Row<T>(pub [T; SUMS]);

/// A row in a table's own unit, which is chosen so that nothing a search does with it overflows.
pub(in crate::solver) type Sums = Row<i16>;

impl<T: Copy> Row<T> {
    #[inline(always)]
    pub fn all(value: T) -> Self {
        Self([value; SUMS])
    }

    #[inline(always)]
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Row<U> {
        Row(array::from_fn(|sum| change(self.0[sum])))
    }

    #[inline(always)]
    pub fn zip<U: Copy, V>(self, other: Row<U>, join: impl Fn(T, U) -> V) -> Row<V> {
        Row(array::from_fn(|sum| join(self.0[sum], other.0[sum])))
    }
}

impl<T: Copy + Ord> Row<T> {
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, T::max)
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, T::min)
    }

    /// Whether it is at least `other` in every sum.
    #[inline(always)]
    pub fn covers(self, other: Self) -> bool {
        // No short circuit, so that all are compared at once.
        let mut all = true;
        for sum in 0..SUMS {
            all &= self.0[sum] >= other.0[sum];
        }
        all
    }
}

impl Sums {
    #[inline(always)]
    pub fn dot(self, other: Self) -> i32 {
        let mut total = 0;
        for (own, other) in self.0.into_iter().zip(other.0) {
            total += i32::from(own) * i32::from(other);
        }
        total
    }
}

impl<T: Copy + Add<Output = T>> Add for Row<T> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, T::add)
    }
}

impl<T: Copy + Sub<Output = T>> Sub for Row<T> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, T::sub)
    }
}

impl<T: Copy + Mul<Output = T>> Mul<T> for Row<T> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: T) -> Self {
        self.map(|it| it * factor)
    }
}
