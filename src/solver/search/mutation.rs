//! The small changes that a hill climb tries.

use crate::rules::Pos;
use crate::solver::arena::{Arena, SpotId};
use crate::solver::rng::Rng;
use crate::solver::stock::Stock;

/// How many spots are tried before a piece is left in the box.
const ATTEMPTS: usize = 16;

/// Adds, moves or removes a piece, keeping the placement legal. It favours spots near the goals,
/// and most of all near the `coldest`.
pub(super) fn mutate(
    spots: &mut Vec<SpotId>,
    arena: &Arena,
    mut stock: Stock,
    coldest: Option<Pos>,
    rng: &mut Rng,
) {
    let full = spots.len() == stock.total();
    let lifted = (!spots.is_empty() && (full || rng.one_in(2)))
        .then(|| spots.swap_remove(rng.below(spots.len())));
    if arena.spots.is_empty() || (lifted.is_some() && rng.one_in(16)) {
        return;
    }
    arena.pieces(spots).for_each(|it| stock.take(it.kind()));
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
            && stock.has(spot.piece.kind())
            && arena.fits(spots, spot.piece)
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
    let fans = &arena.spots[arena.screens..];
    let first = arena.screens + fans.partition_point(|spot| spot.piece.place().0 < cell);
    let on_cell = arena.spots[first..]
        .chunk_by(|a, b| a.piece.place().0 == b.piece.place().0)
        .next();
    (first + rng.below(on_cell.map_or(0, <[_]>::len))) as SpotId
}
