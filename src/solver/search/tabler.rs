//! Making a [`Table`], a batch of spots at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::sieve::Sieve;
use super::table::{Entry, PerGoal, Ranked, Table, choose_watched, warm_by};
use crate::solver::arena::{Arena, SpotId};
use crate::solver::job::{Meter, Worker};
use crate::solver::kernel::{Batch, Kernel, Rule};
use crate::solver::stock::{BY_POWER, warmth};

/// Up to this many spots are sorted in one go, which is quicker than through a heap.
const FEW_SPOTS: usize = 4096;

#[derive(Debug)]
pub(super) struct Tabler {
    table: Option<Table>,
    screens: Vec<SpotId>,
    sieve: Option<Sieve>,
    kernel: Kernel,
    batch: Batch,
    running: Option<Rule>,
    next_spot: usize,
    /// Heaps, because they can be sorted a little at a time. There is none if the spots are few.
    unranked: Vec<BinaryHeap<Ranked>>,
    next_rank: usize,
}

impl Tabler {
    /// A table for the placements that have no screen.
    pub fn new(arena: Arc<Arena>, horizon: u32) -> Self {
        let watched = choose_watched(&arena);
        let heaps = if arena.spots.len() > FEW_SPOTS {
            watched.len()
        } else {
            0
        };
        let expected = arena.spots.len().min(FEW_SPOTS);
        Self {
            screens: Vec::new(),
            sieve: None,
            kernel: Kernel::default(),
            batch: Batch::default(),
            running: None,
            next_spot: arena.screens,
            unranked: vec![BinaryHeap::new(); heaps],
            next_rank: 0,
            table: Some(Table {
                uses_floors: arena.has_maximums() && Rule::Floor.holds_in(&arena.puzzle),
                is_sifted: false,
                arena,
                horizon,
                entries: Vec::with_capacity(expected),
                rankings: watched
                    .iter()
                    .map(|_| Vec::with_capacity(expected))
                    .collect(),
                most: Default::default(),
                watched,
            }),
        }
    }

    /// The same for those that have just these `screens`, and win only after tick `no_win_by`.
    pub fn among(mut self, screens: Vec<SpotId>, no_win_by: u32) -> Self {
        if let Some(table) = self.table.as_mut().filter(|table| table.uses_floors) {
            (table.is_sifted, self.sieve) = (true, Some(Sieve::new(no_win_by)));
        }
        Self { screens, ..self }
    }

    /// The table, once it is complete.
    pub fn take(&mut self) -> Option<Arc<Table>> {
        let idle = self.running.is_none() && self.sieve.as_ref().is_none_or(Sieve::is_empty);
        let complete = |table: &mut Table| {
            idle && self.next_spot == table.arena.spots.len()
                && (self.next_rank == table.entries.len() || table.watched.is_empty())
        };
        self.table.take_if(complete).map(Arc::new)
    }

    fn start_batch(&mut self, table: &Table, meter: &mut Meter) {
        let arena = &table.arena;
        self.batch.clear();
        while self.next_spot < arena.spots.len() && !self.batch.is_full() {
            let spot = &arena.spots[self.next_spot];
            if u32::from(spot.distance) <= table.horizon && arena.fits(&self.screens, spot.piece) {
                (self.batch.push(&self.screens)).push(self.next_spot as SpotId);
            }
            self.next_spot += 1;
            meter.charge(1);
        }
        if !self.batch.is_empty() {
            let first = if table.is_sifted {
                Rule::Floor
            } else {
                Rule::Supply
            };
            self.start(table, first, table.horizon);
        }
    }

    fn start(&mut self, table: &Table, rule: Rule, win_by: u32) {
        let horizon = match rule {
            Rule::Supply => warm_by(&table.arena, win_by),
            _ => win_by,
        };
        self.kernel.start(&table.arena, &self.batch, rule, horizon);
        self.running = Some(rule);
    }

    fn run(&mut self, rule: Rule, table: &mut Table, meter: &mut Meter) {
        if !self.kernel.advance(&table.arena, meter) {
            return;
        }
        self.running = None;
        match (rule, &mut self.sieve) {
            (Rule::Floor, Some(sieve)) => sieve.note(&self.batch, &self.kernel),
            (Rule::Floor, None) => self.note_overheating(table),
            _ => {
                self.note_supplies(table);
                if table.uses_floors && !table.is_sifted {
                    self.start(table, Rule::Floor, table.horizon);
                }
            }
        }
    }

    fn note_supplies(&mut self, table: &mut Table) {
        for (lane, spots) in self.batch.lanes().iter().enumerate() {
            let entry = Reverse(table.entries.len() as u32);
            let spot = spots[self.screens.len()];
            let most = &mut table.most[warmth(table.arena.spot(spot).piece.kind())];
            let mut supplies = PerGoal::default();
            for (goal, &target) in table.watched.iter().enumerate() {
                let supply = self.kernel.temperature(lane, target.cell);
                let supply = supply.min(i32::MAX.into()) as i32;
                (supplies[goal], most[goal]) = (supply, most[goal].max(supply));
                match self.unranked.get_mut(goal) {
                    Some(heap) => heap.push(Ranked { supply, entry }),
                    None => table.rankings[goal].push(Ranked { supply, entry }),
                }
            }
            table.entries.push(Entry {
                spot,
                overheats_by: u32::MAX,
                supply: supplies,
                rank: PerGoal::default(),
            });
        }
        for power in 1..BY_POWER {
            let weaker = table.most[power - 1];
            (table.most[power].iter_mut().zip(weaker)).for_each(|(most, it)| *most = it.max(*most));
        }
    }

    fn note_overheating(&self, table: &mut Table) {
        let first = table.entries.len() - self.batch.lanes().len();
        for (lane, entry) in table.entries[first..].iter_mut().enumerate() {
            entry.overheats_by = self.kernel.ending(lane).map_or(u32::MAX, |end| end.tick);
        }
    }

    /// Ranks one more entry for every goal.
    fn rank_next(&mut self, table: &mut Table) {
        for (goal, ranking) in table.rankings.iter_mut().enumerate() {
            match self.unranked.get_mut(goal) {
                Some(heap) => ranking.extend(heap.pop()),
                // One number sorts faster than the pair that it stands for.
                None if self.next_rank == 0 => ranking.sort_unstable_by_key(|it| {
                    i64::from(it.entry.0) - (i64::from(it.supply) << 32)
                }),
                None => {}
            }
            let entry = ranking[self.next_rank].entry.0 as usize;
            table.entries[entry].rank[goal] = self.next_rank as i32;
        }
        self.next_rank += 1;
    }
}

impl Worker for Tabler {
    fn work(&mut self, meter: &mut Meter) {
        let Some(mut table) = self.table.take() else {
            return;
        };
        while meter.running() {
            if let Some(rule) = self.running {
                self.run(rule, &mut table, meter);
            } else if self.next_spot < table.arena.spots.len() {
                self.start_batch(&table, meter);
            } else if let Some(sieve) = self.sieve.as_mut().filter(|it| !it.is_empty()) {
                let win_by = sieve.deal(&self.screens, &table, &mut self.batch);
                self.start(&table, Rule::Supply, win_by);
            } else if self.next_rank < table.entries.len() && !table.watched.is_empty() {
                self.rank_next(&mut table);
                meter.charge(20 * table.watched.len());
            } else {
                break;
            }
        }
        self.table = Some(table);
    }
}
