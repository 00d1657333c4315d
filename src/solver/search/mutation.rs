//! The small changes that a hill climb tries.

use crate::rules::Pos;
use crate::solver::arena::{Arena, SpotId};
use crate::solver::rng::Rng;
use crate::solver::stock::Stock;

/// How many spots are tried before a heater is left in the box.
const ATTEMPTS: usize = 16;

/// Adds, moves or removes a heater, keeping the placement legal. It favours spots near the goals,
/// and most of all near the `coldest`.
pub(super) fn mutate(spots: &mut Vec<SpotId>, arena: &Arena, coldest: Option<Pos>, rng: &mut Rng) {
    let full = spots.len() == arena.puzzle.stock().len();
    let lifted = (!spots.is_empty() && (full || rng.one_in(2)))
        .then(|| spots.swap_remove(rng.below(spots.len())));
    if arena.spots.is_empty() || (lifted.is_some() && rng.one_in(16)) {
        return;
    }
    let mut stock = Stock::new(arena.puzzle.stock());
    arena.heaters(spots).for_each(|it| stock.take(it.power));
    for _ in 0..ATTEMPTS {
        let anywhere = rng.below(arena.spots.len()) as SpotId;
        let id = match (rng.below(6), lifted, coldest) {
            (0, _, _) => anywhere,
            // Spots with close numbers are on the same cell or along the same row.
            (1, Some(old), _) => (old + rng.below(33) as SpotId).saturating_sub(16),
            (2..=4, _, Some(goal)) => spot_around(goal, arena, rng),
            _ => rng.pick(&arena.near).unwrap_or(anywhere),
        };
        if let Some(spot) = arena.spots.get(id as usize)
            && stock.has(spot.heater.power)
            && !arena.occupied(spots, spot.heater.pos)
        {
            return spots.push(id);
        }
    }
}

/// A spot on a cell within two of `goal`, or on the next cell that takes a heater. It may be past
/// the last spot.
fn spot_around(goal: Pos, arena: &Arena, rng: &mut Rng) -> SpotId {
    let mut near = |at: u16| rng.within(at.saturating_sub(2)..=at.saturating_add(2));
    let cell = Pos::new(near(goal.row), near(goal.col));
    let first = arena.spots.partition_point(|spot| spot.heater.pos < cell);
    let on_cell = arena.spots[first..]
        .chunk_by(|a, b| a.heater.pos == b.heater.pos)
        .next();
    (first + rng.below(on_cell.map_or(0, <[_]>::len))) as SpotId
}
