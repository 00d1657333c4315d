//! Hints and the map of best ticks, against the list of all wins.

use proptest::prelude::*;
use warmfront::rules::{Piece, Placement, Size};
use warmfront::solver::{CellBest, CellMap, Hinter, Job, Work};

use super::exhaustive::{any_puzzle, has, inch, spots, wins};
use super::search::hall;
use crate::rooms::seeded;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn hints_keep_as_much_of_the_attempt_as_a_best_solution_can(puzzle in any_puzzle(), seed: u64) {
        let wins = wins(&puzzle);
        let best: Vec<_> = wins.iter().filter(|it| it.0 == wins[0].0).map(|it| &it.1).collect();
        // Parts of several best solutions, and a piece from anywhere.
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut pool: Vec<Piece> = best.iter().flat_map(|it| it.iter()).collect();
        pool.extend(rng.choice(spots(&puzzle)));
        rng.shuffle(&mut pool);
        let attempt = puzzle.legal_part(pool);
        let within = |solution: &Placement| -> Vec<Piece> {
            attempt.iter().filter(|&it| has(solution, it)).collect()
        };

        let Some(hints) = inch(Hinter::new(&puzzle, &attempt)) else {
            prop_assert!(wins.is_empty());
            return Ok(());
        };
        let solution = &hints.solution.pieces;
        prop_assert!(best.contains(&solution));
        prop_assert_eq!(&hints.keep, &within(solution));
        prop_assert_eq!(Some(hints.keep.len()), best.iter().map(|it| within(it).len()).max());
        for piece in attempt.iter() {
            let told = hints.keep.contains(&piece) != hints.good_elsewhere.contains(&piece);
            prop_assert_eq!(told, best.iter().any(|it| has(it, piece)));
        }
        prop_assert_eq!(hints.piece.is_none(), hints.keep.len() == solution.len());
        if let Some(piece) = hints.piece {
            prop_assert!(has(solution, piece) && !has(&attempt, piece));
            let region = hints.region.unwrap();
            let cells = piece.fan().map_or(piece.edge().cells(), |fan| [fan.pos; 2]);
            prop_assert!(cells.into_iter().all(|pos| region.contains(pos)));
            prop_assert!(puzzle.board().size().contains(region.last));
        }
    }

    #[test]
    fn the_map_is_true_at_every_step(puzzle in any_puzzle()) {
        let (wins, spots, size) = (wins(&puzzle), spots(&puzzle), puzzle.board().size());
        let best = |is_there: &dyn Fn(Piece) -> bool| match wins.iter().find(|win| win.1.iter().any(is_there)) {
            Some((score, _)) => CellBest::Proven(score.ticks),
            None if spots.iter().copied().any(is_there) => CellBest::Never,
            None => CellBest::NoPiece,
        };
        let cells = size.cells().map(|pos| best(&|it| it.fan().is_some_and(|fan| fan.pos == pos)));
        let edges = size.edges().map(|edge| best(&|it| it == Piece::Screen(edge)));
        let expected: Vec<_> = cells.chain(edges).collect();
        let read = |map: &CellMap| [map.cells(), size.edges().map(|it| map.edge(it)).collect()].concat();
        let mut map = CellMap::new(&puzzle);
        while map.step(Work(20_000)).is_none() {
            for (shown, &truth) in read(&map).into_iter().zip(&expected) {
                let holds = match (shown, truth) {
                    (CellBest::Unknown, _) => truth != CellBest::NoPiece,
                    (CellBest::SoFar(tick), CellBest::Proven(best)) => best <= tick,
                    _ => shown == truth,
                };
                prop_assert!(holds, "{:?} for {:?}", shown, truth);
            }
        }
        prop_assert_eq!(read(&map), expected);
        let listed = map.edges().into_iter().map(|it| Piece::Screen(it.0));
        let screens = spots.iter().copied().filter(|it| it.fan().is_none());
        prop_assert_eq!(Placement::from_iter(listed).sorted(), Placement::from_iter(screens));
    }
}

#[test]
fn a_region_leaves_a_choice() {
    let puzzle = hall(Size::new(7, 7), &[(3, 3)], 20, &[5], 100);
    let region = Hinter::new(&puzzle, &[]).finish().unwrap().region.unwrap();
    let cells = puzzle.board().size().cells();
    assert_eq!(cells.filter(|&pos| region.contains(pos)).count(), 9);
}
