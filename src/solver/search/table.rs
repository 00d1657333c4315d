//! What each spot could do for each goal by a given tick, worked out once for each choice of
//! screens.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::solver::arena::{Arena, SpotId, Target};
use crate::solver::kernel::FINE;
use crate::solver::stock::BY_POWER;

/// How many goals the bounds watch. The rest are checked only when a candidate runs.
pub(super) const WATCHED: usize = 8;

/// A number for each watched goal.
pub(super) type PerGoal = [i32; WATCHED];

/// A spot for a heater or a cooler that is close enough to matter.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub spot: SpotId,
    /// A tick by which every placement that includes it has overheated, if that is known.
    pub overheats_by: u32,
    /// The most it can add to each goal, in fine parts of a degree.
    pub supply: PerGoal,
    /// Its place in each goal's ranking.
    pub rank: PerGoal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked {
    pub supply: i32,
    pub entry: Reverse<u32>,
}

#[derive(Debug)]
pub(super) struct Table {
    pub arena: Arc<Arena>,
    /// The last tick at which a win is looked for.
    pub horizon: u32,
    /// Whether floors are sound here, and have a maximum to find passed.
    pub uses_floors: bool,
    /// Whether a supply reaches only to the last tick at which its own spot can be part of a win.
    pub is_sifted: bool,
    pub watched: Vec<Target>,
    pub entries: Vec<Entry>,
    /// For each watched goal, every entry, the best supplier first.
    pub rankings: Vec<Vec<Ranked>>,
    /// By power, the most that any heater of that power or less can add to each goal.
    pub most: [PerGoal; BY_POWER],
}

/// A goal's minimum in fine parts of a degree. Asking for less than the truth only prunes less.
pub(super) fn wanted(target: Target) -> i64 {
    (i64::from(target.band.min) * FINE).clamp(0, i32::MAX.into())
}

/// The last tick at which the minimums can first be met, for a win by tick `win_by`.
pub(super) fn warm_by(arena: &Arena, win_by: u32) -> u32 {
    win_by.saturating_sub(arena.puzzle.hold() - 1).max(1)
}

/// The most demanding goal, then each time the one that is most demanding and furthest from those
/// chosen, since neighbours tell the search much the same.
pub(super) fn choose_watched(arena: &Arena) -> Vec<Target> {
    let stride = arena.window.stride();
    let apart = |a: Target, b: Target| {
        ((a.cell / stride).abs_diff(b.cell / stride) + (a.cell % stride).abs_diff(b.cell % stride))
            as i64
    };
    // A thinned list keeps this quick on a board that is all goals.
    let thinning = arena.targets.len() / 1024 + 1;
    let hardest = arena.targets.iter().max_by_key(|target| target.band.min);
    let mut watched: Vec<Target> = hardest.into_iter().copied().collect();
    while watched.len() < WATCHED {
        let interest = |target: Target| {
            let nearest = watched.iter().map(|&other| apart(target, other)).min();
            nearest.unwrap_or(0) * wanted(target)
        };
        let candidates = arena.targets.iter().copied().step_by(thinning);
        match candidates.max_by_key(|&target| interest(target)) {
            Some(target) if interest(target) > 0 => watched.push(target),
            _ => break,
        }
    }
    watched
}
