//! What all the walkers of a round share.

use std::sync::Arc;

use super::Solution;
use super::branch::Node;
use super::query::Query;
use super::table::{PerGoal, Table};
use crate::rules::Piece;
use crate::solver::arena::{Arena, SpotId, clash};
use crate::solver::stock::Stock;

#[derive(Debug)]
pub(super) struct Terrain {
    /// The table for the room with no screen in it.
    pub bare: Arc<Table>,
    /// Nothing wins by this tick.
    pub no_win_by: u32,
    query: Query,
    /// The required pieces that are near enough to matter. Every candidate starts with them.
    required: Vec<SpotId>,
}

impl Terrain {
    pub fn new(bare: Arc<Table>, query: &Query, no_win_by: u32) -> Self {
        let required = query.required.iter().filter_map(|it| bare.arena.find(it));
        Self {
            required: required.collect(),
            query: query.clone(),
            bare,
            no_win_by,
        }
    }

    pub fn arena(&self) -> &Arc<Arena> {
        &self.bare.arena
    }

    /// The node above every placement of at most `pieces`, unless more than that are required.
    pub fn root(&self, pieces: usize) -> Option<Node> {
        let mut stock = Stock::new(&self.arena().puzzle);
        (self.query.required.iter()).for_each(|piece| stock.take(piece.kind()));
        Some(Node {
            placed: self.required.clone(),
            stock,
            room: pieces.checked_sub(self.query.required.len())?,
            open_from: PerGoal::default(),
            least_need: PerGoal::default(),
            share: 1.0,
        })
    }

    /// Whether the rules and the query let `piece` join `node`.
    #[inline]
    pub fn admits(&self, node: &Node, piece: Piece) -> bool {
        let arena = self.arena();
        node.stock.has(piece.kind())
            && arena.fits(&node.placed[self.required.len()..], piece)
            && !self.query.required.iter().any(|other| clash(piece, other))
            && self.query.allowed.admits(piece, &arena.puzzle)
    }

    /// The whole placement of a candidate that wins at tick `ticks`.
    pub fn solution(&self, ticks: u32, spots: &[SpotId]) -> Solution {
        let chosen = self.arena().pieces(&spots[self.required.len()..]);
        Solution::new(ticks, chosen.chain(self.query.required.iter()))
    }
}
