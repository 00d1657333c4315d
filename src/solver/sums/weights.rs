//! Which sums of the goals are watched. Any choice is sound, and this one prunes well.

use super::{Row, SUMS};
use crate::solver::arena::{Arena, Target, WATCHED, choose_watched};
use crate::solver::kernel::Rule;

/// The mean of some goals with minimums, less a multiple of the mean of some with maximums.
#[derive(Clone, Debug)]
struct Sum {
    warm: Vec<Target>,
    cold: Vec<Target>,
    /// 1 or 2.
    multiple: i32,
}

impl Sum {
    fn new(warm: &[Target], cold: &[Target], multiple: i32) -> Self {
        let (warm, cold) = (warm.to_vec(), cold.to_vec());
        Self {
            warm,
            cold,
            multiple,
        }
    }
}

#[derive(Debug)]
pub(in crate::solver) struct Weights {
    sums: Vec<Sum>,
    /// The goals with minimums that the first sums are, one to each.
    pub singles: Vec<Target>,
}

impl Weights {
    pub fn new(arena: &Arena) -> Self {
        let warm = choose_watched(arena);
        let mean = |goals: &[Target]| Sum::new(goals, &[], 1);
        let mut sums = Vec::from_iter(warm.chunks(1).map(mean));
        sums.extend((warm.len() > 1).then(|| mean(&warm)));
        // A weight below 0 counts on wind that no door, cut or cooler may take away.
        if Rule::Floor.holds_in(&arena.puzzle) && arena.doors().next().is_none() {
            sums.extend(contrasts(&warm, arena));
        }
        let mut groups =
            Vec::from_iter((1..(1_u32 << warm.len()) - 1).filter(|it| it.count_ones() > 1));
        groups.sort_by_key(|it| it.count_zeros());
        for group in groups.into_iter().take(SUMS) {
            let members = (0..warm.len()).filter(|goal| group >> goal & 1 == 1);
            sums.push(mean(&Vec::from_iter(members.map(|goal| warm[goal]))));
        }
        sums.truncate(SUMS);
        Self {
            sums,
            singles: warm,
        }
    }

    /// Writes the weights into `cells`, with `one` standing for 1. None is over 1 or under −2.
    /// Returns what each sum comes to, at least, on a tick that meets every range.
    pub(super) fn lay_out(&self, one: i32, cells: &mut [Row<i32>]) -> Row<i64> {
        let mut wanted = Row::default();
        for (index, sum) in self.sums.iter().enumerate() {
            let mut add = |goal: &Target, weight: i32, limit: i32| {
                cells[goal.cell].0[index] += weight;
                wanted.0[index] += i64::from(weight) * i64::from(limit);
            };
            for goal in &sum.warm {
                add(goal, one / sum.warm.len() as i32, goal.band.min);
            }
            for (goal, max) in (sum.cold.iter()).filter_map(|it| Some((it, it.band.max?))) {
                add(goal, -sum.multiple * one / sum.cold.len() as i32, max);
            }
        }
        wanted
    }
}

/// Sums that ask for a difference between the `warm` goals and those with the lowest maximums.
/// Heat that reaches both counts for nothing in them.
fn contrasts(warm: &[Target], arena: &Arena) -> Vec<Sum> {
    let capped = (arena.targets.iter()).filter(|it| it.band.max.is_some());
    let hardest = warm.first().map_or(0, |it| it.band.min);
    let is_cold = |it: &&Target| it.band.max < Some(hardest);
    let cold = Vec::from_iter(capped.clone().filter(is_cold).copied().take(WATCHED));
    if cold.is_empty() {
        let capped = capped.take(WATCHED / 2);
        return capped.map(|&goal| Sum::new(warm, &[goal], 1)).collect();
    }
    let against = |multiple| {
        let cold = &cold;
        let nearest = move |goal: Target| {
            let nearest = cold
                .iter()
                .min_by_key(|it| arena.window.steps(goal.cell, it.cell));
            Sum::new(&[goal], nearest.copied().as_slice(), multiple)
        };
        let each = warm.iter().copied().map(nearest);
        each.chain((warm.len() > 1).then(|| Sum::new(warm, cold, multiple)))
    };
    let alone = Sum::new(&[], &cold, 1);
    against(1).chain([alone]).chain(against(2)).collect()
}
