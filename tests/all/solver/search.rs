//! The pruned search against the plain one.

use proptest::prelude::*;
use warmfront::rules::{Board, Edge, Letter, Pos, Puzzle, Score, Size, Tile};
use warmfront::solver::{Census, Job, Search, Verdict, Work, solve};

use super::exhaustive::{any_puzzle, backwards, inch, random_puzzle, wins};
use crate::rooms::{board, puzzle, seeded};

/// Returns the best score, once the solver has agreed with it.
fn assert_solved(puzzle: &Puzzle) -> Option<Score> {
    let expected = wins(puzzle).first().map(|(score, _)| *score);
    let found = solve(puzzle).solution();
    assert_eq!(found.as_ref().map(|it| it.score), expected);
    assert_eq!(found.and_then(|it| puzzle.score(&it.placement)), expected);
    expected
}

/// An open room with these goals, all of one letter.
pub fn hall(size: Size, goals: &[(u16, u16)], min: i32, stock: &[u8], deadline: u32) -> Puzzle {
    let mut board = Board::new(size);
    for &(row, col) in goals {
        board.set_tile(Pos::new(row, col), Tile::Goal(Letter::A));
    }
    puzzle(board, &[(min, None)], stock, deadline)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_finds_what_exhaustive_search_finds(puzzle in any_puzzle()) {
        assert_solved(&puzzle);
    }
}

/// These are too large for the plain search, and large enough to be shared among workers and to
/// take many rounds. The census prunes nothing.
#[test]
fn it_agrees_with_the_census_on_larger_puzzles() {
    let mut solvable = 0;
    for seed in 0..16 {
        let room = random_puzzle(Size::new(5, 6), seed);
        let mut board = room.board().clone();
        for (pos, _) in room.board().tiles().filter(|it| it.1 == Tile::Socket) {
            board.set_tile(pos, Tile::Floor);
        }
        let bands = [(30, Some(36)), (22, None), (0, Some(25))];
        let best_with = |heaters: usize| {
            let puzzle = puzzle(board.clone(), &bands, &[4; 3][..heaters], 40);
            let ticks = *Census::exact(&puzzle).finish().wins.keys().next()?;
            Some(Score { ticks, heaters })
        };
        let expected = (0..=3).filter_map(best_with).min();
        let found = solve(&puzzle(board, &bands, &[4; 3], 40)).solution();
        assert_eq!(found.map(|it| it.score), expected, "seed {seed}");
        solvable += usize::from(expected.is_some());
    }
    assert!(solvable >= 4, "only {solvable} had anything to find");
}

#[test]
fn a_large_board_is_cropped_without_changing_the_answer() {
    let puzzles = (0..12).map(|seed| random_puzzle(Size::new(20, 64), seed));
    let solvable = puzzles.filter_map(|puzzle| assert_solved(&puzzle)).count();
    assert!(solvable >= 3, "only {solvable} had anything to find");
}

#[test]
fn a_heater_stays_in_the_box_when_it_would_not_help() {
    let score = assert_solved(&hall(Size::new(3, 3), &[(1, 1)], 1, &[5, 5, 5], 10));
    assert_eq!(score.map(|it| (it.ticks, it.heaters)), Some((1, 1)));
}

#[test]
fn fixed_heaters_may_be_enough() {
    let puzzle = puzzle(board(&[">A.", "..."], &[]), &[(1, None)], &[5], 10);
    assert_eq!(assert_solved(&puzzle).map(|it| it.heaters), Some(0));
}

#[test]
fn drafts_that_are_not_levels_get_a_verdict_too() {
    let open = || board(&[".A.", "..."], &[]);
    let sealed = [Edge::RightOf(Pos::new(0, 0)), Edge::Below(Pos::new(0, 0))];
    for (puzzle, solvable) in [
        (puzzle(board(&["..", ".."], &[]), &[], &[5], 10), false),
        (puzzle(board(&["A"], &[]), &[(1, None)], &[5], 10), false),
        (
            puzzle(board(&["A.", ".."], &sealed), &[(1, None)], &[5], 99),
            false,
        ),
        (puzzle(open(), &[(9, Some(3))], &[5], 10), false),
        (puzzle(open(), &[(5, None)], &[], 10), false),
        (puzzle(open(), &[(0, None)], &[5], 10), true),
        (puzzle(open(), &[(1, None)], &[5], 0), true),
    ] {
        assert_eq!(assert_solved(&puzzle).is_some(), solvable, "{puzzle:?}");
    }
}

#[test]
fn a_late_win_is_found_in_wide_lanes() {
    let room = board(&["#####", "#.A.#", "#####"], &[]);
    let score = assert_solved(&puzzle(room, &[(40_000, None)], &[9, 8], 10_000));
    assert!(score.is_some_and(|it| it.ticks > 1000));
}

#[test]
fn the_placement_does_not_depend_on_slices_or_threads() {
    // Symmetry makes many ties, and the search is long enough to be shared out.
    let goals = [(1, 1), (1, 5), (5, 1), (5, 5)];
    let puzzle = hall(Size::new(7, 7), &goals, 20, &[5, 5, 5], 100);
    let verdict = solve(&puzzle);
    assert!(matches!(verdict, Verdict::Optimal(_)));
    assert_eq!(inch(Search::new(&puzzle)), verdict);
    assert_eq!(backwards(Search::new(&puzzle)), verdict);
}

#[test]
fn what_it_shows_on_the_way_is_true() {
    let puzzle = hall(
        Size::new(7, 7),
        &[(1, 1), (5, 2), (3, 6)],
        25,
        &[5, 4, 3],
        100,
    );
    let par = solve(&puzzle).solution().unwrap().score;
    let (mut search, mut shown) = (Search::new(&puzzle), Vec::new());
    while search.step(Work(1)).is_none() {
        assert!(search.progress().no_win_by < par.ticks);
        shown.extend(search.best().cloned());
    }
    shown.dedup();
    assert!(!shown.is_empty() && shown.is_sorted_by(|a, b| a.score > b.score));
    for win in shown {
        assert_eq!(puzzle.score(&win.placement), Some(win.score));
    }
    assert_eq!(search.progress().no_win_by, par.ticks - 1);
    assert_eq!(search.step(Work(1)), Some(solve(&puzzle)));
}

#[test]
fn a_short_puzzle_on_the_largest_board_is_proven() {
    let vast = hall(Size::new(256, 256), &[(100, 100)], 12, &[5], 10_000);
    let small = hall(Size::new(25, 25), &[(12, 12)], 12, &[5], 8);
    let score = solve(&vast).solution().map(|it| it.score);
    assert!(score.is_some());
    assert_eq!(score, assert_solved(&small));
}

#[test]
fn far_flung_goals_each_get_a_heater_early() {
    let goals: Vec<_> = (0..16).map(|n| (n / 4 * 20 + 2, n % 4 * 20 + 2)).collect();
    let mut search = Search::new(&hall(Size::new(64, 64), &goals, 40, &[5; 16], 10_000));
    let first_win = (0..1000).find_map(|_| {
        search.step(Work::SLICE);
        search.best().map(|best| best.score.ticks)
    });
    assert!(first_win.is_some_and(|tick| tick < 200), "{first_win:?}");
}

#[test]
fn a_hopeless_search_soon_has_a_win_to_show() {
    let goals: Vec<_> = (0..16).map(|n| (n / 4 * 5 + 2, n % 4 * 5 + 2)).collect();
    let puzzle = hall(Size::new(20, 20), &goals, 60, &[5; 16], 100);
    let mut search = Search::new(&puzzle);
    assert_eq!(search.step(Work(30_000_000)), None);
    let best = search.best().expect("a win");
    assert_eq!(puzzle.score(&best.placement), Some(best.score));
}
