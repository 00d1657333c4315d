//! The search tree: a partial placement, and the spots that could come next.

use std::ops::Range;

use super::table::{Entry, PerGoal, Table};
use crate::rules::{Kind, Power};
use crate::solver::arena::{SpotId, WATCHED};
use crate::solver::stock::{BY_POWER, Stock, warmth};

/// A partial placement.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub placed: Vec<SpotId>,
    pub stock: Stock,
    /// How many more heaters may be placed.
    pub room: usize,
    /// The first rank that is still open in each goal's ranking. Placements that use an earlier
    /// one belong to an earlier branch.
    pub open_from: PerGoal,
    /// The part of the whole tree that lies under it, by which work is shared out.
    pub share: f64,
}

/// A node with a stretch of one goal's ranking, from which its next heater comes.
#[derive(Clone, Debug)]
pub(super) struct Branch {
    pub node: Node,
    /// What each goal lacks even at the ceiling of the heaters placed.
    need: PerGoal,
    pub goal: usize,
    pub ranks: Range<usize>,
    share_each: f64,
}

impl Branch {
    /// Branches on the goal with the fewest spots that could be its best remaining supplier.
    /// There is no branch where some goal has none.
    pub fn new(node: Node, need: PerGoal, table: &Table) -> Option<Self> {
        let mut narrowest: Option<(usize, Range<usize>)> = None;
        for (goal, ranking) in table.rankings.iter().enumerate() {
            let least = least_best_supply(&node, need[goal], |power| most(table, power)[goal])?;
            let start = node.open_from[goal] as usize;
            let count = ranking[start..].partition_point(|it| i64::from(it.supply) >= least);
            if count == 0 {
                return None;
            }
            if narrowest.as_ref().is_none_or(|it| count < it.1.len()) {
                narrowest = Some((goal, start..start + count));
            }
        }
        let (goal, ranks) = narrowest?;
        Some(Self {
            share_each: node.share / ranks.len() as f64,
            node,
            need,
            goal,
            ranks,
        })
    }

    /// By [`warmth`], what the next piece must supply itself, were all that follow it the best possible.
    pub fn demands(&self, table: &Table) -> [PerGoal; BY_POWER] {
        let mut best_open = PerGoal::default();
        for (goal, ranking) in table.rankings.iter().enumerate() {
            let open = match goal == self.goal {
                true => self.ranks.start,
                false => self.node.open_from[goal] as usize,
            };
            best_open[goal] = ranking.get(open).map_or(0, |it| it.supply);
        }
        let mut demands = [self.need; BY_POWER];
        if self.node.room == 1 {
            return demands;
        }
        for kind in self.node.stock.fan_kinds() {
            let mut rest = self.node.stock;
            rest.take(kind);
            let demand = &mut demands[warmth(kind)];
            for later in rest.strongest().take(self.node.room - 1) {
                for goal in 0..WATCHED {
                    let supply = most(table, later)[goal].min(best_open[goal]);
                    demand[goal] = demand[goal].saturating_sub(supply);
                }
            }
        }
        demands
    }

    /// Whether `entry` meets `demand` and belongs to no earlier branch.
    pub fn admits(&self, entry: &Entry, demand: &PerGoal) -> bool {
        // No short circuit, so that the goals are compared all at once.
        (0..WATCHED).fold(true, |admitted, goal| {
            admitted
                & (entry.supply[goal] >= demand[goal])
                & (entry.rank[goal] >= self.node.open_from[goal])
        })
    }

    /// The node with a piece of this `kind` added on `entry`.
    pub fn child(&self, entry: &Entry, kind: Kind) -> Node {
        let mut child = Node {
            placed: [&self.node.placed[..], &[entry.spot]].concat(),
            room: self.node.room - 1,
            share: self.share_each,
            ..self.node
        };
        child.stock.take(kind);
        child.open_from[self.goal] = entry.rank[self.goal] + 1;
        child
    }

    /// The part of the whole tree that is still to search here.
    pub fn share(&self) -> f64 {
        self.share_each * self.ranks.len() as f64
    }

    /// Gives up the later half of the ranks, if there are at least two.
    pub fn halve(&mut self) -> Option<Self> {
        let middle = self.ranks.start + self.ranks.len() / 2;
        (middle > self.ranks.start).then(|| {
            let mut later = self.clone();
            (self.ranks.end, later.ranks.start) = (middle, middle);
            later
        })
    }
}

fn most(table: &Table, power: Power) -> &PerGoal {
    &table.most[usize::from(power.get())]
}

/// The least that the best supplier among the heaters still to place must give, for all of them
/// together to cover `need`. `None` if they cannot.
fn least_best_supply(node: &Node, need: i32, most: impl Fn(Power) -> i32) -> Option<i64> {
    if need <= 0 {
        return Some(0);
    }
    // However many of the strongest share the load equally, the rest give no more than their most.
    let supplies = || (node.stock.strongest().take(node.room)).map(|it| i64::from(most(it)));
    let mut from_the_rest: i64 = supplies().sum();
    if from_the_rest < need.into() {
        return None;
    }
    let loads = supplies().zip(1..).map(|(supply, sharing)| {
        from_the_rest -= supply;
        (i64::from(need) - from_the_rest + sharing - 1).div_euclid(sharing)
    });
    loads.max()
}
