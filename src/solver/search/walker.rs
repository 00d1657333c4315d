//! One worker's part of the search tree, walked depth first in batches.

use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use super::Solution;
use super::aim::{Aim, Effort};
use super::branch::Branch;
use super::sweeper::Sweeper;
use super::table::{EntryId, Table};
use super::tabler::{Tabler, Tools};
use super::terrain::Terrain;
use crate::solver::crew::{Hand, halve};
use crate::solver::job::{Meter, Worker};
use crate::solver::kernel::{Batch, Kernel, LANES, Rule, Sifter};

/// A floor costs a few runs, so a node with no more placements under it than this goes without.
const WORTH_A_FLOOR: usize = 20;

/// It takes one choice of screens at a time, and places heaters and coolers among those walls.
///
/// Branches wait in `unfloored` until a batch of them can be tested against the maximums, and
/// complete placements in `untried` until a batch of them can run.
#[derive(Debug)]
pub(super) struct Walker {
    terrain: Arc<Terrain>,
    sweeper: Sweeper,
    tabler: Option<Box<Tabler>>,
    /// The table of every branch that it holds.
    table: Arc<Table>,
    stack: Vec<Branch>,
    unfloored: Vec<Branch>,
    /// Branches that have passed every bound, and have yet to be tried as they stand.
    passed: Vec<Branch>,
    /// For the table's screens, from its first last piece on.
    sifter: Option<Box<Sifter>>,
    untried: Batch,
    floors: Batch,
    options: Vec<EntryId>,
    level: Level,
    kernel: Kernel,
    running: Option<Rule>,
    pub aim: Aim,
    pub found: Vec<Solution>,
    pub effort: Effort,
}

impl Walker {
    /// A walker with the whole tree before it.
    pub fn at_root(terrain: Arc<Terrain>, aim: Aim) -> Self {
        let mut walker = Self::idle(terrain, aim);
        if let Some(root) = walker.terrain.root(aim.pieces) {
            let node = (walker.sweeper).enter((root, 0), &walker.terrain, &mut walker.untried);
            walker.tabler = node.map(|it| Tabler::new(it, &walker.terrain, aim));
        }
        walker
    }

    fn idle(terrain: Arc<Terrain>, aim: Aim) -> Self {
        Self {
            terrain,
            sweeper: Sweeper::default(),
            tabler: None,
            table: Arc::default(),
            stack: Vec::new(),
            unfloored: Vec::new(),
            passed: Vec::new(),
            sifter: None,
            untried: Batch::default(),
            floors: Batch::default(),
            options: Vec::new(),
            level: Level::new(),
            kernel: Kernel::default(),
            running: None,
            aim,
            found: Vec::new(),
            effort: Effort::default(),
        }
    }

    fn work_on_table(&mut self, mut tabler: Box<Tabler>, meter: &mut Meter) {
        let (kernel, batch) = (&mut self.kernel, &mut self.floors);
        let Some(tabled) = tabler.work(&mut Tools { kernel, batch }, meter) else {
            return self.tabler = Some(tabler);
        };
        (self.table, self.sifter) = (tabled.table, None);
        let root = dispatch!(self.level, _ => Branch::root(tabler.node, &self.table, tabled.options, meter));
        self.passed.push(root);
        self.effort.tables += 1;
    }

    /// Takes turns from the top branch until it has no more, a batch is full, or a child is ready.
    #[inline(always)]
    fn expand(&mut self, meter: &mut Meter) {
        let (terrain, table) = (&*self.terrain, &*self.table);
        let Some(branch) = self.stack.last_mut() else {
            return;
        };
        if branch.node.room == 1 && Sifter::suits(&terrain.arena, self.aim.by) {
            let sifter = (self.sifter).get_or_insert_with(|| {
                Box::new(Sifter::new(self.level, &terrain.arena, &branch.node.placed))
            });
            branch.fill(sifter, table);
            meter.charge(30);
            self.stack.pop_if(|branch| branch.turns_left() == 0);
            return;
        }
        while !self.untried.is_full() && self.unfloored.len() < LANES && meter.running() {
            let Some((index, id)) = branch.next_turn() else {
                return drop(self.stack.pop());
            };
            meter.charge(3);
            let spot = table.entries[id as usize].spot;
            let (node, piece) = (&branch.node, terrain.arena.spot(spot).piece);
            if !node.stock.has(piece.kind())
                || !terrain.arena.fits(&node.placed[table.placed..], piece)
            {
                continue;
            } else if node.room == 1 {
                self.untried.push(&node.placed).push(spot);
                continue;
            }
            self.effort.nodes += 1;
            let Some(child) = branch.child(index, table, &mut self.options, meter) else {
                continue;
            };
            // The table has the floor of each piece alone.
            let is_several = child.node.placed.len() > table.placed + 1;
            let is_large = child.node.room > 1 || child.turns_left() > WORTH_A_FLOOR;
            if terrain.floors_tell && is_several && is_large {
                self.unfloored.push(child);
            } else {
                return self.passed.push(child);
            }
        }
    }

    /// How many placements wait in the sifter.
    fn sifting(&self) -> usize {
        self.sifter.as_ref().map_or(0, |it| it.len())
    }

    /// Runs them unless it has, and hands on those that may win.
    fn sift(&mut self, meter: &mut Meter) {
        let Some(sifter) = &mut self.sifter else {
            return;
        };
        if !sifter.has_kept() {
            self.effort.runs += sifter.len() as u64;
            sifter.run(&self.terrain.arena, self.aim.by, meter);
        }
        sifter.hand_on(&mut self.untried);
    }

    fn start_runs(&mut self) {
        (self.kernel).start(&self.terrain.arena, &self.untried, Rule::Exact, self.aim.by);
        self.running = Some(Rule::Exact);
    }

    fn note_wins(&mut self) {
        for (lane, spots) in self.untried.lanes().iter().enumerate() {
            if let Some(ticks) = self.kernel.win(lane) {
                self.found.extend(self.terrain.solution(ticks, spots));
            }
        }
        self.effort.runs += self.untried.lanes().len() as u64;
        self.untried.clear();
    }

    fn start_floors(&mut self) {
        self.floors.clear();
        for branch in &self.unfloored {
            self.floors.push(&branch.node.placed);
        }
        let (arena, tick) = (&self.terrain.arena, self.aim.after + 1);
        let rule = self.terrain.floor(tick);
        self.kernel.start(arena, &self.floors, rule, tick);
        self.running = Some(rule);
    }

    fn note_floors(&mut self) {
        let lanes = self.unfloored.drain(..).enumerate();
        let survivors = lanes.filter(|&(lane, _)| self.kernel.ending(lane).is_none());
        self.passed.extend(survivors.map(|(_, branch)| branch));
    }
}

impl Hand for Walker {
    fn helper(&self) -> Self {
        Self::idle(Arc::clone(&self.terrain), self.aim)
    }

    fn is_idle(&self) -> bool {
        self.sweeper.is_idle()
            && self.tabler.is_none()
            && self.stack.is_empty()
            && self.unfloored.is_empty()
            && self.passed.is_empty()
            && self.sifting() == 0
            && self.untried.is_empty()
    }

    fn share(&self) -> f64 {
        let branches = self.stack.iter().chain(&self.unfloored).chain(&self.passed);
        let tabling = self.tabler.iter().map(|it| it.node.share);
        branches.map(Branch::share).chain(tabling).sum::<f64>() + self.sweeper.share()
    }

    /// Hands over half of the screens still to choose, or with none left, half of its branches.
    fn share_with(&mut self, other: &mut Self) {
        self.sweeper.share_with(&mut other.sweeper);
        if other.sweeper.is_idle() {
            if !Arc::ptr_eq(&other.table, &self.table) {
                (other.table, other.sifter) = (Arc::clone(&self.table), None);
            }
            other.stack = halve(&mut self.stack, Branch::halve);
        }
    }
}

impl Worker for Walker {
    fn work(&mut self, meter: &mut Meter) {
        while meter.running() {
            if let Some(rule) = self.running {
                if self.kernel.advance(&self.terrain.arena, meter) {
                    self.running = None;
                    if rule == Rule::Exact {
                        self.note_wins()
                    } else {
                        self.note_floors()
                    }
                }
            } else if self.untried.is_full() {
                self.start_runs();
            } else if self.sifting() == LANES
                || self.sifter.as_ref().is_some_and(|it| it.has_kept())
            {
                self.sift(meter);
            } else if let Some(tabler) = self.tabler.take() {
                self.work_on_table(tabler, meter);
            } else if let Some(branch) = self.passed.pop() {
                if branch.may_win() {
                    self.untried.push(&branch.node.placed);
                }
                self.stack.push(branch);
                meter.charge(20);
            } else if self.unfloored.len() == LANES {
                self.start_floors();
            } else if !self.stack.is_empty() {
                dispatch!(self.level, _ => self.expand(meter));
            } else if !self.unfloored.is_empty() {
                self.start_floors();
            } else if self.sifting() > 0 {
                self.sift(meter);
            } else if !self.sweeper.is_idle() {
                let node =
                    (self.sweeper).work(&self.terrain, self.aim.by, &mut self.untried, meter);
                self.tabler = node.map(|it| Tabler::new(it, &self.terrain, self.aim));
            } else if !self.untried.is_empty() {
                self.start_runs();
            } else {
                return;
            }
        }
        // A win that waited for a full batch could keep the whole crew at work for nothing.
        if self.running.is_none()
            && self.sifter.is_some()
            && self.tabler.is_none()
            && !self.untried.is_empty()
        {
            (self.kernel).finish(
                &self.terrain.arena,
                &self.untried,
                Rule::Exact,
                self.aim.by,
                meter,
            );
            self.note_wins();
        }
    }
}
