//! Which minimums the bounds watch. The rest are checked only when a candidate runs.

use super::{Arena, Target};

/// How many at most.
pub(in crate::solver) const WATCHED: usize = 8;

/// The most demanding goal, then each time the one that is most demanding and furthest from those
/// chosen, since neighbours tell the search much the same.
pub(in crate::solver) fn choose_watched(arena: &Arena) -> Vec<Target> {
    let apart = |a: Target, b: Target| arena.window.steps(a.cell, b.cell) as i64;
    // A thinned list keeps this quick on a board that is all goals.
    let thinning = arena.targets.len() / 1024 + 1;
    let hardest = arena.targets.iter().max_by_key(|target| target.band.min);
    let mut watched: Vec<Target> = hardest.into_iter().copied().collect();
    while watched.len() < WATCHED {
        let interest = |target: Target| {
            let nearest = watched.iter().map(|&other| apart(target, other)).min();
            nearest.unwrap_or(0) * i64::from(target.band.min)
        };
        let candidates = arena.targets.iter().copied().step_by(thinning);
        match candidates.max_by_key(|&target| interest(target)) {
            Some(target) if interest(target) > 0 => watched.push(target),
            _ => break,
        }
    }
    watched
}
