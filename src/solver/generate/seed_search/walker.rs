//! One worker's part of the tree, walked depth first in batches.

use std::sync::Arc;

use super::branch::{Branch, Node};
use super::table::{PerGoal, Table};
use crate::solver::crew::{Hand, halve};
use crate::solver::job::{Meter, Worker};
use crate::solver::kernel::{Batch, FINE, Kernel, LANES, Rule};
use crate::solver::search::{Aim, Solution};
use crate::solver::stock::{Stock, warmth};

/// Nodes wait in `unbounded` until a batch of them can be bounded together, and complete
/// placements in `untried` until a batch of them can run.
#[derive(Debug)]
pub(super) struct Walker {
    table: Arc<Table>,
    stack: Vec<Branch>,
    unbounded: Vec<Node>,
    /// Nodes that have been through the ceiling, with their needs.
    bounded: Vec<(Node, PerGoal)>,
    untried: Batch,
    bounding: Batch,
    kernel: Kernel,
    running: Option<Rule>,
    pub aim: Aim,
    pub found: Option<Solution>,
    pub tried: u64,
}

impl Walker {
    /// A walker with the whole tree before it.
    pub fn at_root(table: Arc<Table>, aim: Aim) -> Self {
        let root = Node {
            placed: Vec::new(),
            stock: Stock::new(&table.arena.puzzle),
            room: aim.pieces,
            open_from: PerGoal::default(),
            share: 1.0,
        };
        let mut walker = Self::idle(table, aim);
        walker.unbounded.push(root);
        walker
    }

    fn idle(table: Arc<Table>, aim: Aim) -> Self {
        Self {
            table,
            stack: Vec::new(),
            unbounded: Vec::new(),
            bounded: Vec::new(),
            untried: Batch::default(),
            bounding: Batch::default(),
            kernel: Kernel::default(),
            running: None,
            aim,
            found: None,
            tried: 0,
        }
    }

    /// Takes children from `branch` until it has no more or a batch is full.
    fn expand(&mut self, mut branch: Branch, meter: &mut Meter) {
        let table = &*self.table;
        let (arena, demands) = (&table.arena, branch.demands(table));
        meter.charge(16);
        while !self.untried.is_full() && self.unbounded.len() < LANES && meter.running() {
            let Some(rank) = branch.ranks.next() else {
                return;
            };
            meter.charge(2);
            let entry = &table.entries[table.rankings[branch.goal][rank].entry];
            let piece = arena.spot(entry.spot).piece;
            let viable = branch.admits(entry, &demands[warmth(piece.kind())])
                && entry.overheats_by > self.aim.after + 1
                && branch.node.stock.has(piece.kind())
                && arena.fits(&branch.node.placed, piece);
            if viable && branch.node.room == 1 {
                self.untried.push(&branch.node.placed).push(entry.spot);
            } else if viable {
                self.unbounded.push(branch.child(entry, piece.kind()));
            }
        }
        self.stack.push(branch);
    }

    fn start(&mut self, rule: Rule) {
        self.bounding.clear();
        let (batch, horizon) = match rule {
            Rule::Exact => (&self.untried, self.aim.by),
            Rule::Floor | Rule::CloseFloor => {
                for (node, _) in &self.bounded {
                    self.bounding.push(&node.placed);
                }
                (&self.bounding, self.aim.after + 1)
            }
            Rule::Ceiling | Rule::Supply => {
                for node in &self.unbounded {
                    self.bounding.push(&node.placed);
                }
                (&self.bounding, self.aim.by)
            }
        };
        self.kernel.start(&self.table.arena, batch, rule, horizon);
        self.running = Some(rule);
    }

    fn note_wins(&mut self) {
        for (lane, spots) in self.untried.lanes().iter().enumerate() {
            if let Some(ticks) = self.kernel.win(lane) {
                Solution::new(ticks, self.table.arena.pieces(spots)).improve(&mut self.found);
            }
        }
        self.tried += self.untried.lanes().len() as u64;
        self.untried.clear();
    }

    fn note_ceilings(&mut self) {
        for (lane, node) in self.unbounded.drain(..).enumerate() {
            let mut need = PerGoal::default();
            for (need, target) in need.iter_mut().zip(&self.table.watched) {
                let ceiling = self.kernel.temperature(lane, target.cell);
                *need = (i64::from(target.band.min) * FINE - ceiling).max(0) as i32;
            }
            self.bounded.push((node, need));
        }
        if self.table.arena.has_maximums() {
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

impl Hand for Walker {
    fn helper(&self) -> Self {
        Self::idle(Arc::clone(&self.table), self.aim)
    }

    fn is_idle(&self) -> bool {
        self.stack.is_empty()
            && self.unbounded.is_empty()
            && self.bounded.is_empty()
            && self.untried.is_empty()
    }

    fn share(&self) -> f64 {
        let bounded = self.bounded.iter().map(|(node, _)| node);
        let nodes = self.unbounded.iter().chain(bounded).map(|node| node.share);
        nodes.chain(self.stack.iter().map(Branch::share)).sum()
    }

    fn share_with(&mut self, other: &mut Self) {
        other.stack = halve(&mut self.stack, Branch::halve);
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
                        Rule::Floor | Rule::CloseFloor => self.drop_overheated(),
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
