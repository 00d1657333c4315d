//! What all the walkers of a search share.

use std::sync::Arc;

use super::Solution;
use super::branch::Node;
use super::query::Query;
use crate::rules::clash;
use crate::solver::arena::{Arena, Spot, SpotId};
use crate::solver::kernel::Rule;
use crate::solver::stock::Stock;
use crate::solver::sums::Weights;

/// From this tick on, the close floor repays its cost.
const LONG_FLOOR: u32 = 20;

#[derive(Debug)]
pub(super) struct Terrain {
    pub arena: Arc<Arena>,
    pub weights: Weights,
    /// Whether floors are sound here, and have a maximum to find passed.
    pub floors_tell: bool,
    query: Query,
    /// The required pieces that are near enough to matter. Every candidate starts with them.
    required: Vec<SpotId>,
}

impl Terrain {
    pub fn new(arena: Arc<Arena>, query: &Query) -> Self {
        let required = query.required.iter().filter_map(|it| arena.find(it));
        Self {
            required: required.collect(),
            query: query.clone(),
            weights: Weights::new(&arena),
            floors_tell: arena.has_maximums() && Rule::Floor.holds_in(&arena.puzzle),
            arena,
        }
    }

    /// The floor to run up to `tick`.
    pub fn floor(&self, tick: u32) -> Rule {
        match tick >= LONG_FLOOR && Rule::CloseFloor.holds_in(&self.arena.puzzle) {
            true => Rule::CloseFloor,
            false => Rule::Floor,
        }
    }

    /// The node above every placement of at most `pieces`, unless more than that are required.
    pub fn root(&self, pieces: usize) -> Option<Node> {
        let mut stock = Stock::new(&self.arena.puzzle);
        (self.query.required.iter()).for_each(|piece| stock.take(piece.kind()));
        Some(Node {
            placed: self.required.clone(),
            stock,
            room: pieces.checked_sub(self.query.required.len())?,
            share: 1.0,
        })
    }

    /// Whether the rules and the query let `spot` join `node`, for a win by `tick`.
    #[inline]
    pub fn admits(&self, node: &Node, spot: &Spot, tick: u32) -> bool {
        let (arena, piece) = (&self.arena, spot.piece);
        (u32::from(spot.distance) <= tick || self.query.counts_idle_pieces())
            && node.stock.has(piece.kind())
            && arena.fits(&node.placed[self.required.len()..], piece)
            && self
                .query
                .required
                .iter()
                .all(|other| clash(piece, other).is_none())
            && self.query.allowed.admits(piece, &arena.puzzle)
    }

    /// The whole placement of a candidate that wins at tick `ticks`, if it is legal.
    pub fn solution(&self, ticks: u32, spots: &[SpotId]) -> Option<Solution> {
        let chosen = self.arena.pieces(&spots[self.required.len()..]);
        let win = Solution::new(ticks, chosen.chain(self.query.required.iter()));
        let is_legal = self.arena.puzzle.check_pieces(&win.pieces).is_ok();
        is_legal.then_some(win)
    }
}
