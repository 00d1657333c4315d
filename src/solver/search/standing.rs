//! What a partial placement still lacks, and which spots to branch on for it.

use std::cmp::Reverse;

use super::narrowing::{Narrowing, Shares};
use super::table::{Cooling, EntryId, Table};
use crate::solver::arena::WATCHED;
use crate::solver::job::Meter;
use crate::solver::stock::Stock;
use crate::solver::sums::{Row, SUMS, Sums};

/// With up to this many goals, the sums already hold every group of them.
const FEW_GOALS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Standing {
    /// What the table needs, less the supplies of the pieces placed.
    need: Sums,
    cooling: Cooling,
    /// The need, and what the cooling takes.
    pub lack: Sums,
    /// The most that any option adds.
    pub best: Sums,
    shares: Shares,
}

impl Standing {
    /// With none of the table's entries placed.
    pub fn new(table: &Table) -> Self {
        Self {
            need: table.need,
            cooling: Cooling::NONE,
            lack: table.need,
            best: Sums::default(),
            shares: [1.0; WATCHED],
        }
    }

    #[inline(always)]
    pub fn lacks_nothing(&self) -> bool {
        Sums::default().covers(self.lack)
    }

    /// The same once the entry `id` is placed.
    #[inline(always)]
    pub fn with(mut self, id: EntryId, table: &Table) -> Self {
        self.need = self.need - table.supply(id);
        self.lack = self.need;
        if let Some(cooling) = table.coolings.get(id as usize) {
            self.cooling = self.cooling.with(cooling);
            self.lack = self.need + table.loss(&self.cooling);
        }
        self
    }

    /// Narrows `options` for up to `room` pieces from `stock`, and puts first those of which a win
    /// must have at least one, best first. Returns how many they are.
    #[inline(always)]
    pub fn arrange(
        &mut self,
        options: &mut Vec<EntryId>,
        (stock, room): (Stock, usize),
        table: &Table,
        meter: &mut Meter,
    ) -> usize {
        let narrowing = Narrowing::new(table, stock, room, self.lack);
        self.best = narrowing.by_sums(options, meter);
        if table.singles > FEW_GOALS && !options.is_empty() {
            narrowing.by_blends(options, &mut self.shares, meter);
        }
        // Of r pieces that make up a lack, one brings an r-th of it.

        let mut counts = Row::<u16>::default();
        for &id in options.iter() {
            let carries =
                (table.supply(id) * room as i16).zip(self.lack, |all, lack| u16::from(all >= lack));
            counts = counts.zip(carries, u16::saturating_add);
        }
        let lacking = (0..SUMS).filter(|&sum| self.lack.0[sum] > 0);
        let Some(sum) = lacking.min_by_key(|&sum| counts.0[sum]) else {
            return options.len();
        };
        let supply = |id: EntryId| table.supplies[id as usize].0[sum];
        let mut end = 0;
        for index in 0..options.len() {
            if supply(options[index]) * room as i16 >= self.lack.0[sum] {
                options.swap(end, index);
                end += 1;
            }
        }
        options[..end].sort_unstable_by_key(|&id| (Reverse(supply(id)), id));
        meter.charge(20 + options.len() / 2 + 4 * end);
        end
    }
}
