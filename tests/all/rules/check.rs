//! How a run ends, and what a win scores.

use warmfront::rules::{Degrees, Edge, Ending, Facing, Outcome, Pos, Score};
use warmfront::sim::Simulation;

use crate::rooms::{board, heater, puzzle};

/// The end of a run in which the sealed goals `A` and `B` both gain 4 a tick.
fn ending(bands: [(Degrees, Option<Degrees>); 2], deadline: u32) -> (Outcome, u32) {
    let walls = [0, 1, 2].map(|col| Edge::RightOf(Pos::new(0, col)));
    let puzzle = puzzle(board(&[">AB<"], &walls), &bands, &[], deadline);
    let ending = puzzle.replay(&[]);
    assert_eq!(Simulation::new(&puzzle, &[]).run_to(99), Some(ending));
    (ending.outcome, ending.tick)
}

#[test]
fn a_win_needs_every_goal_at_its_minimum() {
    assert_eq!(ending([(4, None), (12, None)], 9), (Outcome::Won, 3));
    assert_eq!(ending([(13, None), (4, None)], 9), (Outcome::Won, 4));
}

#[test]
fn a_goal_may_touch_its_maximum_but_overheating_comes_before_winning() {
    assert_eq!(ending([(12, None), (0, Some(12))], 9), (Outcome::Won, 3));
    let passed = [(12, None), (0, Some(11))];
    assert_eq!(ending(passed, 9), (Outcome::Overheated, 3));
    assert_eq!(ending(passed, 3), (Outcome::Overheated, 3));
}

#[test]
fn the_deadline_is_the_last_tick_that_can_win() {
    assert_eq!(ending([(12, None); 2], 3), (Outcome::Won, 3));
    assert_eq!(ending([(12, None); 2], 2), (Outcome::TimedOut, 2));
}

#[test]
fn a_maximum_counts_only_once_the_tick_is_over() {
    // Spread takes the goal to 5, mixing to 4 and the ring to 3.
    let puzzle = puzzle(board(&[">A"], &[]), &[(3, Some(3))], &[], 9);
    let (outcome, tick) = (Outcome::Won, 1);
    assert_eq!(puzzle.replay(&[]), Ending { outcome, tick });
}

#[test]
fn only_a_legal_win_scores_and_ticks_count_before_heaters() {
    let puzzle = puzzle(board(&[".A", ".."], &[]), &[(1, None)], &[5], 9);
    let score = |ticks, heaters| Score { ticks, heaters };
    let aimed = |power| [heater(0, 0, Facing::Right, power)];
    assert_eq!(puzzle.score(&aimed(5)), Some(score(1, 1)));
    assert_eq!(puzzle.score(&aimed(9)), None);
    assert_eq!(puzzle.score(&[]), None);
    assert!(score(3, 4) < score(4, 1) && score(4, 1) < score(4, 2));
}
