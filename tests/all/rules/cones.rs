//! Where one heater's wind goes, and which walls stop it.

use proptest::prelude::*;
use warmfront::rules::{Board, Edge, Facing, Heater, Openings, Pos, Size};

use crate::rooms::{any_room, board, heater, seeded};

const fn right_of(row: u16, col: u16) -> Edge {
    Edge::RightOf(Pos::new(row, col))
}

const fn below(row: u16, col: u16) -> Edge {
    Edge::Below(Pos::new(row, col))
}

/// The gains as rows of digits, with a dot for none.
fn drawn(board: &Board, heater: Heater) -> Vec<String> {
    let size = board.size();
    let mut gains = vec![0; size.area()];
    for gust in heater.cone(&board.openings()) {
        gains[size.index(gust.pos)] += gust.gain;
    }
    let row = |gains: &[i32]| gains.iter().map(i32::to_string).collect::<String>();
    let rows = gains.chunks(size.cols.into()).map(row);
    rows.map(|row| row.replace('0', ".")).collect()
}

/// A heater of power 2 facing right from the middle of the first column.
fn small_cone(rows: [&str; 3], walls: &[Edge]) -> Vec<String> {
    drawn(&board(&rows, walls), heater(1, 0, Facing::Right, 2))
}

#[test]
fn the_classic_cone_widens_and_weakens_by_one_a_step() {
    let mut board = Board::new(Size::new(9, 6));
    let classic = heater(4, 0, Facing::Right, 5);
    let mut expected = [
        ".....1", "....21", "...321", "..4321", ".54321", "..4321", "...321", "....21", ".....1",
    ];
    assert_eq!(drawn(&board, classic), expected);

    board.set_wall(right_of(4, 3), true);
    expected[4] = ".543.1";
    assert_eq!(drawn(&board, classic), expected);
    assert_eq!(classic.cutting_walls(&board.openings()), [right_of(4, 3)]);
}

#[test]
fn a_cone_is_as_long_as_its_power() {
    let openings = Board::new(Size::new(21, 21)).openings();
    for (power, facing) in (1..=9).zip(Facing::ALL.into_iter().cycle()) {
        let cone = heater(10, 10, facing, power).cone(&openings);
        assert_eq!(cone.len(), usize::from(power * power));
        assert_eq!(cone[0].gain, i32::from(power));
        assert_eq!(cone.last().unwrap().gain, 1);
    }
}

#[test]
fn a_diagonal_step_goes_sideways_first_and_then_forward() {
    let cut_by = |wall| small_cone(["..."; 3], &[wall]);
    assert_eq!(cut_by(below(0, 1)), ["...", ".21", "..1"]);
    assert_eq!(cut_by(right_of(0, 1)), ["...", ".21", "..1"]);
    assert_eq!(cut_by(right_of(1, 1)), ["..1", ".2.", "..1"]);
    assert_eq!(cut_by(below(0, 2)), ["..1", ".21", "..1"]);
}

#[test]
fn the_cones_drawn_in_the_manual() {
    let cut_by = |wall| {
        drawn(
            &board(&["...."; 5], &[wall]),
            heater(2, 0, Facing::Right, 3),
        )
    };
    let ahead = ["...1", "..21", ".3.1", "..21", "...1"];
    let beside = ["....", "...1", ".321", "..21", "...1"];
    assert_eq!(cut_by(right_of(2, 1)), ahead);
    assert_eq!(cut_by(below(1, 1)), beside);
}

#[test]
fn solid_cells_stop_wind_and_heaters_do_not() {
    assert_eq!(
        small_cone([".#.", "..#", "..."], &[]),
        ["...", ".2.", "..1"]
    );
    assert_eq!(
        small_cone([".v.", ".<<", "..."], &[]),
        ["..1", ".21", "..1"]
    );
}

#[test]
fn a_classic_heater_blows_through_the_wall_it_faces_but_not_off_the_board() {
    let through = small_cone(["..."; 3], &[right_of(1, 0)]);
    assert_eq!(through, ["..1", ".21", "..1"]);
    assert_eq!(small_cone(["...", ".#.", "..."], &[]), ["..."; 3]);
    let openings = Board::new(Size::new(2, 2)).openings();
    assert_eq!(heater(0, 0, Facing::Up, 5).cone(&openings), []);
    assert_eq!(heater(2, 0, Facing::Up, 5).cone(&openings), []);
}

#[test]
fn only_walls_that_cost_the_cone_a_cell_cut_it() {
    let cutting = |rows: [&str; 5], walls: &[Edge]| {
        heater(2, 0, Facing::Right, 3).cutting_walls(&board(&rows, walls).openings())
    };
    let open = ["....."; 5];
    assert_eq!(cutting(open, &[]), []);
    assert_eq!(cutting(open, &[below(1, 1)]), [below(1, 1)]);
    assert_eq!(cutting(open, &[below(1, 2)]), [], "wind passes both sides");
    assert_eq!(cutting(open, &[right_of(2, 3)]), [], "wind ends before it");
    assert_eq!(cutting(open, &[right_of(2, 0)]), [], "wind starts past it");
    let pillar = [".....", ".....", "...#.", ".....", "....."];
    assert_eq!(cutting(pillar, &[]), [right_of(2, 2)]);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_cone_has_cutting_walls_exactly_when_walls_shrink_it(room in any_room()) {
        let openings = room.puzzle.openings();
        let bare = Openings::new(openings.size(), [], []);
        for heater in room.placement.heaters() {
            let (cone, walls) = (heater.cone(openings), heater.cutting_walls(openings));
            let shrunk = !cone.is_empty() && cone.len() < heater.cone(&bare).len();
            prop_assert_eq!(!walls.is_empty(), shrunk);
            prop_assert!(walls.iter().all(|&wall| !openings.is_open(wall)));
        }
    }

    #[test]
    fn every_gust_comes_from_a_stronger_one_a_step_behind(room in any_room()) {
        for heater in room.placement.heaters() {
            let cone = heater.cone(room.puzzle.openings());
            for gust in cone.iter().skip(1) {
                let source = cone.iter().find(|source| source.pos == gust.from).unwrap();
                prop_assert_eq!(source.gain, gust.gain + 1);
                prop_assert!(source.pos.row.abs_diff(gust.pos.row) <= 1);
                prop_assert!(source.pos.col.abs_diff(gust.pos.col) <= 1);
            }
        }
    }
}
