//! Hints and the cell map, against the list of all wins.

use proptest::prelude::*;
use warmfront::rules::{Heater, Placement, Size};
use warmfront::solver::{CellBest, CellMap, Hinter, Job, Work};

use super::exhaustive::{any_puzzle, inch, spots, wins};
use super::search::hall;
use crate::rooms::seeded;

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn hints_keep_as_much_of_the_attempt_as_a_best_solution_can(puzzle in any_puzzle(), seed: u64) {
        let wins = wins(&puzzle);
        let best: Vec<_> = wins.iter().filter(|it| it.0 == wins[0].0).map(|it| &it.1).collect();
        // Parts of several best solutions, and a heater from anywhere.
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut pool: Vec<Heater> = best.iter().copied().flatten().copied().collect();
        pool.extend(rng.choice(spots(&puzzle)));
        rng.shuffle(&mut pool);
        let attempt = puzzle.keep_legal(pool);
        let within = |solution: &[Heater]| -> Vec<Heater> {
            attempt.iter().copied().filter(|it| solution.contains(it)).collect()
        };

        let Some(hints) = inch(Hinter::new(&puzzle, &attempt)) else {
            prop_assert!(wins.is_empty());
            return Ok(());
        };
        let solution = &hints.solution.placement;
        prop_assert!(best.contains(&solution));
        prop_assert_eq!(&Placement::from_iter(hints.keep.clone()), &within(solution));
        prop_assert_eq!(Some(hints.keep.len()), best.iter().map(|it| within(it).len()).max());
        for heater in &attempt {
            let told = hints.keep.contains(&(*heater).into()) != hints.good_elsewhere.contains(&(*heater).into());
            prop_assert_eq!(told, best.iter().any(|it| it.contains(heater)));
        }
        prop_assert_eq!(hints.piece.is_none(), hints.keep.len() == solution.len());
        if let Some(heater) = hints.piece.and_then(|it| it.fan()) {
            prop_assert!(solution.contains(&heater) && !attempt.contains(&heater));
            let region = hints.region.unwrap();
            prop_assert!(region.contains(heater.pos) && puzzle.board().size().contains(region.last));
        }
    }

    #[test]
    fn the_cell_map_is_true_at_every_step(puzzle in any_puzzle()) {
        let (wins, spots) = (wins(&puzzle), spots(&puzzle));
        let best_on = |pos| match wins.iter().find(|win| win.1.iter().any(|it| it.pos == pos)) {
            Some((score, _)) => CellBest::Proven(score.ticks),
            None if spots.iter().any(|it| it.pos == pos) => CellBest::Never,
            None => CellBest::NoPiece,
        };
        let expected: Vec<_> = puzzle.board().size().cells().map(best_on).collect();
        let mut map = CellMap::new(&puzzle);
        while map.step(Work(20_000)).is_none() {
            for (shown, &truth) in map.cells().into_iter().zip(&expected) {
                let holds = match (shown, truth) {
                    (CellBest::Unknown, _) => truth != CellBest::NoPiece,
                    (CellBest::SoFar(tick), CellBest::Proven(best)) => best <= tick,
                    _ => shown == truth,
                };
                prop_assert!(holds, "{:?} for {:?}", shown, truth);
            }
        }
        prop_assert_eq!(map.finish(), expected);
    }
}

#[test]
fn a_region_leaves_a_choice() {
    let puzzle = hall(Size::new(7, 7), &[(3, 3)], 20, &[5], 100);
    let region = Hinter::new(&puzzle, &[]).finish().unwrap().region.unwrap();
    let cells = puzzle.board().size().cells();
    assert_eq!(cells.filter(|&pos| region.contains(pos)).count(), 9);
}
