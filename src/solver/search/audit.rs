//! The bounds on their own, for tests to hold against true temperatures.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::aim::Aim;
use super::query::Query;
use super::standing::Standing;
use super::tabler::{Tabler, Tools};
use super::terrain::Terrain;
use crate::rules::{Placement, Puzzle};
use crate::solver::arena::Survey;
use crate::solver::job::{Meter, Work};
use crate::solver::kernel::{Batch, Kernel};

/// Whether the table for a win within `ticks` lets the legal `placement` through to be run. It is
/// made for the placement's screens and its first `given` other pieces.
pub fn bounds_allow(
    puzzle: &Puzzle,
    placement: &Placement,
    given: usize,
    ticks: RangeInclusive<u32>,
) -> bool {
    let (screens, fans): (Vec<_>, Vec<_>) = placement.iter().partition(|it| it.fan().is_none());
    let (given, rest) = fans.split_at(given.min(fans.len()));
    let query = Query {
        required: screens.iter().chain(given).copied().collect(),
        ..Query::default()
    };
    let arena = Survey::whole(Arc::new(puzzle.clone())).finish();
    let terrain = Arc::new(Terrain::new(Arc::clone(&arena), &query));
    let aim = Aim {
        after: ticks.start() - 1,
        by: *ticks.end(),
        pieces: placement.len() + 1,
    };
    let root = terrain.root(aim.pieces).expect("there is room for them");
    let (kernel, batch) = (&mut Kernel::default(), &mut Batch::default());
    let tabled = Tabler::new(root, &terrain, aim).work(
        &mut Tools { kernel, batch },
        &mut Meter::new(Work(u64::MAX)),
    );
    let tabled = tabled.expect("the budget has no limit");

    let (table, mut standing) = (&tabled.table, Standing::new(&tabled.table));
    let spots = rest.iter().filter_map(|&piece| arena.find(piece));
    for spot in spots.filter(|&id| u32::from(arena.spot(id).distance) <= aim.by) {
        let is_it = |&&id: &&u32| table.entries[id as usize].spot == spot;
        let Some(&id) = tabled.options.iter().find(is_it) else {
            return false;
        };
        standing = standing.with(id, table);
    }
    standing.lacks_nothing()
}
