//! One worker's part of the search tree, walked depth first in batches.

use std::sync::Arc;

use super::Solution;
use super::branch::{Branch, Node};
use super::sweeper::{Sweeper, Walled};
use super::table::{PerGoal, Table, wanted, warm_by};
use super::terrain::Terrain;
use crate::solver::job::{Meter, Worker};
use crate::solver::kernel::{Batch, Kernel, LANES, Rule};
use crate::solver::stock::warmth;

/// It takes one choice of screens at a time, and places heaters and coolers among those walls.
///
/// Nodes wait in `unbounded` until a batch of them can be bounded together, and complete
/// placements in `untried` until a batch of them can run.
#[derive(Debug)]
pub(super) struct Walker {
    terrain: Arc<Terrain>,
    sweeper: Sweeper,
    /// The table for the screens of every node in `stack`, `unbounded` and `bounded`.
    table: Arc<Table>,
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
            last_tick: terrain.bare.horizon,
            table: Arc::clone(&terrain.bare),
            terrain,
            sweeper: Sweeper::default(),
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

    /// A walker with the whole tree of placements of at most `pieces` before it.
    pub fn at_root(terrain: Arc<Terrain>, pieces: usize) -> Self {
        let root = terrain.root(pieces);
        let mut walker = Self::idle(terrain);
        if let Some(root) = root {
            let (terrain, untried) = (&walker.terrain, &mut walker.untried);
            let walled = (walker.sweeper).enter((root, 0), terrain, walker.last_tick, untried);
            walker.take_up(walled);
        }
        walker
    }

    pub fn is_idle(&self) -> bool {
        self.sweeper.is_idle()
            && self.stack.is_empty()
            && self.unbounded.is_empty()
            && self.bounded.is_empty()
            && self.untried.is_empty()
    }

    /// The part of the whole tree that this walker has yet to search.
    pub fn share(&self) -> f64 {
        let bounded = self.bounded.iter().map(|(node, _)| node);
        let nodes = self.unbounded.iter().chain(bounded).map(|node| node.share);
        let branches = self.stack.iter().map(Branch::share);
        nodes.chain(branches).sum::<f64>() + self.sweeper.share()
    }

    /// Hands the idle `other` half of the screens still to choose. With none left, it hands over
    /// half of each waiting branch, and every second one that cannot be halved.
    pub fn share_with(&mut self, other: &mut Self) {
        self.sweeper.share_with(&mut other.sweeper);
        if !other.sweeper.is_idle() {
            return;
        }
        other.table = Arc::clone(&self.table);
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

    fn take_up(&mut self, walled: Option<Walled>) {
        if let Some((node, table)) = walled {
            self.table = table;
            self.unbounded.push(node);
        }
    }

    /// Takes children from `branch` until it has no more or a batch is full.
    fn expand(&mut self, mut branch: Branch, meter: &mut Meter) {
        let (terrain, table) = (&*self.terrain, &*self.table);
        let (arena, demands) = (&table.arena, branch.demands(table));
        meter.charge(16);
        while !self.untried.is_full() && self.unbounded.len() < LANES && meter.running() {
            let Some(rank) = branch.ranks.next() else {
                return;
            };
            meter.charge(2);
            let entry = &table.entries[table.rankings[branch.goal][rank].entry.0 as usize];
            let piece = arena.spot(entry.spot).piece;
            let viable = branch.admits(entry, &demands[warmth(piece.kind())])
                && entry.overheats_by > terrain.no_win_by + 1
                && terrain.admits(&branch.node, piece);
            if viable && branch.node.room == 1 {
                self.untried.push(&branch.node.placed).push(entry.spot);
            } else if viable {
                self.unbounded
                    .push(branch.child(entry, piece.kind(), table));
            }
        }
        self.stack.push(branch);
    }

    fn start(&mut self, rule: Rule) {
        let arena = &self.table.arena;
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
                (&self.bounding, warm_by(arena, self.last_tick))
            }
        };
        self.kernel.start(arena, batch, rule, horizon);
        self.running = Some(rule);
    }

    fn note_wins(&mut self) {
        for (lane, spots) in self.untried.lanes().iter().enumerate() {
            if let Some(ticks) = self.kernel.win(lane) {
                self.terrain.solution(ticks, spots).improve(&mut self.found);
            }
        }
        self.tried += self.untried.lanes().len() as u64;
        self.untried.clear();
    }

    fn note_ceilings(&mut self) {
        let table = &self.table;
        for (lane, node) in self.unbounded.drain(..).enumerate() {
            let mut need = node.least_need;
            for (need, &target) in need.iter_mut().zip(&table.watched) {
                let lacking = wanted(target) - self.kernel.temperature(lane, target.cell);
                *need = lacking.max((*need).into()) as i32;
            }
            self.bounded.push((node, need));
        }
        if table.uses_floors {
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
            (self.stack).extend(Branch::new(node, need, &self.table));
        }
    }
}

impl Worker for Walker {
    fn work(&mut self, meter: &mut Meter) {
        while meter.running() {
            if let Some(rule) = self.running {
                if self.kernel.advance(&self.table.arena, meter) {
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
            } else if !self.sweeper.is_idle() {
                let walled =
                    (self.sweeper).work(&self.terrain, self.last_tick, &mut self.untried, meter);
                self.take_up(walled);
            } else if !self.untried.is_empty() {
                self.start(Rule::Exact);
            } else {
                return;
            }
        }
    }
}
