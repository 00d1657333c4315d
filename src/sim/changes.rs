//! The log of what was built and torn down during a run.

use std::collections::BTreeMap;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::parts::Part;

/// How many of a part to spawn or, if negative, to despawn.
type Edit = (Part, i32);

/// Adds up the edits of each part, and drops those that cancel out.
fn net(edits: impl Iterator<Item = Edit>) -> HashMap<Part, i32> {
    let mut net = HashMap::new();
    for (part, count) in edits {
        *net.entry(part).or_default() += count;
    }
    net.retain(|_, count| *count != 0);
    net
}

/// Differences only, so that a change costs as much memory as it is large, whatever the board.
#[derive(Debug, Default)]
pub(super) struct Changes {
    /// By the tick after which they were made.
    after: BTreeMap<u32, Box<[Edit]>>,
}

impl Changes {
    /// Turns the room in `world` from the one that tick `from` ran with into that of tick `to`.
    pub(super) fn travel(&self, world: &mut World, from: u32, to: u32) {
        let sign = if from < to { 1 } else { -1 };
        let between = self.after.range(from.min(to)..from.max(to));
        let edits = between.flat_map(|(_, edits)| edits);
        let mut net = net(edits.map(|&(part, count)| (part, sign * count)));
        if net.values().any(|&count| count < 0) {
            for (entity, part) in Part::standing(world) {
                if let Some(count) = net.get_mut(&part).filter(|count| **count < 0) {
                    *count += 1;
                    world.despawn(entity);
                }
            }
        }
        for (part, count) in net {
            for _ in 0..count {
                part.spawn(world);
            }
        }
    }

    /// Notes that after `tick` the room in `world` gives way to `wanted`, and stays so.
    pub(super) fn record(
        &mut self,
        tick: u32,
        world: &mut World,
        wanted: impl Iterator<Item = Part>,
    ) {
        self.after.split_off(&tick);
        let gone = Part::standing(world).into_iter();
        let edits = gone.map(|(_, part)| (part, -1));
        let net = net(edits.chain(wanted.map(|part| (part, 1))));
        if !net.is_empty() {
            self.after.insert(tick, net.into_iter().collect());
        }
    }

    /// The tick of the latest change that no longer fits when `budget` edits are kept.
    pub(super) fn overflow(&self, budget: usize) -> Option<u32> {
        let mut kept = 0;
        self.after.iter().rev().find_map(|(&tick, edits)| {
            kept += edits.len();
            (kept > budget).then_some(tick)
        })
    }

    /// Drops the changes that `tick` ran with already.
    pub(super) fn forget_before(&mut self, tick: u32) {
        self.after = self.after.split_off(&tick);
    }

    pub(super) fn bytes(&self) -> usize {
        let entry = size_of::<(u32, Box<[Edit]>)>();
        let sizes = self.after.values().map(|edits| size_of_val(&**edits));
        sizes.map(|edits| entry + edits).sum()
    }
}
