//! Loading a batch whose candidates differ only in their heaters, and never change their walls.

use bytemuck::cast_slice_mut;
use fearless_simd::prelude::*;

use super::lane::{Lane, splat};

use super::{Batch, Kernel, Rule};
use crate::rules::{Edge, Piece};
use crate::solver::arena::{Arena, SpotId};

impl Kernel {
    /// Adds up each lane's wind. A bound leaves the coolers out, and an exact run has none here.
    #[inline(always)]
    pub(super) fn load<S: Simd, L: Lane>(&mut self, simd: S, arena: &Arena, batch: &Batch) {
        let (lanes, cells, scale) = (L::Vector::<S>::LEN, self.block.1, self.plan.scale);
        let shared = batch
            .lanes()
            .first()
            .map_or(&[][..], |it| &it[..self.plan.shared]);
        let walled = self.share(arena, shared);
        let blocks = cast_slice_mut::<_, L>(&mut self.wind).chunks_exact_mut(cells * lanes);
        for (wind, candidates) in blocks.zip(batch.lanes().chunks(lanes)) {
            for (slot, &gain) in wind.chunks_exact_mut(lanes).zip(&self.shared_wind) {
                splat::<S, L>(simd, gain * scale).store_slice(slot);
            }
            // Neighbouring lanes mostly differ in their last piece, so the rest are added together.
            let longest = candidates.iter().map(Vec::len).max().unwrap_or(0);
            for depth in shared.len()..longest {
                let mut first = 0;
                for run in candidates.chunk_by(|a, b| a.get(depth) == b.get(depth)) {
                    let these = ((1u64 << run.len()) - 1) << first;
                    first += run.len();
                    let Some(spot) = run[0].get(depth).map(|&id| arena.spot(id)) else {
                        continue;
                    };
                    let Piece::Heater(heater) = spot.piece else {
                        continue;
                    };
                    let cone = if walled {
                        self.walls.cone(spot)
                    } else {
                        spot.cone
                    };
                    if run.len() == 1 {
                        let warm = |cell: usize, gain| {
                            wind[cell * lanes + first - 1] += L::new(gain * scale)
                        };
                        arena.offsets.blow(heater, cone, warm);
                        continue;
                    }
                    let these = <L::Vector<S> as SimdBase<S>>::Mask::from_bitmask(simd, these);
                    let degree = these.select(splat::<S, L>(simd, scale), splat::<S, L>(simd, 0));
                    arena.offsets.blow(
                        heater,
                        cone,
                        #[inline(always)]
                        |cell, gain| {
                            let slot = &mut wind[cell * lanes..][..L::Vector::<S>::LEN];
                            let before = L::Vector::<S>::from_slice(simd, slot);
                            (before + degree * L::new(gain)).store_slice(slot);
                        },
                    );
                }
            }
        }
        self.temperatures.clone_from(&self.wind);
    }

    /// Works out the walls and the wind that all lanes have. True if any cone may be cut short.
    fn share(&mut self, arena: &Arena, shared: &[SpotId]) -> bool {
        let rule = self.plan.rule;
        self.links.clear();
        for edge in arena.screened(shared) {
            if self.links.is_empty() {
                self.links.extend(&arena.links);
            }
            match (arena.window.link(edge), edge) {
                (Some(cell), Edge::RightOf(_)) => self.links[cell].right = 0,
                (Some(cell), Edge::Below(_)) => self.links[cell].below = 0,
                (None, _) => {}
            }
        }
        // A floor counts on no wind that a door could stop.
        let doors = arena.doors().take_while(|_| rule == Rule::Floor);
        let closed = arena.screened(shared).chain(doors);
        let walled = closed.clone().next().is_some();
        if walled {
            self.walls.copy(&arena.walls);
            closed.for_each(|edge| self.walls.toggle(edge));
        }

        let wind = &mut self.shared_wind;
        wind.clone_from(&arena.fixed.heat);
        if rule == Rule::Supply {
            wind.fill(0);
        } else if walled {
            for spot in &arena.fixed.fans {
                if let Piece::Heater(heater) = spot.piece {
                    let lost = spot.cone.without(self.walls.cone(spot));
                    (arena.offsets).blow(heater, lost, |cell, gain| wind[cell] -= gain);
                }
            }
        }
        for spot in shared.iter().map(|&id| arena.spot(id)) {
            if let Piece::Heater(heater) = spot.piece {
                let cone = if walled {
                    self.walls.cone(spot)
                } else {
                    spot.cone
                };
                (arena.offsets).blow(heater, cone, |cell, gain| wind[cell] += gain);
            }
        }
        walled
    }
}
