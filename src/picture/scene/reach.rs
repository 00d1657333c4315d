//! What one piece does to the wind of each cell.

use std::collections::BTreeMap;

use super::plan::Plan;
use crate::rules::{Degrees, Heater, Openings, Piece, Pos, Power};

pub(super) struct Reach {
    pub piece: Piece,
    /// Whether it stands in the room, and so is counted in the forecast already.
    pub stands: bool,
    /// How much more wind each cell has with the piece than without it, where that is not 0.
    pub shares: BTreeMap<Pos, Degrees>,
}

impl Reach {
    pub fn of(piece: Piece, plan: &Plan) -> Self {
        let mut shares = BTreeMap::new();
        let mut blow = |fan: Heater, openings: &Openings, sign: Degrees| {
            for gust in fan.cone(openings) {
                *shares.entry(gust.pos).or_default() += sign * gust.gain;
            }
        };
        let has_fan = |heater, cools| {
            (plan.fans.iter()).any(|(_, fan)| (fan.heater, fan.cools) == (heater, cools))
        };
        let stands = match piece {
            Piece::Heater(heater) => {
                blow(heater, &plan.openings, 1);
                has_fan(heater, false)
            }
            Piece::Cooler(cooler) => {
                blow(cooler, &plan.openings, -1);
                has_fan(cooler, true)
            }
            Piece::Screen(edge) => {
                let others = plan.screens.iter().copied().filter(|&it| it != edge);
                let without = plan.openings_with(others);
                let mut with = without.clone();
                with.close(edge);
                let (here, far) = (piece.place().0, u16::from(Power::MAX.get()) + 1);
                for (pos, fan) in &plan.fans {
                    let apart = pos.row.abs_diff(here.row).max(pos.col.abs_diff(here.col));
                    if apart <= far && plan.blows(fan) {
                        let sign = if fan.cools { -1 } else { 1 };
                        blow(fan.heater, &with, sign);
                        blow(fan.heater, &without, -sign);
                    }
                }
                plan.screens.contains(&edge)
            }
        };
        shares.retain(|_, share| *share != 0);
        Self {
            piece,
            stands,
            shares,
        }
    }
}
