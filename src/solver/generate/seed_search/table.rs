//! What each spot could do for each goal by a given tick.

use std::sync::Arc;

use crate::solver::arena::{Arena, SpotId, Target, WATCHED, choose_watched};
use crate::solver::job::Meter;
use crate::solver::kernel::{Batch, Kernel, LANES, Rule};
use crate::solver::stock::{BY_POWER, warmth};

/// A number for each watched goal.
pub(super) type PerGoal = [i32; WATCHED];

/// A spot that is close enough to matter.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub spot: SpotId,
    /// A tick by which every placement that includes it has overheated, if that is known.
    pub overheats_by: u32,
    /// The most it can add to each goal, in fine parts of a degree.
    pub supply: PerGoal,
    /// Its place in each goal's ranking.
    pub rank: PerGoal,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Ranked {
    pub supply: i32,
    pub entry: usize,
}

#[derive(Debug)]
pub(super) struct Table {
    pub arena: Arc<Arena>,
    pub watched: Vec<Target>,
    pub entries: Vec<Entry>,
    /// For each watched goal, every entry, the best supplier first.
    pub rankings: Vec<Vec<Ranked>>,
    /// By power, the most that any heater of that power or less can add to each goal.
    pub most: [PerGoal; BY_POWER],
}

impl Table {
    /// A generated room is small enough for this to be one step.
    pub fn new(arena: Arc<Arena>, horizon: u32, meter: &mut Meter) -> Self {
        let mut table = Self {
            watched: choose_watched(&arena),
            entries: Vec::new(),
            rankings: Vec::new(),
            most: Default::default(),
            arena: Arc::clone(&arena),
        };
        let is_near = |&id: &SpotId| u32::from(arena.spot(id).distance) <= horizon;
        let spots = Vec::from_iter((0..arena.spots.len() as SpotId).filter(is_near));
        let (mut kernel, mut batch) = (Kernel::default(), Batch::default());
        for spots in spots.chunks(LANES) {
            batch.clear();
            spots.iter().for_each(|&it| batch.push(&[]).push(it));
            kernel.finish(&arena, &batch, Rule::Supply, horizon, meter);
            let first = table.entries.len();
            (spots.iter().enumerate()).for_each(|(lane, &it)| table.list(it, &kernel, lane));
            if arena.has_maximums() {
                kernel.finish(&arena, &batch, Rule::Floor, horizon, meter);
                for (lane, entry) in table.entries[first..].iter_mut().enumerate() {
                    entry.overheats_by = kernel.ending(lane).map_or(u32::MAX, |end| end.tick);
                }
            }
        }
        (0..table.watched.len()).for_each(|goal| table.rank(goal));
        table
    }

    fn list(&mut self, spot: SpotId, kernel: &Kernel, lane: usize) {
        let (mut supply, power) = (
            PerGoal::default(),
            warmth(self.arena.spot(spot).piece.kind()),
        );
        for (goal, target) in self.watched.iter().enumerate() {
            supply[goal] = kernel.temperature(lane, target.cell) as i32;
            for most in &mut self.most[power..] {
                most[goal] = most[goal].max(supply[goal]);
            }
        }
        self.entries.push(Entry {
            spot,
            overheats_by: u32::MAX,
            supply,
            rank: PerGoal::default(),
        });
    }

    fn rank(&mut self, goal: usize) {
        let supplies = self.entries.iter().map(|it| it.supply[goal]);
        let ranked = |(entry, supply)| Ranked { supply, entry };
        let mut ranking = Vec::from_iter(supplies.enumerate().map(ranked));
        ranking.sort_by_key(|it| -it.supply);
        for (ranked, rank) in ranking.iter().zip(0..) {
            self.entries[ranked.entry].rank[goal] = rank;
        }
        self.rankings.push(ranking);
    }
}
