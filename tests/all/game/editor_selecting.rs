//! Selecting in the editor: moving, copying, filling, mirroring and turning.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use warmfront::game::{Input, Robot};
use warmfront::level::{Draft, share};
use warmfront::rules::{Edge, Facing, Letter, Pos, Size, Tile};

use super::editor::{blank, editing};
use super::playing::{assert_says, at, heater, open, pantry_level};

const A: Tile = Tile::Goal(Letter::A);

fn original() -> Draft {
    pantry_level().draft().clone()
}

fn selecting() -> Robot {
    let mut robot = editing(original());
    robot.click("Select");
    robot
}

fn drag(robot: &mut Robot, cells: &[Pos]) {
    let points = Vec::from_iter(cells.iter().map(|&pos| robot.cell(pos)));
    robot.drag(MouseButton::Left, &points);
}

fn tile(robot: &Robot, row: u64, col: u64) -> Tile {
    robot.draft().board.tile(at(row, col))
}

#[test]
fn a_drag_moves_walls_and_the_solution_and_costs_nothing_on_the_way() {
    let mut robot = selecting();
    drag(&mut robot, &[at(4, 3), at(4, 4)]);
    drag(&mut robot, &[at(4, 3), at(2, 4)]);
    assert_says(&robot, "Here it costs 1 goal cell");
    drag(&mut robot, &[at(2, 4), at(2, 1), at(3, 1)]);
    assert!(!robot.text().contains("it costs"));
    let moved = robot.draft();
    assert_eq!([tile(&robot, 3, 2), tile(&robot, 4, 4)], [A, Tile::Floor]);
    assert_eq!(tile(&robot, 2, 5), original().board.tile(at(2, 5)));
    assert!(moved.board.has_wall(Edge::Below(at(2, 1))));
    assert!(!moved.board.has_wall(Edge::Below(at(3, 3))));
    assert_eq!(moved.solution.unwrap()[1], heater(3, 1, Facing::Right, 3));

    robot.keys("Z Z");
    assert_eq!(robot.draft(), original());
    assert_says(&robot, "FROM 4, 3 TO 4, 4");
}

#[test]
fn the_keys_alone_select_move_turn_fill_and_delete() {
    let mut robot = blank();
    robot.keys("↓ 3 Enter 5 S Shift+→ Shift+→ Enter ↑ ↑ ↑ Enter");
    assert_eq!(tile(&robot, 1, 4), Tile::Fixed(Facing::Right));
    robot.keys("Z");
    assert_eq!(tile(&robot, 3, 4), Tile::Fixed(Facing::Right));
    let before = robot.draft();
    robot.keys("R");
    assert_eq!(tile(&robot, 2, 5), Tile::Fixed(Facing::Down));
    robot.keys("R R R");
    assert_eq!(robot.draft(), before);
    robot.keys("H");
    assert_eq!(tile(&robot, 3, 6), Tile::Fixed(Facing::Left));
    robot.keys("Shift+F");
    assert_eq!([4, 5, 6].map(|col| tile(&robot, 3, col)), [Tile::Socket; 3]);
    robot.keys("Delete");
    assert_eq!(robot.draft(), blank().draft());
    robot.keys("Esc");
    assert_says(&robot, "THE WHOLE ROOM");
}

#[test]
fn the_whole_room_is_mirrored_and_turned_with_its_par() {
    let mut robot = selecting();
    for button in ["Mirror", "Flip", "Turn"] {
        robot.click(button);
        let level = warmfront::level::Level::new(robot.draft()).unwrap();
        assert_eq!(level.par(), pantry_level().par(), "{button}");
    }
    assert_eq!(robot.draft().board.size(), Size::new(6, 4));
    robot.keys("Z Z Z");
    assert_eq!(robot.draft(), original());

    drag(&mut robot, &[at(1, 1), at(1, 6)]);
    robot.keys("R");
    assert_says(
        &robot,
        "Not turned: it needs 6 × 1 cells, and the room has 4 × 6",
    );
    assert_eq!(robot.draft(), original());
}

#[test]
fn a_selection_and_a_level_go_through_the_same_clipboard() {
    let mut robot = selecting();
    drag(&mut robot, &[at(4, 1), at(4, 4)]);
    robot.keys("Ctrl+X");
    assert_eq!(tile(&robot, 4, 4), Tile::Floor);
    assert_eq!(robot.draft().solution, original().solution);
    let text = robot.clipboard().clone();
    robot.click("Paste");
    assert_eq!(robot.draft(), original());
    robot.click("Copy code");
    robot.wait_for("Code copied");
    let code = robot.clipboard().clone();
    assert!(share::decode(&code).is_ok());

    let mut robot = blank();
    *robot.clipboard() = text.clone();
    robot.input(Input::Move(robot.cell(at(2, 7))));
    robot.keys("Ctrl+V ↓");
    assert_eq!(
        [tile(&robot, 3, 4), tile(&robot, 3, 7)],
        [Tile::Fixed(Facing::Right), A]
    );
    assert_eq!(
        robot.draft().goals[&Letter::A],
        original().goals[&Letter::A]
    );
    *robot.clipboard() = text.replace("map", "mop");
    robot.keys("Ctrl+V");
    assert_says(&robot, "Nothing was pasted: the selection is damaged");
    *robot.clipboard() = code;
    robot.keys("Ctrl+V");
    assert_eq!(robot.draft().board, original().board);

    let mut robot = open(pantry_level());
    *robot.clipboard() = text;
    robot.keys("Ctrl+V");
    assert_says(&robot, "that is a selection");
}

#[test]
fn a_finger_selects_fills_copies_and_moves_and_a_pinch_takes_a_move_back() {
    let mut robot = blank();
    robot.resize(Robot::PORTRAIT, 1.0);
    robot.tap("Select");
    robot.frames(2);
    robot.swipe(&[at(2, 2), at(3, 3)].map(|pos| robot.cell(pos)));
    for button in [
        "Wall it round",
        "Fill with rails",
        "Fill with the goal",
        "Copy",
        "Paste",
    ] {
        robot.tap(button);
    }
    robot.swipe(&[at(2, 2), at(2, 5)].map(|pos| robot.cell(pos)));
    let twice = robot.draft();
    let goals = twice.board.tiles().filter(|it| it.1 == A).count();
    assert_eq!(
        [
            goals,
            twice.board.walls().count(),
            twice.board.rails().count()
        ],
        [8, 16, 8]
    );

    robot.touch(0, TouchPhase::Started, robot.cell(at(2, 5)));
    robot.touch(0, TouchPhase::Moved, robot.cell(at(3, 3)));
    assert_ne!(robot.draft(), twice);
    robot.touch(1, TouchPhase::Started, robot.cell(at(1, 1)));
    assert_eq!(robot.draft(), twice);
}
