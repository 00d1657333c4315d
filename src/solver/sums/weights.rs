//! Which sums of the goals are watched. Any choice is sound, and this one prunes well.

use super::SUMS;
use crate::rules::Degrees;
use crate::solver::arena::{Arena, Target, WATCHED, Window, choose_watched};
use crate::solver::kernel::Rule;

/// The mean of some goals with minimums, less the mean of some with maximums.
#[derive(Clone, Debug)]
struct Sum {
    warm: Vec<Target>,
    cold: Vec<Target>,
}

impl Sum {
    fn new(warm: &[Target], cold: &[Target]) -> Self {
        let (warm, cold) = (warm.to_vec(), cold.to_vec());
        Self { warm, cold }
    }
}

/// One goal's part in one sum.
#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    pub sum: usize,
    pub cell: usize,
    pub weight: i32,
    /// The goal's minimum where the weight is above 0, and else its maximum.
    pub limit: Degrees,
    /// Whether the goal is read a tick sooner, when its maximum holds just as well.
    pub is_early: bool,
}

#[derive(Debug)]
pub(in crate::solver) struct Weights {
    sums: Vec<Sum>,
    window: Window,
    /// The goals with minimums that the first sums are, one to each.
    pub singles: Vec<Target>,
}

impl Weights {
    pub fn new(arena: &Arena) -> Self {
        let warm = choose_watched(arena);
        let mean = |goals: &[Target]| Sum::new(goals, &[]);
        let mut sums = Vec::from_iter(warm.chunks(1).map(mean));
        sums.extend((warm.len() > 1).then(|| mean(&warm)));
        // A weight below 0 counts on wind that no door, cut or cooler may take away.
        if Rule::CloseFloor.holds_in(&arena.puzzle) {
            sums.extend(against_maximums(&warm, arena));
        }
        let groups = (1..(1_u32 << warm.len()) - 1).filter(|it| it.count_ones() > 1);
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_key(|it| it.count_zeros());
        for group in groups.into_iter().take(SUMS) {
            let members = (0..warm.len()).filter(|goal| group >> goal & 1 == 1);
            sums.push(mean(&Vec::from_iter(members.map(|goal| warm[goal]))));
        }
        sums.truncate(SUMS);
        Self {
            sums,
            window: arena.window,
            singles: warm,
        }
    }

    /// With `one` standing for 1. In each sum the weights above 0 come to at most that, and so do
    /// those below.
    pub(super) fn terms(&self, one: i32) -> Vec<Term> {
        let colour = |goal: &Target| 1 - 2 * (self.window.steps(0, goal.cell) % 2) as i32;
        let mut terms = Vec::new();
        for (sum, Sum { warm, cold }) in self.sums.iter().enumerate() {
            let mut add = |cell, weight, limit, is_early| {
                terms.push(Term {
                    sum,
                    cell,
                    weight,
                    limit,
                    is_early,
                });
            };
            let mut lean = 0;
            for goal in warm {
                let weight = one / warm.len() as i32;
                add(goal.cell, weight, goal.band.min, false);
                lean += weight * colour(goal);
            }
            // On an open floor, weight hops between the two colours of a chessboard, and every edge
            // is steep. A cold goal is read on the tick that makes its weight cancel the warm ones'.
            for (goal, max) in cold.iter().filter_map(|it| Some((it, it.band.max?))) {
                let (late, count) = (i32::midpoint(one, lean * colour(goal)), cold.len() as i32);
                add(goal.cell, -late / count, max, false);
                add(goal.cell, (late - one) / count, max, true);
            }
        }
        terms
    }
}

/// Sums that ask for a difference between the `warm` goals and those that must stay colder, in which
/// heat that reaches both counts for nothing. Then sums that only limit a goal from above.
fn against_maximums(warm: &[Target], arena: &Arena) -> Vec<Sum> {
    let hardest = warm.first().map_or(0, |it| it.band.min);
    let is_cold = |it: &&Target| it.band.max.is_some_and(|max| max < hardest);
    let cold = Vec::from_iter(arena.targets.iter().filter(is_cold).copied().take(WATCHED));
    let mut sums = Vec::new();
    for &goal in warm {
        let nearest = (cold.iter()).min_by_key(|it| arena.window.steps(goal.cell, it.cell));
        sums.extend(nearest.map(|&it| Sum::new(&[goal], &[it])));
    }
    if !cold.is_empty() {
        sums.extend((warm.len() > 1).then(|| Sum::new(warm, &cold)));
        sums.push(Sum::new(&[], &cold));
    }
    let capped = warm.iter().filter(|it| it.band.max.is_some());
    sums.extend(capped.map(|&goal| Sum::new(&[], &[goal])));
    sums
}
