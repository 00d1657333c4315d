//! What the solver proves about every level.

use warmfront::campaign::Entry;
use warmfront::rules::{Facing, Placement, Puzzle, Score};
use warmfront::solver::{Census, Job, KeyMove, ObviousWin, Stability, solve};

use super::{after_first_chapter, all_levels, assert_each};

fn solved(entry: &Entry) -> (&Puzzle, Placement, Score) {
    let level = &entry.level;
    let Some((solution, par)) = level.par_placement().zip(level.par()) else {
        panic!("{} has no winning solution", entry.id);
    };
    (level.puzzle(), solution, par)
}

#[test]
fn every_stored_solution_is_proven_best() {
    assert_each(all_levels(), |entry| {
        let (puzzle, _, par) = solved(entry);
        solve(puzzle).solution().map(|best| best.score) == Some(par)
    });
}

#[test]
fn every_level_is_stable() {
    assert_each(all_levels(), |entry| {
        let (puzzle, solution, _) = solved(entry);
        Stability::new(puzzle, solution).finish()
    });
}

#[test]
fn every_level_has_a_key_move() {
    assert_each(all_levels(), |entry| {
        let (puzzle, solution, par) = solved(entry);
        KeyMove::new(puzzle, solution, par.ticks).finish().is_some()
    });
}

#[test]
fn every_decoy_is_legal_and_loses_or_is_two_ticks_behind() {
    assert_each(all_levels(), |entry| {
        let (puzzle, _, par) = solved(entry);
        entry.level.draft().stored_decoy().is_some_and(|decoy| {
            let too_good = |score: Score| score.ticks < par.ticks + 2;
            puzzle.check_pieces(&decoy).is_ok() && !decoy.score(puzzle).is_some_and(too_good)
        })
    });
}

#[test]
fn no_level_is_won_as_fast_with_no_piece() {
    assert_each(all_levels(), |entry| {
        let (puzzle, _, par) = solved(entry);
        puzzle.score(&[]).is_none_or(|idle| idle.ticks > par.ticks)
    });
}

#[test]
fn standing_in_front_of_the_goals_never_reaches_par() {
    assert_each(after_first_chapter(), |entry| {
        let (puzzle, _, par) = solved(entry);
        ObviousWin::new(puzzle, par.ticks).finish().is_none()
    });
}

/// `solution` with each of its pieces moved in turn to each place, legal or not.
fn one_move_from(puzzle: &Puzzle, solution: &Placement) -> impl Iterator<Item = Placement> {
    solution.iter().flat_map(move |moved| {
        let rest = solution.iter().filter(move |&piece| piece != moved);
        let places = (puzzle.board().tiles())
            .flat_map(move |(pos, _)| Facing::ALL.map(|facing| moved.kind().at(pos, facing)));
        places.map(move |piece| rest.clone().chain([piece]).collect())
    })
}

#[test]
fn a_player_can_win_without_reaching_par() {
    assert_each(after_first_chapter(), |entry| {
        let (puzzle, solution, par) = solved(entry);
        let is_later = |tick| tick > par.ticks;
        // Running every placement is slow, and seldom needed.
        let mut near = one_move_from(puzzle, &solution).filter_map(|it| it.score(puzzle));
        near.any(|score| is_later(score.ticks))
            || (Census::exact(puzzle).finish().wins.into_keys()).any(is_later)
    });
}
