//! The linear bound: what a placement can bring, at most, to weighted sums of the goals.
//!
//! It adds up heater by heater, so each spot is tabled once. `docs/solver.md` has the proof.

mod row;
mod sway;
mod weights;

pub(super) use row::{Row, SUMS, Sums};
pub(super) use sway::{LONGEST_RIM, Sway};
pub(super) use weights::Weights;
