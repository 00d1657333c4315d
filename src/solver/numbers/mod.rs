//! A level's minimums, maximums and deadline, as things to move.
//!
//! None of them changes a temperature. So one run of a placement, kept as a [`Course`], tells when
//! it wins under any numbers at all.

mod change;
mod course;
mod dials;
mod shift;

pub use change::{Change, Number};
pub(super) use course::Course;
pub use course::Miss;
pub(super) use dials::{Dials, Notch};
pub(super) use shift::Shift;
