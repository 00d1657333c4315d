//! Where heaters may stand.

use warmfront::rules::Facing::{Down, Left, Right, Up};
use warmfront::rules::{Edge, Pos, Power, Puzzle, Refusal};

use crate::rooms::{board, heater, puzzle};

fn room(last_row: &str) -> Puzzle {
    let board = board(&["..#x", ".A.<", last_row], &[Edge::Below(Pos::new(0, 0))]);
    puzzle(board, &[(1, None)], &[5, 5, 3], 9)
}

#[test]
fn every_refusal_names_its_own_cause() {
    let placed = [heater(1, 2, Left, 3)];
    let power = |value| Power::new(value).unwrap();
    for (heater, refusal) in [
        (heater(3, 0, Up, 5), Refusal::OffBoard),
        (heater(0, 2, Down, 5), Refusal::Solid),
        (heater(1, 1, Up, 5), Refusal::OnGoal),
        (heater(0, 3, Down, 5), Refusal::Reserved),
        (heater(1, 3, Down, 5), Refusal::Fixed),
        (heater(1, 2, Down, 5), Refusal::Occupied),
        (heater(0, 0, Down, 5), Refusal::FacesWall),
        (heater(1, 0, Up, 5), Refusal::FacesWall),
        (heater(0, 1, Right, 5), Refusal::FacesSolid),
        (heater(0, 0, Left, 5), Refusal::FacesEdge),
        (heater(2, 3, Down, 5), Refusal::FacesEdge),
        (heater(2, 0, Up, 4), Refusal::NoSuchPower(power(4))),
        (heater(2, 0, Up, 3), Refusal::NoneLeft(power(3))),
    ] {
        let verdict = room("....").check_heater(&placed, heater);
        assert_eq!(verdict, Err(refusal), "{heater}");
    }
}

#[test]
fn any_number_may_be_placed_and_may_face_a_goal_or_a_heater() {
    let all = [
        heater(1, 2, Left, 3),
        heater(2, 2, Up, 5),
        heater(2, 3, Up, 5),
    ];
    for count in 0..=all.len() {
        assert_eq!(room("....").check_placement(&all[..count]), Ok(()));
    }
}

#[test]
fn one_socket_closes_all_plain_floor() {
    let verdict = |col| room("o...").check_placement(&[heater(2, col, Up, 5)]);
    assert_eq!(verdict(0), Ok(()));
    assert_eq!(verdict(1), Err((0, Refusal::NotSocket)));
}

#[test]
fn the_first_heater_at_fault_is_named_and_the_rest_can_be_kept() {
    let row = [0, 0, 1, 2].map(|col| heater(2, col, Up, 5));
    let room = room("....");
    assert_eq!(room.check_placement(&row), Err((1, Refusal::Occupied)));
    assert_eq!(room.keep_legal(row), [row[0], row[2]]);
    assert_eq!(room.left(&row[..1], Power::CLASSIC), 1);
}
