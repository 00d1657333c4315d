//! The top of the search tree, where no bound holds: which screens stand.

use std::ops::Range;

use super::branch::Node;
use super::terrain::Terrain;
use crate::rules::Kind;
use crate::solver::arena::SpotId;
use crate::solver::job::Meter;
use crate::solver::kernel::Batch;

/// A table costs about as much as running so many placements.
const TABLE_RUNS: usize = 100;

/// A node with a run of spots, every one of which is tried as its next piece. Screens are added in
/// the order of their spots, so no set comes up twice.
#[derive(Clone, Debug)]
struct Sweep {
    node: Node,
    spots: Range<usize>,
    share_each: f64,
}

/// Goes through the choices of screens. Where a table would cost more than it saves, the
/// placements go straight to a batch of `untried` ones.
#[derive(Debug, Default)]
pub(super) struct Sweeper {
    sweeps: Vec<Sweep>,
}

impl Sweeper {
    pub fn is_idle(&self) -> bool {
        self.sweeps.is_empty()
    }

    /// The part of the whole tree that is still to search here.
    pub fn share(&self) -> f64 {
        let sweeps = (self.sweeps.iter()).map(|it| it.share_each * it.spots.len() as f64);
        sweeps.sum()
    }

    /// Hands `other` the later half of each sweep.
    pub fn share_with(&mut self, other: &mut Self) {
        for sweep in self.sweeps.iter_mut().filter(|it| !it.spots.is_empty()) {
            let mut later = sweep.clone();
            let middle = sweep.spots.start + sweep.spots.len() / 2;
            (sweep.spots.end, later.spots.start) = (middle, middle);
            other.sweeps.push(later);
        }
    }

    /// Takes up `node`, to which more screens may be added from the spot `next` on. Gives it
    /// back if its heaters and coolers are to be placed by a table.
    pub fn enter(
        &mut self,
        (mut node, next): (Node, usize),
        terrain: &Terrain,
        untried: &mut Batch,
    ) -> Option<Node> {
        let arena = &terrain.arena;
        if node.room > 0 && node.stock.has(Kind::Screen) {
            self.sweep(&mut node, next..arena.screens);
        }
        node.room = node.room.min(node.stock.fans());
        let fans = arena.screens..arena.spots.len();
        if node.room > 1 || (node.room == 1 && fans.len() > TABLE_RUNS) {
            return Some(node);
        }
        untried.push(&node.placed);
        if node.room == 1 {
            self.sweep(&mut node, fans);
        }
        None
    }

    fn sweep(&mut self, node: &mut Node, spots: Range<usize>) {
        node.share /= (spots.len() + 1) as f64;
        self.sweeps.push(Sweep {
            share_each: node.share,
            node: node.clone(),
            spots,
        });
    }

    /// Works until the meter runs out, `untried` is full, or a node is ready for its table.
    pub fn work(
        &mut self,
        terrain: &Terrain,
        last_tick: u32,
        untried: &mut Batch,
        meter: &mut Meter,
    ) -> Option<Node> {
        let sweep = self.sweeps.last_mut()?;
        while !untried.is_full() && meter.running() {
            meter.charge(2);
            let Some(id) = sweep.spots.next() else {
                self.sweeps.pop();
                break;
            };
            let (spot, node) = (&terrain.arena.spots[id], &sweep.node);
            if !terrain.admits(node, spot, last_tick) {
                continue;
            } else if node.room > 1 {
                let child = node.with(id as SpotId, Kind::Screen, sweep.share_each);
                meter.charge(40);
                return self.enter((child, id + 1), terrain, untried);
            }
            untried.push(&node.placed).push(id as SpotId);
        }
        None
    }
}
