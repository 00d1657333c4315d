//! The top of the search tree, where no bound holds: which screens stand.

use std::ops::Range;
use std::sync::Arc;

use super::branch::Node;
use super::table::Table;
use super::tabler::Tabler;
use super::terrain::Terrain;
use crate::rules::Kind;
use crate::solver::arena::SpotId;
use crate::solver::job::{Meter, Worker};
use crate::solver::kernel::Batch;

/// A node with a run of spots, every one of which is tried as its next piece. Screens are added in
/// the order of their spots, so no set comes up twice.
#[derive(Clone, Debug)]
struct Sweep {
    node: Node,
    spots: Range<usize>,
    share_each: f64,
}

/// A node with all of its screens and room for more, and the table for those screens.
pub(super) type Walled = (Node, Arc<Table>);

/// Goes through the choices of screens. Where at most one piece can follow, a table would cost more
/// than it saves, so those placements go straight to a batch of `untried` ones.
#[derive(Debug, Default)]
pub(super) struct Sweeper {
    sweeps: Vec<Sweep>,
    tabling: Option<Box<(Tabler, Node)>>,
}

impl Sweeper {
    pub fn is_idle(&self) -> bool {
        self.sweeps.is_empty() && self.tabling.is_none()
    }

    /// The part of the whole tree that is still to search here.
    pub fn share(&self) -> f64 {
        let sweeps = (self.sweeps.iter()).map(|it| it.share_each * it.spots.len() as f64);
        (self.tabling.iter().map(|it| it.1.share).chain(sweeps)).fold(0.0, |sum, it| sum + it)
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

    /// Takes up `node`, to which more screens may be added from the spot `next` on.
    pub fn enter(
        &mut self,
        (mut node, next): (Node, usize),
        terrain: &Terrain,
        last_tick: u32,
        untried: &mut Batch,
    ) -> Option<Walled> {
        let arena = terrain.arena();
        if node.room > 0 && node.stock.has(Kind::Screen) {
            self.sweep(&mut node, next..arena.screens);
        }
        node.room = node.room.min(node.stock.fans());
        if arena.screened(&node.placed).next().is_none() {
            return Some((node, Arc::clone(&terrain.bare)));
        } else if node.room > 1 {
            let screens = node
                .placed
                .iter()
                .copied()
                .filter(|&id| arena.is_screen(id));
            let tabler = Tabler::new(Arc::clone(arena), last_tick);
            let tabler = tabler.among(screens.collect(), terrain.no_win_by);
            self.tabling = Some(Box::new((tabler, node)));
        } else {
            untried.push(&node.placed);
            if node.room == 1 {
                self.sweep(&mut node, arena.screens..arena.spots.len());
            }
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

    /// Works until the meter runs out, `untried` is full, or a node is ready to be built on.
    pub fn work(
        &mut self,
        terrain: &Terrain,
        last_tick: u32,
        untried: &mut Batch,
        meter: &mut Meter,
    ) -> Option<Walled> {
        if let Some(tabling) = &mut self.tabling {
            tabling.0.work(meter);
            let table = tabling.0.take()?;
            return self.tabling.take().map(|it| (it.1, table));
        }
        let sweep = self.sweeps.last_mut()?;
        while !untried.is_full() && meter.running() {
            meter.charge(2);
            let Some(id) = sweep.spots.next() else {
                self.sweeps.pop();
                break;
            };
            let (spot, node) = (&terrain.arena().spots[id], &sweep.node);
            if u32::from(spot.distance) > last_tick || !terrain.admits(node, spot.piece) {
                continue;
            } else if node.room > 1 {
                let child = node.with(id as SpotId, Kind::Screen, sweep.share_each);
                meter.charge(40);
                return self.enter((child, id + 1), terrain, last_tick, untried);
            }
            untried.push(&node.placed).push(id as SpotId);
        }
        None
    }
}
