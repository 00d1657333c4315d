//! Stability, key moves and obvious wins, each against its definition.

use proptest::prelude::*;
use warmfront::rules::{Heater, Puzzle};
use warmfront::solver::{Job, KeyMove, ObviousWin, Stability};

use super::exhaustive::{any_puzzle, wins};
use crate::rooms::seeded;

fn nudged(puzzle: &Puzzle, minimums: i32, maximums: i32) -> Puzzle {
    let mut goals = puzzle.goals().to_vec();
    for band in goals.iter_mut().map(|goal| &mut goal.band) {
        band.min += if band.min > 0 { minimums } else { 0 };
        band.max = band.max.map(|max| max + maximums);
    }
    let (board, stock) = (puzzle.board().clone(), puzzle.stock().to_vec());
    Puzzle::new(board, goals, stock, puzzle.deadline())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_test_means_what_it_says(puzzle in any_puzzle()) {
        let all = wins(&puzzle);
        let Some((score, solution)) = all.first() else { return Ok(()) };
        let by = |tick| all.iter().filter(move |win| win.0.ticks <= tick).map(|win| &win.1);

        let mut nudges = [-2, -1, 1, 2].into_iter().flat_map(|it| [(it, 0), (0, it)]);
        let stable = nudges.all(|(minimums, maximums)| {
            let puzzle = nudged(&puzzle, minimums, maximums);
            wins(&puzzle).first().map(|win| win.0.ticks) == puzzle.score(solution).map(|it| it.ticks)
        });
        prop_assert_eq!(Stability::new(&puzzle, solution).finish(), stable);

        let key = solution.iter().copied().find(|it| by(score.ticks + 1).all(|win| win.contains(it)));
        prop_assert_eq!(KeyMove::new(&puzzle, solution, score.ticks).finish(), key.map(Into::into));

        let faces_goal = |heater: &Heater| {
            let front = puzzle.board().size().step(heater.pos, heater.facing);
            puzzle.goals().iter().any(|goal| Some(goal.pos) == front && goal.band.min > 0)
        };
        let obvious: Vec<_> = by(score.ticks).filter(|win| win.iter().all(faces_goal)).collect();
        match ObviousWin::new(&puzzle, score.ticks).finish() {
            Some(found) => prop_assert!(obvious.contains(&&found.heaters())),
            None => prop_assert!(obvious.is_empty()),
        }
    }
}
