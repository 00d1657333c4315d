//! Finding when each spot must overheat, ahead of a table that serves only one round.

use super::table::Table;
use crate::solver::arena::SpotId;
use crate::solver::kernel::{Batch, Kernel};

/// A placement can win only before any of its pieces alone must have overheated. So a spot that
/// does so too soon needs no supply, and any other needs one only up to that tick.
#[derive(Debug)]
pub(super) struct Sieve {
    no_win_by: u32,
    /// The spots that are left, each after the tick by which it overheats.
    kept: Vec<(u32, SpotId)>,
    is_sorted: bool,
}

impl Sieve {
    pub fn new(no_win_by: u32) -> Self {
        Self {
            no_win_by,
            kept: Vec::new(),
            is_sorted: false,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    /// Takes in the floors of a batch, each of whose lanes ends with a spot.
    pub fn note(&mut self, batch: &Batch, kernel: &Kernel) {
        for (lane, spots) in batch.lanes().iter().enumerate() {
            let overheats_by = kernel.ending(lane).map_or(u32::MAX, |end| end.tick);
            if overheats_by > self.no_win_by + 1 {
                self.kept.extend(spots.last().map(|&it| (overheats_by, it)));
            }
        }
    }

    /// Once all are noted, fills `batch` with the spots that last longest, each after `screens`.
    /// Returns the last tick at which any of them can be part of a win.
    pub fn deal(&mut self, screens: &[SpotId], table: &Table, batch: &mut Batch) -> u32 {
        if !std::mem::replace(&mut self.is_sorted, true) {
            self.kept.sort_unstable();
        }
        let last_tick = self.kept.last().map_or(0, |it| it.0 - 1);
        batch.clear();
        while !batch.is_full()
            && let Some((_, spot)) = self.kept.pop()
        {
            batch.push(screens).push(spot);
        }
        last_tick.min(table.horizon)
    }
}
