//! Retabling single goals by the ceiling and the supplies, where the linear bound is the looser.
//!
//! That is early in a run on an open floor, where its allowance for rounding is largest.

use super::table::{EntryId, Table};
use crate::solver::arena::Target;
use crate::solver::kernel::{FINE, Kernel};
use crate::solver::sums::Row;

/// A goal that is retabled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Enveloped {
    sum: usize,
    goal: Target,
    /// How many fine parts of a degree make one unit of this sum.
    unit: i64,
}

impl Enveloped {
    /// The `singles` to which the linear bound allows more than a degree and a half a tick.
    pub fn choose(singles: &[Target], slack: Row<i64>, ticks: u32) -> Vec<Self> {
        let is_loose = |&(sum, _): &(usize, &Target)| 2 * slack.0[sum] > 3 * i64::from(ticks);
        let enveloped = |(sum, &goal)| Self { sum, goal, unit: 1 };
        singles
            .iter()
            .enumerate()
            .filter(is_loose)
            .map(enveloped)
            .collect()
    }

    /// Takes in the ceiling of what is placed already, with `room` pieces to come.
    pub fn note_ceiling(&mut self, kernel: &Kernel, room: usize, table: &mut Table) {
        let wanted = i64::from(self.goal.band.min) * FINE;
        let need = (wanted - kernel.temperature(0, self.goal.cell)).max(0);
        self.unit = need * room as i64 / (1 << 14) + 1;
        table.need.0[self.sum] = (need / self.unit) as i16;
        // The ceiling has its own cooling.
        table
            .losses
            .iter_mut()
            .for_each(|loss| loss.0[self.sum] = 0);
    }

    /// Takes in the supply of the entry `id` from `lane`. None need count for more than the need.
    pub fn note_supply(self, kernel: &Kernel, (lane, id): (usize, EntryId), table: &mut Table) {
        let supply = (kernel.temperature(lane, self.goal.cell) + self.unit - 1) / self.unit;
        table.supplies[id as usize].0[self.sum] = supply.min(table.need.0[self.sum].into()) as i16;
    }
}
