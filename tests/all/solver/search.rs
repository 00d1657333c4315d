//! The pruned search against the plain one.

use proptest::prelude::*;
use warmfront::rules::{
    Board, Border, Digit, Edge, Effect, Facing, Letter, Placement, Pos, Puzzle, Score, Setting,
    Size, Tile,
};
use warmfront::solver::{
    CellBest, CellMap, Census, Job, KeyMove, Rule, Search, Verdict, Work, solve,
};

use super::bounds::just_won;
use super::exhaustive::{any_puzzle, backwards, heater_puzzle, inch, wins};
use super::mixed::mixed_puzzle;
use crate::rooms::{board, heater, puzzle, seeded};

/// Returns the best score, once the solver has agreed with it.
fn assert_solved(puzzle: &Puzzle) -> Option<Score> {
    let expected = wins(puzzle).first().map(|(score, _)| *score);
    let found = solve(puzzle).solution();
    assert_eq!(found.as_ref().map(|it| it.score), expected);
    assert_eq!(found.and_then(|it| it.pieces.score(puzzle)), expected);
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
    #![proptest_config(seeded(600))]

    #[test]
    fn it_finds_what_exhaustive_search_finds(puzzle in any_puzzle()) {
        assert_solved(&puzzle);
    }

    #[test]
    fn the_top_placements_are_the_first_that_exhaustive_search_finds(puzzle in any_puzzle(), count in 1..60_usize) {
        let (all, mut search) = (wins(&puzzle), Search::top(&puzzle, count.try_into().unwrap(), 0));
        while search.step(Work::SLICE).is_none() {}
        let listed = Vec::from_iter(search.wins().map(|it| (it.score, it.pieces.clone())));
        let scores = |wins: &[(Score, Placement)]| Vec::from_iter(wins.iter().take(count).map(|it| it.0));
        prop_assert!(listed.len() <= count && listed.is_sorted_by(|a, b| a < b));
        prop_assert_eq!(scores(&listed), scores(&all));
        prop_assert!(listed.iter().all(|win| all.contains(win)));
    }
}

/// These have many heaters and many goals, so the search is deep and blends the goals. Each is
/// known to be won, and only just, so any branch that is wrongly cut may be the only win.
#[test]
fn it_finds_a_planted_win_among_too_many_placements_to_try() {
    let planted = (0..).map(|seed| just_won(Size::new(5, 6), 3 * seed));
    let is_deep = |(_, placement, tick): &(Puzzle, Placement, u32)| {
        (4..=5).contains(&placement.len()) && *tick < 8
    };
    for (puzzle, _, tick) in planted.filter(is_deep).take(40) {
        let best = solve(&puzzle).solution().expect("the planted win");
        assert!(best.score.ticks <= tick);
        assert_eq!(best.pieces.score(&puzzle), Some(best.score));
    }
}

/// With a few sockets every placement can be counted, and the top of the list must hold them all.
#[test]
fn no_win_is_lost_with_many_heaters_and_many_goals() {
    for seed in 0..12 {
        let (size, mut rng) = (Size::new(8, 8), fastrand::Rng::with_seed(seed));
        let (mut board, mut cells) = (Board::new(size), Vec::from_iter(size.cells()));
        rng.shuffle(&mut cells);
        (size.edges()).for_each(|edge| board.set_wall(edge, rng.u8(..24) < seed as u8 % 4 * 2));
        let tiles = [[Tile::Goal(Letter::A); 7], [Tile::Socket; 7]].concat();
        (cells.into_iter().zip(tiles)).for_each(|(pos, tile)| board.set_tile(pos, tile));
        let room = puzzle(
            board,
            &[(18, (seed % 2 == 0).then_some(60))],
            &[6, 5, 5, 5, 3],
            24,
        );
        let counted = Census::exact(&room).finish().wins;
        let mut search = Search::top(&room, 300.try_into().unwrap(), 0);
        while search.step(Work::SLICE).is_none() {}
        let ticks = counted
            .iter()
            .flat_map(|(&tick, &wins)| (0..wins).map(move |_| tick));
        let listed = search.wins().map(|it| it.score.ticks);
        assert_eq!(
            Vec::from_iter(listed),
            Vec::from_iter(ticks.take(300)),
            "seed {seed}"
        );
    }
}

/// These are too large for the plain search, and large enough to be shared among workers and to
/// take many rounds. The census prunes nothing.
#[test]
fn it_agrees_with_the_census_on_larger_puzzles() {
    let mut solvable = 0;
    for seed in 0..16 {
        let room = heater_puzzle(Size::new(5, 6), seed);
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
    let puzzles = (0..12).map(|seed| heater_puzzle(Size::new(20, 64), seed));
    let solvable = puzzles.filter_map(|puzzle| assert_solved(&puzzle)).count();
    assert!(solvable >= 3, "only {solvable} had anything to find");
}

/// The property above says little unless each sort of piece often decides the answer.
#[test]
fn the_mixed_rooms_are_often_won_and_by_every_sort_of_piece() {
    let mut counts = [0; 6];
    for puzzle in (0..300).map(|seed| mixed_puzzle(Size::new(4, 5), seed)) {
        let best = solve(&puzzle).solution().map(|it| it.pieces);
        let uses = |test: fn(&Placement) -> bool| best.as_ref().is_some_and(test);
        let placed = uses(|it| !it.is_empty());
        let facts = [
            best.is_none(),
            uses(|it| !it.screens().is_empty() && !it.heaters().is_empty()),
            uses(|it| !it.coolers().is_empty()),
            placed && puzzle.board().doors().next().is_some(),
            placed
                && puzzle
                    .thermostats()
                    .iter()
                    .any(|it| it.setting.does == Effect::Cut),
            placed && puzzle.hold() > 1,
        ];
        (counts.iter_mut().zip(facts)).for_each(|(count, fact)| *count += usize::from(fact));
    }
    assert!(counts.iter().all(|&count| count >= 8), "{counts:?}");
}

/// Screens, two heaters or more, and maximums with floors to find them: each choice of screens has a whole table.
#[test]
fn the_tables_among_screens_lose_no_win() {
    let is_tabled = |it: &Puzzle| {
        let has_maximum = it.goals().iter().any(|goal| goal.band.max.is_some());
        it.screens() > 0 && it.stock().len() > 1 && has_maximum && Rule::Floor.holds_in(it)
    };
    let rooms = (0..).map(|seed| mixed_puzzle(Size::new(4, 5), seed));
    for room in rooms.filter(is_tabled).take(60) {
        // The map asks for the best win with each screen in turn, and has no climber to find it first.
        let (all, mut map) = (wins(&room), CellMap::new(&room));
        while map.step(Work::SLICE).is_none() {}
        for (edge, known) in map.edges() {
            let best = all.iter().find(|win| win.1.screens().contains(&edge));
            assert_eq!(
                known,
                best.map_or(CellBest::Never, |it| CellBest::Proven(it.0.ticks))
            );
        }
        assert_solved(&room);
    }
}

/// The screen keeps in heat that the open room's tables count as lost, so those would rule out
/// the best win. The test of the key move has no climber to stumble on it.
#[test]
fn a_screen_raises_what_a_heater_can_supply() {
    let rows = [
        "###......",
        "#o#......",
        "#A.......",
        "#o#......",
        "###......",
    ];
    let mut room = board(&rows, &[]);
    room.set_border(Edge::RightOf(Pos::new(2, 1)), Some(Border::Rail));
    let room = puzzle(room, &[(400, None)], &[5, 5], 150).with_screens(1);
    let (par, best) = wins(&room).remove(0);
    assert_eq!((best.heaters().len(), best.screens().len()), (2, 1));
    assert_eq!(assert_solved(&room), Some(par));
    let unused = [heater(4, 6, Facing::Up, 5)];
    assert_eq!(KeyMove::new(&room, &unused, par.ticks).finish(), None);
}

/// With no rails or sockets, the choices of screens are shared among workers over several rounds.
#[test]
fn it_agrees_with_the_census_on_open_floors_with_screens() {
    for seed in 0..6 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let size = Size::new(4, 4);
        let cells = rng.choose_multiple(size.cells(), 3);
        let mut board = Board::new(size);
        (cells.into_iter().zip(Letter::all()))
            .for_each(|(pos, it)| board.set_tile(pos, Tile::Goal(it)));
        let bands = [
            (24, Some(28)),
            (rng.i32(10..30), None),
            (0, Some(rng.i32(2..9))),
        ];
        let room = puzzle(board, &bands, &[5, 4], 24).with_screens(2);
        let room = room.with_hold(rng.u32(1..3));
        let fastest = Census::exact(&room).finish().wins.into_keys().next();
        let verdict = solve(&room);
        assert_eq!(backwards(Search::new(&room)), verdict);
        assert_eq!(inch(Search::new(&room)), verdict);
        let replayed = verdict
            .solution()
            .map(|it| it.pieces.score(&room).unwrap().ticks);
        assert_eq!(replayed, fastest, "seed {seed}");
    }
}

#[test]
fn cropping_keeps_what_screens_doors_and_thermostats_do() {
    let puzzles = (0..16).map(|seed| mixed_puzzle(Size::new(17, 64), seed));
    let solvable = puzzles.filter_map(|puzzle| assert_solved(&puzzle)).count();
    assert!(solvable >= 8, "only {solvable} had anything to find");
}

/// The goal is sealed off from the thermostat, and far from it, and yet their heaters are cut together.
#[test]
fn a_far_thermostat_still_cuts() {
    let mut rows = vec!["#".repeat(64); 17];
    rows[1].replace_range(1..4, "oA#");
    rows[15].replace_range(60..62, ">1");
    let room = board(&Vec::from_iter(rows.iter().map(String::as_str)), &[]);
    let (at, does, latch) = (12, Effect::Cut, true);
    let settings = [(Digit::ONE, Setting { at, does, latch })].into();
    let room = puzzle(room, &[(30, None)], &[5], 14);
    assert!(assert_solved(&room).is_some());
    assert_eq!(assert_solved(&room.with_thermostats(&settings)), None);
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
