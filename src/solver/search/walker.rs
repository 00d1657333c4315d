//! One worker's part of the search tree, walked depth first in batches.

use std::sync::Arc;

use super::Solution;
use super::branch::{Branch, Node};
use super::query::Query;
use super::table::{PerGoal, Table, wanted};
use crate::rules::Heater;
use crate::solver::arena::Wind;
use crate::solver::job::{Meter, Worker};
use crate::solver::kernel::{Batch, Kernel, LANES, Rule};
use crate::solver::stock::Stock;

/// What all the walkers of a round share.
#[derive(Debug)]
pub(super) struct Terrain {
    pub table: Arc<Table>,
    pub query: Query,
    /// The wind of the fixed and the required heaters.
    pub base: Wind,
    /// Nothing wins by this tick.
    pub no_win_by: u32,
}

/// Nodes wait in `unbounded` until a batch of them can be bounded together, and complete
/// placements in `untried` until a batch of them can run.
#[derive(Debug)]
pub(super) struct Walker {
    terrain: Arc<Terrain>,
    stack: Vec<Branch>,
    unbounded: Vec<Node>,
    /// Nodes that have been through the ceiling, with their needs.
    bounded: Vec<(Node, PerGoal)>,
    untried: Batch,
    bounding: Batch,
    kernel: Kernel,
    running: Option<Rule>,
    /// Wins after this tick are of no more use.
    pub last_tick: u32,
    pub found: Option<Solution>,
    pub tried: u64,
}

impl Walker {
    /// A walker with nothing to do.
    pub fn idle(terrain: Arc<Terrain>) -> Self {
        Self {
            last_tick: terrain.table.horizon,
            terrain,
            stack: Vec::new(),
            unbounded: Vec::new(),
            bounded: Vec::new(),
            untried: Batch::default(),
            bounding: Batch::default(),
            kernel: Kernel::default(),
            running: None,
            found: None,
            tried: 0,
        }
    }

    /// A walker with the whole tree of placements of at most `heaters` before it.
    pub fn at_root(terrain: Arc<Terrain>, heaters: usize) -> Self {
        let required = &terrain.query.required.heaters();
        let mut stock = Stock::new(terrain.table.arena.puzzle.stock());
        required.iter().for_each(|heater| stock.take(heater.power));
        let root = heaters.checked_sub(required.len()).map(|room| Node {
            placed: Vec::new(),
            stock,
            room,
            open_from: PerGoal::default(),
            share: 1.0,
        });
        let mut walker = Self::idle(terrain);
        walker.unbounded.extend(root);
        walker
    }

    pub fn is_idle(&self) -> bool {
        self.stack.is_empty()
            && self.unbounded.is_empty()
            && self.bounded.is_empty()
            && self.untried.is_empty()
    }

    /// The part of the whole tree that this walker has yet to search.
    pub fn share(&self) -> f64 {
        let bounded = self.bounded.iter().map(|(node, _)| node);
        let nodes = self.unbounded.iter().chain(bounded).map(|node| node.share);
        nodes.chain(self.stack.iter().map(Branch::share)).sum()
    }

    /// Hands half of each waiting branch to `other`, and every second one that cannot be halved.
    pub fn share_with(&mut self, other: &mut Self) {
        let mut give = false;
        for mut branch in std::mem::take(&mut self.stack) {
            let half = branch.halve();
            give ^= half.is_none();
            match half {
                None if !give => other.stack.push(branch),
                _ => {
                    other.stack.extend(half);
                    self.stack.push(branch);
                }
            }
        }
    }

    /// Takes children from `branch` until it has no more or a batch is full.
    fn expand(&mut self, mut branch: Branch, meter: &mut Meter) {
        let Terrain { table, query, .. } = &*self.terrain;
        let (arena, demands) = (&table.arena, branch.demands(table));
        meter.charge(16);
        while !self.untried.is_full() && self.unbounded.len() < LANES && meter.running() {
            let Some(rank) = branch.ranks.next() else {
                return;
            };
            meter.charge(2);
            let entry = &table.entries[table.rankings[branch.goal][rank].entry.0 as usize];
            let heater = arena.spot(entry.spot).heater;
            let same_cell = |other: &Heater| other.pos == heater.pos;
            let viable = branch.admits(entry, &demands[usize::from(heater.power.get())])
                && branch.node.stock.has(heater.power)
                && entry.overheats_by > self.terrain.no_win_by + 1
                && !arena.occupied(&branch.node.placed, heater.pos)
                && !query.required.heaters().iter().any(same_cell)
                && query.allowed.admits(heater.into(), &arena.puzzle);
            if viable && branch.node.room == 1 {
                self.untried.push(&branch.node.placed).push(entry.spot);
            } else if viable {
                self.unbounded.push(branch.child(entry, heater.power));
            }
        }
        self.stack.push(branch);
    }

    fn start(&mut self, rule: Rule) {
        let Terrain { table, base, .. } = &*self.terrain;
        self.bounding.clear();
        let (batch, horizon) = match rule {
            Rule::Exact => (&self.untried, self.last_tick),
            Rule::Floor => {
                for (node, _) in &self.bounded {
                    self.bounding.push(&node.placed);
                }
                (&self.bounding, self.terrain.no_win_by + 1)
            }
            Rule::Ceiling | Rule::Supply => {
                for node in &self.unbounded {
                    self.bounding.push(&node.placed);
                }
                (&self.bounding, self.last_tick)
            }
        };
        self.kernel.start(&table.arena, base, batch, rule, horizon);
        self.running = Some(rule);
    }

    fn note_wins(&mut self) {
        let Terrain { table, query, .. } = &*self.terrain;
        for (lane, spots) in self.untried.lanes().iter().enumerate() {
            if let Some(ticks) = self.kernel.win(lane) {
                let heaters = table
                    .arena
                    .heaters(spots)
                    .map(Into::into)
                    .chain(query.required.iter());
                Solution::new(ticks, heaters).improve(&mut self.found);
            }
        }
        self.tried += self.untried.lanes().len() as u64;
        self.untried.clear();
    }

    fn note_ceilings(&mut self) {
        let table = &self.terrain.table;
        for (lane, node) in self.unbounded.drain(..).enumerate() {
            let mut need = PerGoal::default();
            for (need, &target) in need.iter_mut().zip(&table.watched) {
                *need = (wanted(target) - self.kernel.temperature(lane, target.cell)).max(0) as i32;
            }
            self.bounded.push((node, need));
        }
        if table.arena.has_maximums() {
            self.start(Rule::Floor);
        }
    }

    fn drop_overheated(&mut self) {
        let mut lanes = 0..;
        let mut survives = || lanes.next().and_then(|it| self.kernel.ending(it)).is_none();
        self.bounded.retain(|_| survives());
    }

    /// Queues a bounded node to run as it stands, if it might win, and to be built on.
    fn settle(&mut self, node: Node, need: PerGoal) {
        if need == PerGoal::default() {
            self.untried.push(&node.placed);
        }
        if node.room > 0 {
            (self.stack).extend(Branch::new(node, need, &self.terrain.table));
        }
    }
}

impl Worker for Walker {
    fn work(&mut self, meter: &mut Meter) {
        while meter.running() {
            if let Some(rule) = self.running {
                if self.kernel.advance(&self.terrain.table.arena, meter) {
                    self.running = None;
                    match rule {
                        Rule::Exact => self.note_wins(),
                        Rule::Floor => self.drop_overheated(),
                        Rule::Ceiling | Rule::Supply => self.note_ceilings(),
                    }
                }
            } else if self.untried.is_full() {
                self.start(Rule::Exact);
            } else if let Some((node, need)) = self.bounded.pop() {
                self.settle(node, need);
                meter.charge(40);
            } else if self.unbounded.len() == LANES {
                self.start(Rule::Ceiling);
            } else if let Some(branch) = self.stack.pop() {
                self.expand(branch, meter);
            } else if !self.unbounded.is_empty() {
                self.start(Rule::Ceiling);
            } else if !self.untried.is_empty() {
                self.start(Rule::Exact);
            } else {
                return;
            }
        }
    }
}
