//! The search tree: a partial placement, and the spots that could come next.

use std::sync::Arc;

use super::narrowing::keep;
use super::standing::Standing;
use super::table::{EntryId, Table};
use crate::rules::Kind;
use crate::solver::arena::SpotId;
use crate::solver::job::Meter;
use crate::solver::kernel::Sifter;
use crate::solver::stock::Stock;

/// A branch copies its options only while they, times the pieces to place, are no more than this.
/// On a vast board it shares its parent's, so that memory stays bounded.
const MOST_COPIED: usize = 1 << 18;

/// A partial placement.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub placed: Vec<SpotId>,
    pub stock: Stock,
    /// How many more pieces may be placed.
    pub room: usize,
    /// The part of the whole tree that lies under it, for showing progress.
    pub share: f64,
}

impl Node {
    /// The same with a piece of this `kind` added on `spot`.
    pub fn with(&self, spot: SpotId, kind: Kind, share: f64) -> Self {
        let mut node = Self {
            placed: [&self.placed[..], &[spot]].concat(),
            room: self.room - 1,
            share,
            ..*self
        };
        node.stock.take(kind);
        node
    }
}

/// The indices of a branch's options that are yet to be tried as its next piece.
#[derive(Clone, Debug)]
struct Turns {
    next: usize,
    end: usize,
    step: usize,
}

impl Iterator for Turns {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let index = (self.next < self.end).then_some(self.next)?;
        self.next += self.step;
        Some(index)
    }
}

/// A node and the spots that its other pieces come from. A child takes one of them and leaves out
/// those before it, so no placement comes up twice.
#[derive(Clone, Debug)]
pub(super) struct Branch {
    pub node: Node,
    standing: Standing,
    options: Arc<[EntryId]>,
    turns: Turns,
    share_each: f64,
}

impl Branch {
    #[inline(always)]
    pub fn root(node: Node, table: &Table, mut options: Vec<EntryId>, meter: &mut Meter) -> Self {
        let mut standing = Standing::new(table);
        let end = standing.arrange(&mut options, (node.stock, node.room), table, meter);
        Self::new(node, standing, options.into(), 0, end)
    }

    #[inline(always)]
    fn new(
        node: Node,
        standing: Standing,
        options: Arc<[EntryId]>,
        next: usize,
        end: usize,
    ) -> Self {
        Self {
            share_each: node.share / (end - next).max(1) as f64,
            node,
            standing,
            options,
            turns: Turns { next, end, step: 1 },
        }
    }

    /// Whether the node might win as it stands.
    pub fn may_win(&self) -> bool {
        self.standing.lacks_nothing()
    }

    pub fn turns_left(&self) -> usize {
        (self.turns.end.saturating_sub(self.turns.next)).div_ceil(self.turns.step)
    }

    /// The index of the next option to try, and its entry.
    #[inline(always)]
    pub fn next_turn(&mut self) -> Option<(usize, EntryId)> {
        self.turns.next().map(|index| (index, self.options[index]))
    }

    /// Takes turns into `sifter` until that is full. There must be room for just one more piece. The
    /// few that cannot join the node go in too, which is cheaper than telling them from the rest.
    #[inline(always)]
    pub fn fill(&mut self, sifter: &mut Sifter, table: &Table) {
        let spots = (&mut self.turns).map(|index| table.entries[self.options[index] as usize].spot);
        sifter.fill(&self.node.placed, spots);
    }

    /// The branch with the option at `index` placed, unless nothing under it can win.
    /// `options` is memory to reuse.
    #[inline(always)]
    pub fn child(
        &self,
        index: usize,
        table: &Table,
        options: &mut Vec<EntryId>,
        meter: &mut Meter,
    ) -> Option<Self> {
        let (id, later) = (self.options[index], &self.options[index + 1..]);
        let (kind, room) = (table.kinds[table.kind(id)], self.node.room - 1);
        let mut standing = self.standing.with(id, table);
        meter.charge(20);
        if !(standing.best * room as i16).covers(standing.lack) {
            return None;
        }
        let node = || (self.node).with(table.entries[id as usize].spot, kind, self.share_each);
        if later.len() * room > MOST_COPIED && room > 1 {
            let (shared, end) = (Arc::clone(&self.options), self.options.len());
            return Some(Self::new(node(), standing, shared, index + 1, end));
        }

        let mut stock = self.node.stock;
        stock.take(kind);
        let least = standing.lack - standing.best * (room as i16 - 1);
        later.clone_into(options);
        keep(
            options,
            #[inline(always)]
            |_, id| table.supply(id).covers(least),
        );
        meter.charge(later.len() / 4);
        if !stock.has(kind) {
            keep(options, |_, other| table.kind(other) != table.kind(id));
        }
        let end = match room {
            1 => options.len(),
            _ => standing.arrange(options, (stock, room), table, meter),
        };
        (end > 0 || standing.lacks_nothing())
            .then(|| Self::new(node(), standing, options[..].into(), 0, end))
    }

    /// The part of the whole tree that is still to search here.
    pub fn share(&self) -> f64 {
        self.share_each * self.turns_left() as f64
    }

    /// Gives up every second turn, if there are at least two, so that both halves start on the best.
    pub fn halve(&mut self) -> Option<Self> {
        (self.turns_left() > 1).then(|| {
            let mut other = self.clone();
            other.turns.next += self.turns.step;
            self.turns.step *= 2;
            other.turns.step *= 2;
            other
        })
    }
}
