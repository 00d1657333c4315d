//! Striking out the spots that cannot be among the pieces still to place.

use super::table::{EntryId, Table};
use crate::solver::arena::WATCHED;
use crate::solver::job::Meter;
use crate::solver::stock::{BY_POWER, Stock};
use crate::solver::sums::{Row, Sums};

/// The most kinds of heater and cooler that a box can hold.
const KINDS: usize = 2 * BY_POWER;
/// How many blends of the goals are tried at a node.
const BLENDS: usize = 6;

/// How much each goal counts in a blend. Any shares are sound, so no proof rests on these floats.
pub(super) type Shares = [f32; WATCHED];

/// Up to `room` pieces that together must make up `lack`.
pub(super) struct Narrowing<'a> {
    table: &'a Table,
    /// How many of each kind may be among them.
    counts: [i16; KINDS],
    room: i16,
    lack: Sums,
}

impl<'a> Narrowing<'a> {
    #[inline(always)]
    pub fn new(table: &'a Table, stock: Stock, room: usize, lack: Sums) -> Self {
        let mut counts = [0; KINDS];
        for (count, &kind) in counts.iter_mut().zip(&table.kinds) {
            *count = stock.count(kind).min(room) as i16;
        }
        let room = room as i16;
        Self {
            table,
            counts,
            room,
            lack,
        }
    }

    /// Keeps the options that meet every sum with the best of the others beside them, until that
    /// gains little. Returns the most that any one adds.
    #[inline(always)]
    pub fn by_sums(&self, options: &mut Vec<EntryId>, meter: &mut Meter) -> Sums {
        let (table, kinds) = (self.table, self.table.kinds.len());
        let mut by_kind = [Sums::default(); KINDS];
        loop {
            let (by_kind, before) = (&mut by_kind[..kinds], options.len());
            by_kind.fill(Sums::default());
            if let [most] = by_kind {
                let mut so_far = *most;
                for &id in options.iter() {
                    so_far = so_far.max(table.supply(id));
                }
                *most = so_far;
            } else {
                for &id in options.iter() {
                    let most = &mut by_kind[table.kind(id)];
                    *most = most.max(table.supply(id));
                }
            }
            let (mut best, mut all) = (Sums::default(), Sums::default());
            for (&most, &count) in by_kind.iter().zip(&self.counts).filter(|it| *it.1 > 0) {
                (best, all) = (best.max(most), all + most * count);
            }
            for (most, &count) in by_kind.iter_mut().zip(&self.counts) {
                // From here on it holds what a piece of the kind must add itself.
                *most = match count {
                    0 => Sums::all(i16::MAX),
                    _ => self.lack - (all - *most).min(best * (self.room - 1)),
                };
            }
            keep(
                options,
                #[inline(always)]
                |_, id| table.supply(id).covers(by_kind[table.kind(id)]),
            );
            meter.charge(10 + before / 2);
            if options.is_empty() || 8 * options.len() > 7 * before {
                return best;
            }
        }
    }

    /// The same for blends of the goals, in which no piece counts for more than a goal lacks. Each
    /// blend leans further towards the goals that the last one's best pieces left cold.
    #[inline(always)]
    pub fn by_blends(&self, options: &mut Vec<EntryId>, shares: &mut Shares, meter: &mut Meter) {
        let table = self.table;
        let mut lack = self.lack.max(Sums::default());
        lack.0[table.singles..].fill(0);
        if lack.0.iter().filter(|&&it| it > 0).count() < 2 {
            return;
        }
        let (mut worths, room) = (Vec::new(), i64::from(self.room));
        for blend in 0..BLENDS {
            let (mut rates, lacking) = (Sums::default(), (0..WATCHED).filter(|&it| lack.0[it] > 0));
            let whole: f32 = lacking.clone().map(|goal| shares[goal]).sum();
            for goal in lacking.clone() {
                shares[goal] /= whole;
                rates.0[goal] = (shares[goal] * 1e6 / f32::from(lack.0[goal])) as i16;
            }
            worths.clear();
            let mut bests = [(0, None); KINDS];
            for &id in options.iter() {
                let (worth, best) = (
                    table.supply(id).min(lack).dot(rates),
                    &mut bests[table.kind(id)],
                );
                worths.push(worth);
                if worth > best.0 {
                    *best = (worth, Some(id));
                }
            }
            let (mut best, mut all, mut brought, mut pieces) = (0, 0, Row::<i32>::default(), 0);
            for (&(worth, id), &count) in bests.iter().zip(&self.counts[..table.kinds.len()]) {
                if let Some(id) = id.filter(|_| count > 0) {
                    best = best.max(i64::from(worth));
                    all += i64::from(worth) * i64::from(count);
                    brought = brought + table.supply(id).min(lack).map(i32::from) * count.into();
                    pieces += count;
                }
            }
            let wanted = i64::from(lack.dot(rates));
            keep(options, |index, id| {
                let others = (all - i64::from(bests[table.kind(id)].0)).min(best * (room - 1));
                i64::from(worths[index]) + others >= wanted
            });
            meter.charge(30 + worths.len());
            if options.is_empty() {
                return;
            }
            let pace = 0.5 / ((blend + 1) as f32).sqrt() / f32::from(pieces.max(1));
            for goal in lacking {
                let met = brought.0[goal] as f32 / f32::from(lack.0[goal]);
                shares[goal] = (shares[goal] * (1.0 - pace * met)).max(1e-3);
            }
        }
    }
}

/// Keeps the options that pass `test`, which is given each one's index too.
///
/// It tests a word's worth before it moves any. That is several times as fast as `Vec::retain`, whose
/// branch cannot be predicted, or as moving each in turn, which makes every load wait on a store.
#[inline(always)]
pub(super) fn keep(options: &mut Vec<EntryId>, test: impl Fn(usize, EntryId) -> bool) {
    const WORD: usize = u64::BITS as usize;
    let mut kept = 0;
    for first in (0..options.len()).step_by(WORD) {
        let (mut passed, end) = (0, options.len().min(first + WORD));
        for (offset, &id) in options[first..end].iter().enumerate().rev() {
            passed = passed << 1 | u64::from(test(first + offset, id));
        }
        while passed != 0 {
            options[kept] = options[first + passed.trailing_zeros() as usize];
            (kept, passed) = (kept + 1, passed & (passed - 1));
        }
    }
    options.truncate(kept);
}
