//! Filling in a [`Table`] by the linear bound.

use std::ops::Range;

use super::branch::Node;
use super::table::{Entry, Table};
use super::terrain::Terrain;
use crate::rules::Piece;
use crate::solver::arena::{Arena, Spot, SpotId, Walls};
use crate::solver::sums::{Row, Sway};

#[derive(Debug)]
pub(super) struct Listing {
    /// By cell, what a degree of wind adds to each sum.
    sway: Vec<Row<i32>>,
    /// `None` where no screen stands.
    walls: Option<Walls>,
    pub spots: Range<usize>,
}

impl Listing {
    /// Gives `table` its unit, and what the heaters already there leave for those after `node` to do.
    pub fn new(sway: Sway, node: &Node, arena: &Arena, table: &mut Table) -> Self {
        let listing = Self {
            sway: sway.of_wind(),
            walls: arena.walls_among(&node.placed),
            spots: arena.screens..arena.spots.len(),
        };
        let mut need = sway.wanted();
        for spot in (arena.fixed.fans.iter()).chain(node.placed.iter().map(|&id| arena.spot(id))) {
            need = need - listing.supply(spot, arena).map(i64::from);
        }
        (table.rim, table.losses) = sway.into_losses();

        let strongest = node.stock.strongest().next().map_or(0, |it| it.get());
        let each = (i64::from(strongest) * largest_total(&listing.sway)).min(i32::MAX.into());
        let most_lost = largest_total(&table.losses[table.losses.len() - table.rim.len()..]);
        let reach = each * node.room as i64 + most_lost;
        // No placement meets a need beyond its reach, and all meet one as far below 0.
        let need = need.map(|it| it.clamp(-reach, reach + 1));
        // The spare half of the range takes each piece's rounding.
        table.shift = ((reach + largest(need)) | 1).ilog2().saturating_sub(13);
        table.need = need.map(|it| (it >> table.shift) as i16);
        listing
    }

    /// Lists those of the next `count` spots that may join `node` for a win by `tick`.
    #[inline(always)]
    pub fn list(
        &mut self,
        count: usize,
        (node, tick): (&Node, u32),
        terrain: &Terrain,
        table: &mut Table,
    ) {
        for _ in 0..count {
            let Some(id) = self.spots.next() else { return };
            let spot = &terrain.arena.spots[id];
            let kind = table.kinds.iter().position(|&it| it == spot.piece.kind());
            if let Some(kind) = kind
                && terrain.admits(node, spot, tick)
            {
                let supply = self.supply(spot, &terrain.arena);
                table
                    .supplies
                    .push(supply.map(|it| -(-it >> table.shift) as i16));
                let (spot, kind) = (id as SpotId, kind as u8);
                table.entries.push(Entry { spot, kind });
            }
        }
    }

    /// The most that `spot` adds to each sum. A cooler can only take away.
    #[inline(always)]
    fn supply(&self, spot: &Spot, arena: &Arena) -> Row<i32> {
        let mut supply = Row::default();
        if let Piece::Heater(heater) = spot.piece {
            let cone = self.walls.as_ref().map_or(spot.cone, |it| it.cone(spot));
            arena.offsets.blow(
                heater,
                cone,
                #[inline(always)]
                |cell, gain| supply = supply + self.sway[cell] * gain,
            );
        }
        supply
    }
}

fn largest(row: Row<i64>) -> i64 {
    row.0.into_iter().map(i64::abs).max().unwrap_or(0)
}

/// The most that `rows` come to in any sum, signs aside.
fn largest_total(rows: &[Row<i32>]) -> i64 {
    let sizes = rows.iter().map(|row| row.map(|it| i64::from(it.abs())));
    largest(sizes.fold(Row::default(), |total, it| total + it))
}
