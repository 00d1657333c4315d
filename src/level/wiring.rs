//! Finding the problems with a draft's thermostats, doors and rails.

use std::collections::{BTreeMap, BTreeSet};

use super::{Draft, Problem, limits};
use crate::rules::{Border, Digit, Edge, Effect, Pos, Puzzle, Refusal, Tile};

/// Every cell with a digit on it, row by row.
fn digits(draft: &Draft) -> impl Iterator<Item = (Pos, Digit)> {
    draft.board.tiles().filter_map(|(pos, tile)| {
        let Tile::Thermostat(digit) = tile else {
            return None;
        };
        Some((pos, digit))
    })
}

pub fn errors(draft: &Draft) -> Vec<Problem> {
    let mut errors = Vec::new();
    for (&digit, setting) in &draft.thermostats {
        if !limits::SETTING.contains(&setting.at) {
            let at = setting.at;
            errors.push(Problem::Setting { digit, at });
        }
    }
    let mut cells = BTreeMap::new();
    for (pos, digit) in digits(draft) {
        match *cells.entry(digit).or_insert(pos) {
            first if first != pos => errors.push(Problem::RepeatedDigit { digit, pos, first }),
            _ if draft.thermostats.contains_key(&digit) => {}
            _ => errors.push(Problem::UndefinedDigit { digit, pos }),
        }
    }
    let cuts = |digit| (draft.thermostats.get(&digit)).is_some_and(|it| it.does == Effect::Cut);
    let is_solid =
        |edge: Edge| (edge.cells().iter()).any(|&pos| draft.board.tile(pos) == Tile::Solid);
    let mut blamed = BTreeSet::new();
    errors.extend(
        draft
            .board
            .borders()
            .filter_map(|(edge, border)| match border {
                Border::Door(_) | Border::Rail if is_solid(edge) => {
                    Some(Problem::BesideSolid { edge, border })
                }
                Border::Door(digit) if !cells.contains_key(&digit) && blamed.insert(digit) => {
                    Some(Problem::DoorWithoutThermostat { digit, edge })
                }
                Border::Door(digit) if cuts(digit) && blamed.insert(digit) => {
                    Some(Problem::DoorOfCut { digit, edge })
                }
                Border::Door(_) | Border::Rail | Border::Wall => None,
            }),
    );
    errors
}

pub fn warnings(draft: &Draft, puzzle: &Puzzle) -> Vec<Problem> {
    let on_map: BTreeSet<_> = digits(draft).map(|(_, digit)| digit).collect();
    let with_door: BTreeSet<_> = draft.board.doors().map(|(_, digit)| digit).collect();
    let idle = draft
        .thermostats
        .iter()
        .filter_map(|(&digit, setting)| match setting.does {
            _ if with_door.contains(&digit) => None,
            _ if !on_map.contains(&digit) => Some(Problem::UnusedThermostat(digit)),
            does @ (Effect::Open | Effect::Shut) => Some(Problem::NoDoor { digit, does }),
            Effect::Cut => None,
        });
    let mut warnings: Vec<_> = idle.collect();
    let mut rails = draft.board.rails();
    if draft.screens == 0 {
        warnings.extend(rails.next().map(Problem::RailWithoutScreens));
    } else {
        let faced = rails.filter(|&edge| puzzle.check_edge(edge) == Err(Refusal::Faced));
        warnings.extend(faced.map(Problem::FacedRail));
    }
    warnings
}
