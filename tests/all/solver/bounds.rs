//! The three bounds against the model's temperature of every cell.

use proptest::prelude::*;
use warmfront::rules::Placement;
use warmfront::solver::{Probe, Rule};

use super::exhaustive::random_puzzle;
use super::kernel::{endless, model_board, placements_from, screens_and_fans};
use crate::rooms::{any_size, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_bounds_hold_on_every_cell(size in any_size(), seed: u64, deadline in 1..400_u32) {
        let puzzle = endless(random_puzzle(size, seed), deadline / (1 + seed as u32 % 20) + 1);
        let (screens, fans) = screens_and_fans(&puzzle, seed);
        let wholes = placements_from(&puzzle, &screens, fans, seed);
        let halves = wholes.iter().map(|it| it.pieces().split_at(it.len().midpoint(screens.len())));
        let starts: Vec<Placement> = halves.clone().map(|it| it.0.iter().copied().collect()).collect();
        let alone = |piece| screens.iter().chain([piece]).copied().collect();
        let rests: Vec<Placement> = halves.flat_map(|it| it.1).map(alone).collect();
        let truths: Vec<_> = wholes.iter().map(|it| model_board(&puzzle, it)).collect();
        let has_floor = Rule::Floor.holds_in(&puzzle);
        for (mut start, mut rest) in Probe::all(&puzzle, &starts).into_iter().zip(Probe::all(&puzzle, &rests)) {
            let (floors, ceilings) = (start.boards(Rule::Floor), start.boards(Rule::Ceiling));
            let mut supplies = rest.boards(Rule::Supply).into_iter();
            for (index, truth) in truths.iter().enumerate() {
                let added = wholes[index].len() - starts[index].len();
                let added: Vec<_> = supplies.by_ref().take(added).collect();
                for (cell, &truth) in truth.iter().enumerate() {
                    let least = if has_floor { floors[index][cell] } else { 0.0 };
                    let most = ceilings[index][cell] + added.iter().map(|it| it[cell]).sum::<f64>();
                    prop_assert!((least..=most).contains(&truth), "{}", start.name);
                }
            }
        }
    }
}
