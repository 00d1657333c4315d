//! Stability, key moves and obvious wins, each against its definition.

use proptest::prelude::*;
use warmfront::rules::{Piece, Puzzle};
use warmfront::solver::{Job, KeyMove, ObviousWin, Stability};

use super::exhaustive::{any_puzzle, has, wins};
use crate::rooms::seeded;

/// Every puzzle with all minimums, all maximums or one thermostat's setting moved `by` so much.
pub fn nudged(puzzle: &Puzzle, by: i32) -> Vec<Puzzle> {
    let with_bands = |(minimums, maximums): (i32, i32)| {
        let mut goals = puzzle.goals().to_vec();
        for band in goals.iter_mut().map(|goal| &mut goal.band) {
            band.min += if band.min > 0 { minimums } else { 0 };
            band.max = band.max.map(|max| (max + maximums).max(0));
        }
        puzzle.clone().with_goals(goals)
    };
    let with_setting = |index: usize| {
        let mut all = puzzle.thermostats().to_vec();
        all[index].setting.at = (all[index].setting.at + by).max(1);
        (puzzle.clone()).with_thermostats(&all.iter().map(|it| (it.digit, it.setting)).collect())
    };
    let settings = (0..puzzle.thermostats().len()).map(with_setting);
    settings.chain([(by, 0), (0, by)].map(with_bands)).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_test_means_what_it_says(puzzle in any_puzzle()) {
        let all = wins(&puzzle);
        let Some((score, solution)) = all.first() else { return Ok(()) };
        let by = |tick| all.iter().filter(move |win| win.0.ticks <= tick).map(|win| &win.1);

        let stable = [-2, -1, 1, 2].into_iter().flat_map(|by| nudged(&puzzle, by)).all(|puzzle| {
            wins(&puzzle).first().map(|win| win.0.ticks) == solution.score(&puzzle).map(|it| it.ticks)
        });
        prop_assert_eq!(Stability::new(&puzzle, solution).finish(), stable);

        let key = solution.iter().find(|&it| by(score.ticks + 1).all(|win| has(win, it)));
        prop_assert_eq!(KeyMove::new(&puzzle, solution, score.ticks).finish(), key);

        let is_at_goal = |piece: Piece| {
            let (pos, facing) = piece.place();
            let front = puzzle.board().size().step(pos, facing);
            puzzle.goals().iter().any(|goal| match piece {
                Piece::Heater(_) => Some(goal.pos) == front && goal.band.min > 0,
                Piece::Cooler(_) => Some(goal.pos) == front && goal.band.max.is_some(),
                _ => Some(goal.pos) == front || goal.pos == pos,
            })
        };
        let obvious: Vec<_> = by(score.ticks).filter(|win| win.iter().all(is_at_goal)).collect();
        match ObviousWin::new(&puzzle, score.ticks).finish() {
            Some(found) => prop_assert!(obvious.contains(&&found)),
            None => prop_assert!(obvious.is_empty()),
        }
    }
}
