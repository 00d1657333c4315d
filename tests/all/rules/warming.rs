//! Spread, mix and cool, each seen alone in a traced tick.

use proptest::prelude::*;
use warmfront::rules::{Board, Degrees, Edge, Facing, Frame, Heater, Phase, Pos};
use warmfront::sim::{Cell, Simulation, Temperature};

use crate::rooms::{any_room, board, heater, puzzle, seeded};

/// One tick from the given temperatures.
fn tick(board: Board, placement: &[Heater], start: &[Degrees]) -> Frame {
    let size = board.size();
    let mut sim = Simulation::new(&puzzle(board, &[], &[], 9), placement);
    let world = sim.world_mut();
    for (cell, mut held) in world.query::<(&Cell, &mut Temperature)>().iter_mut(world) {
        held.0 = start[size.index(cell.0)];
    }
    sim.step_traced()
}

#[test]
fn different_heaters_add_up_and_warm_each_others_cells() {
    let frame = tick(
        board(&[">.."], &[]),
        &[heater(0, 2, Facing::Left, 3)],
        &[10; 3],
    );
    assert_eq!(frame.after(Phase::Spread), [12, 18, 14]);
}

#[test]
fn a_quarter_of_the_difference_moves_rounded_down() {
    for (warm, moved) in [(0, 0), (3, 0), (4, 1), (7, 1), (8, 2), (1_000_003, 250_000)] {
        for rows in [&[".."][..], &[".", "."]] {
            let mixed = |start| {
                tick(board(rows, &[]), &[], start)
                    .after(Phase::Mix)
                    .to_vec()
            };
            let (first_warm, second_warm) = ([warm, 0], [0, warm]);
            assert_eq!(mixed(&first_warm), [warm - moved, moved]);
            assert_eq!(mixed(&second_warm), [moved, warm - moved]);
        }
    }
}

#[test]
fn every_edge_uses_the_temperatures_from_before_mixing() {
    let frame = tick(board(&["..."; 3], &[]), &[], &[0, 0, 0, 0, 16, 0, 0, 0, 0]);
    assert_eq!(frame.after(Phase::Mix), [0, 4, 0, 4, 0, 4, 0, 4, 0]);
}

#[test]
fn nothing_crosses_a_wall_a_solid_cell_or_the_end_of_a_row() {
    let walled = board(&[".#.", "..."], &[Edge::Below(Pos::new(0, 2))]);
    let start = [0, 0, 40, 0, 0, 0];
    assert_eq!(tick(walled, &[], &start).after(Phase::Mix), start);
}

#[test]
fn the_outer_ring_loses_one_and_corners_no_more() {
    let cooled = |rows: &[&str], start| {
        tick(board(rows, &[]), &[], start)
            .after(Phase::Cool)
            .to_vec()
    };
    assert_eq!(cooled(&["..."; 3], &[3; 9]), [2, 2, 2, 2, 3, 2, 2, 2, 2]);
    assert_eq!(cooled(&["..", ".."], &[0, 1, 2, 3]), [0, 0, 1, 2]);
    let cell = [0, 0, 0, 0, 9, 0, 0, 0, 0];
    assert_eq!(
        cooled(&["###", "#.#", "###"], &cell),
        cell,
        "solid cells do not move the ring"
    );
}

#[test]
fn the_tick_worked_through_in_the_manual() {
    let frame = tick(board(&[">..", "..."], &[]), &[], &[0; 6]);
    assert_eq!(frame.after(Phase::Spread), [0, 5, 4, 0, 0, 4]);
    assert_eq!(frame.after(Phase::Mix), [1, 3, 4, 0, 2, 3]);
    assert_eq!(frame.after(Phase::Cool), [0, 2, 3, 0, 1, 2]);
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn mixing_conserves_heat_and_nothing_falls_below_zero(room in any_room()) {
        let mut sim = Simulation::placed(&room.puzzle, &room.placement);
        while sim.clock().ending.is_none() {
            let frame = sim.step_traced();
            let total = |phase| frame.after(phase).iter().sum::<Degrees>();
            prop_assert_eq!(total(Phase::Mix), total(Phase::Spread));
            prop_assert!(frame.after(Phase::Mix).iter().all(|&degrees| degrees >= 0));
        }
    }
}
