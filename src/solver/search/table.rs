//! What each spot could do for each goal by a given tick, worked out once for a whole round.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use crate::solver::arena::{Arena, SpotId, Target, Wind};
use crate::solver::job::{Meter, Worker};
use crate::solver::kernel::{Batch, FINE, Kernel, Rule};
use crate::solver::stock::BY_POWER;

/// How many goals the bounds watch. The rest are checked only when a candidate runs.
pub(super) const WATCHED: usize = 8;

/// A number for each watched goal.
pub(super) type PerGoal = [i32; WATCHED];

/// A spot that is close enough to matter.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub spot: SpotId,
    /// A tick by which every placement that includes it has overheated.
    pub overheats_by: u32,
    /// The most it can add to each goal, in fine parts of a degree.
    pub supply: PerGoal,
    /// Its place in each goal's ranking.
    pub rank: PerGoal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked {
    pub supply: i32,
    pub entry: Reverse<u32>,
}

#[derive(Debug)]
pub(super) struct Table {
    pub arena: Arc<Arena>,
    pub horizon: u32,
    pub watched: Vec<Target>,
    pub entries: Vec<Entry>,
    /// For each watched goal, every entry, the best supplier first.
    pub rankings: Vec<Vec<Ranked>>,
    /// By power, the most that any heater of that power or less can add to each goal.
    pub most: [PerGoal; BY_POWER],
}

/// A goal's minimum in fine parts of a degree. Asking for less than the truth only prunes less.
pub(super) fn wanted(target: Target) -> i64 {
    (i64::from(target.band.min) * FINE).clamp(0, i32::MAX.into())
}

/// A [`Table`] in the making.
#[derive(Debug)]
pub(super) struct Tabler {
    table: Option<Table>,
    calm: Wind,
    kernel: Kernel,
    batch: Batch,
    running: Option<Rule>,
    next_spot: usize,
    /// Heaps, because they can be sorted a little at a time.
    unranked: Vec<BinaryHeap<Ranked>>,
}

impl Tabler {
    pub fn new(arena: Arc<Arena>, horizon: u32) -> Self {
        let watched = choose_watched(&arena);
        Self {
            calm: Wind::calm(arena.window),
            kernel: Kernel::default(),
            batch: Batch::default(),
            running: None,
            next_spot: 0,
            unranked: vec![BinaryHeap::new(); watched.len()],
            table: Some(Table {
                arena,
                horizon,
                entries: Vec::new(),
                rankings: vec![Vec::new(); watched.len()],
                most: Default::default(),
                watched,
            }),
        }
    }

    /// The table, once it is complete.
    pub fn take(&mut self) -> Option<Arc<Table>> {
        let idle = self.running.is_none() && self.unranked.iter().all(BinaryHeap::is_empty);
        let complete = |table: &mut Table| idle && self.next_spot == table.arena.spots.len();
        self.table.take_if(complete).map(Arc::new)
    }

    fn start_batch(&mut self, table: &Table, meter: &mut Meter) {
        let arena = &table.arena;
        self.batch.clear();
        while self.next_spot < arena.spots.len() && !self.batch.is_full() {
            if u32::from(arena.spots[self.next_spot].distance) <= table.horizon {
                self.batch.push(&[self.next_spot as SpotId]);
            }
            self.next_spot += 1;
            meter.charge(1);
        }
        if !self.batch.is_empty() {
            self.start(table, Rule::Supply);
        }
    }

    fn start(&mut self, table: &Table, rule: Rule) {
        let base = match rule {
            Rule::Supply => &self.calm,
            _ => &table.arena.fixed,
        };
        (self.kernel).start(&table.arena, base, &self.batch, rule, table.horizon);
        self.running = Some(rule);
    }

    fn run(&mut self, rule: Rule, table: &mut Table, meter: &mut Meter) {
        if !self.kernel.advance(&table.arena, meter) {
            return;
        }
        self.running = None;
        if rule == Rule::Floor {
            return self.note_overheating(table);
        }
        self.note_supplies(table);
        if table.arena.has_maximums() {
            self.start(table, Rule::Floor);
        }
    }

    fn note_supplies(&mut self, table: &mut Table) {
        for (lane, spots) in self.batch.lanes().iter().enumerate() {
            let entry = Reverse(table.entries.len() as u32);
            let power = usize::from(table.arena.spot(spots[0]).heater.power.get());
            let mut supplies = PerGoal::default();
            for (goal, &target) in table.watched.iter().enumerate() {
                let supply = self.kernel.temperature(lane, target.cell);
                let supply = supply.min(i32::MAX.into()) as i32;
                supplies[goal] = supply;
                self.unranked[goal].push(Ranked { supply, entry });
                for most in &mut table.most[power..] {
                    most[goal] = most[goal].max(supply);
                }
            }
            table.entries.push(Entry {
                spot: spots[0],
                overheats_by: u32::MAX,
                supply: supplies,
                rank: PerGoal::default(),
            });
        }
    }

    fn note_overheating(&self, table: &mut Table) {
        let first = table.entries.len() - self.batch.lanes().len();
        for (lane, entry) in table.entries[first..].iter_mut().enumerate() {
            entry.overheats_by = self.kernel.ending(lane).map_or(u32::MAX, |end| end.tick);
        }
    }

    /// Ranks one more entry for every goal. False when none is left.
    fn rank_next(&mut self, table: &mut Table) -> bool {
        let mut any = false;
        for (goal, heap) in self.unranked.iter_mut().enumerate() {
            if let Some(ranked) = heap.pop() {
                let ranking = &mut table.rankings[goal];
                table.entries[ranked.entry.0 as usize].rank[goal] = ranking.len() as i32;
                ranking.push(ranked);
                any = true;
            }
        }
        any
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
            } else if self.rank_next(&mut table) {
                meter.charge(20 * table.watched.len());
            } else {
                break;
            }
        }
        self.table = Some(table);
    }
}

/// The most demanding goal, then each time the one that is most demanding and furthest from those
/// chosen, since neighbours tell the search much the same.
fn choose_watched(arena: &Arena) -> Vec<Target> {
    let stride = arena.window.stride();
    let apart = |a: Target, b: Target| {
        ((a.cell / stride).abs_diff(b.cell / stride) + (a.cell % stride).abs_diff(b.cell % stride))
            as i64
    };
    // A thinned list keeps this quick on a board that is all goals.
    let thinning = arena.targets.len() / 1024 + 1;
    let hardest = arena.targets.iter().max_by_key(|target| target.band.min);
    let mut watched: Vec<Target> = hardest.into_iter().copied().collect();
    while watched.len() < WATCHED {
        let interest = |target: Target| {
            let nearest = watched.iter().map(|&other| apart(target, other)).min();
            nearest.unwrap_or(0) * wanted(target)
        };
        let candidates = arena.targets.iter().copied().step_by(thinning);
        match candidates.max_by_key(|&target| interest(target)) {
            Some(target) if interest(target) > 0 => watched.push(target),
            _ => break,
        }
    }
    watched
}
