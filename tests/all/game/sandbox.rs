//! The sandbox, changed while it runs.

use bevy::prelude::*;
use warmfront::game::{Input, Robot};
use warmfront::rules::{Board, Degrees, Edge, Facing, Heater, Puzzle, Size, Tile};
use warmfront::store::Store;

use super::menus::title;
use super::playing::{assert_says, at, heater};
use crate::model::Model;

const SIZE: Size = Size::new(5, 7);

/// An empty room, paused at tick 0.
pub fn sandbox_in(store: &Store) -> Robot {
    let mut robot = title(store);
    robot.click("Sandbox");
    robot.keys("Space C");
    robot.click("5 × 7");
    robot.keys("E");
    robot.frames(2);
    assert_eq!(robot.tick(), Some(0));
    robot
}

fn sandbox() -> Robot {
    sandbox_in(&Store::in_memory())
}

/// The temperatures after one tick in each room in turn, each starting from the last one's heat.
fn expected(rooms: &[(&Board, &[Heater])]) -> Vec<Degrees> {
    let room = |board: &Board| Puzzle::new(board.clone(), Vec::new(), Vec::new(), 100);
    let mut model = Model::new(&room(&Board::new(SIZE)), &[]);
    for &(board, heaters) in rooms {
        model.rebuild(&room(board), heaters);
        model.step();
    }
    model.temperatures()
}

/// A room with two walls and a solid cell in the way of the heater at row 3, column 2.
fn obstructed() -> Board {
    let mut board = Board::new(SIZE);
    board.set_wall(Edge::RightOf(at(3, 4)), true);
    board.set_wall(Edge::RightOf(at(4, 4)), true);
    board.set_tile(at(2, 4), Tile::Solid);
    board
}

#[test]
fn the_mouse_changes_the_room_in_mid_run_and_the_heat_stays() {
    let (mut robot, open) = (sandbox(), Board::new(SIZE));
    let heaters = [heater(3, 2, Facing::Right, 9)];
    robot.place(heaters[0]);
    robot.keys(".");
    robot.click("Wall");
    let edge = |row| robot.cell(at(row, 4)).lerp(robot.cell(at(row, 5)), 0.45);
    robot.drag(MouseButton::Left, &[edge(3), edge(4)]);
    robot.click("Solid");
    robot.drag(MouseButton::Left, &[robot.cell(at(2, 4))]);
    robot.keys(".");
    let so_far: [(_, &[_]); 3] = [(&open, &heaters), (&obstructed(), &heaters), (&open, &[])];
    assert_eq!(robot.temperatures(), expected(&so_far[..2]));

    // The drag that drew two walls is one step.
    robot.keys("Z Z");
    robot.drag(MouseButton::Right, &[robot.cell(at(3, 2))]);
    robot.keys(".");
    assert_eq!(robot.temperatures(), expected(&so_far));
}

#[test]
fn the_keyboard_builds_the_same_room() {
    let mut robot = sandbox();
    robot.keys("← ← ← 9 Enter Shift+↑ R . → → Q Shift+→ ↓ Enter ↑ ↑ Q Enter .");
    let heaters = [heater(3, 2, Facing::Right, 9)];
    let rooms: [(_, &[_]); 2] = [(&Board::new(SIZE), &heaters), (&obstructed(), &heaters)];
    assert_eq!(robot.temperatures(), expected(&rooms));
    robot.keys("↓");
    assert_says(&robot, "Heater at row 3, column 2");
}

#[test]
fn a_change_made_in_the_past_replaces_the_changes_after_it() {
    let (mut robot, open) = (sandbox(), Board::new(SIZE));
    let [first, second, third] = [1, 3, 5].map(|row| heater(row, 2, Facing::Right, 6));
    robot.place(first);
    robot.keys(". .");
    robot.place(second);
    robot.keys(". , ,");
    robot.place(third);
    robot.keys(". .");
    let both = [first, third];
    let rooms: [(_, &[_]); 3] = [(&open, &[first]), (&open, &both), (&open, &both)];
    assert_eq!(robot.temperatures(), expected(&rooms));

    robot.keys("E .");
    assert_eq!(robot.temperatures(), expected(&rooms[2..]));
}

#[test]
fn a_heater_turns_away_from_a_wall_drawn_in_its_face() {
    let mut robot = sandbox();
    robot.keys("← Enter Q Shift+→ .");
    let mut board = Board::new(SIZE);
    board.set_wall(Edge::RightOf(at(3, 4)), true);
    let turned = [heater(3, 4, Facing::Down, 5)];
    assert_eq!(robot.temperatures(), expected(&[(&board, &turned)]));
}

#[test]
fn it_keeps_playing_through_a_change_and_pauses_at_tick_ten_thousand() {
    let mut robot = sandbox();
    robot.keys("Space");
    robot.frames(20);
    robot.place(heater(3, 2, Facing::Right, 5));
    robot.wait_until("warmth", |robot| robot.temperatures() != [0; 35]);
    robot.keys("+ + + +");
    robot.wait_until("the pause", |robot| robot.at_rest());
    assert_eq!(robot.tick(), Some(10_000));
}

#[test]
fn the_timeline_grows_with_the_run_and_not_with_a_drag() {
    let mut robot = sandbox();
    let (track, _) = *robot.controls().iter().find(|it| it.1).unwrap();
    let past_its_end = [track.center(), track.max, track.max + Vec2::X];
    for last in [100, 300] {
        robot.drag(MouseButton::Left, &past_its_end);
        robot.wait_until("rest", |robot| robot.at_rest());
        assert_eq!(robot.tick(), Some(last));
        robot.keys(".");
    }
}

#[test]
fn the_room_survives_a_change_of_size_and_a_visit_to_the_title() {
    let mut robot = sandbox();
    let heaters = [heater(3, 2, Facing::Right, 5)];
    robot.place(heaters[0]);
    robot.click("32 × 48");
    assert_eq!(robot.temperatures().len(), 32 * 48);
    robot.keys("Z Esc");
    robot.click("Main menu");
    robot.click("Sandbox");
    robot.keys("Home .");
    assert_eq!(
        robot.temperatures(),
        expected(&[(&Board::new(SIZE), &heaters)])
    );
}

/// A wall drawn at tick 3 and a second heater stood at tick 6, seen from tick 2.
fn rewound() -> (Robot, Board, [Heater; 2]) {
    let (mut robot, mut walled) = (sandbox(), Board::new(SIZE));
    let heaters = [
        heater(3, 2, Facing::Right, 5),
        heater(5, 2, Facing::Right, 5),
    ];
    walled.set_wall(Edge::RightOf(at(3, 4)), true);
    robot.place(heaters[0]);
    robot.keys(". . .");
    robot.click("Wall");
    robot.drag(
        MouseButton::Left,
        &[robot.cell(at(3, 4)).lerp(robot.cell(at(3, 5)), 0.45)],
    );
    robot.keys(". . .");
    robot.place(heaters[1]);
    robot.keys(", , , ,");
    assert_eq!(robot.tick(), Some(2));
    (robot, walled, heaters)
}

#[test]
fn undo_in_the_past_takes_back_the_last_change_where_it_was_made() {
    for (keys, last) in [("Z", 1), ("Z Shift+Z", 2)] {
        let (mut robot, walled, heaters) = rewound();
        robot.keys(keys);
        assert_says(&robot, "done at tick 6");
        robot.keys(". . . . .");
        let open = Board::new(SIZE);
        let mut rooms = [[(&open, &heaters[..1]); 3], [(&walled, &heaters[..1]); 3]].concat();
        rooms.push((&walled, &heaters[..last]));
        assert_eq!(robot.temperatures(), expected(&rooms), "{keys}");
    }
}

#[test]
fn cooling_down_or_leaving_in_the_past_keeps_what_was_built_later() {
    for leaves in [false, true] {
        let (mut robot, walled, heaters) = rewound();
        if leaves {
            robot.keys("Esc");
            robot.click("Main menu");
            robot.click("Sandbox");
        } else {
            robot.keys("E");
        }
        robot.keys("Home .");
        assert_eq!(robot.temperatures(), expected(&[(&walled, &heaters)]));
    }
}

#[test]
fn the_heat_stays_through_a_change_of_size() {
    let (mut robot, ..) = rewound();
    let before = robot.temperatures();
    assert_ne!(before, [0; 35]);
    robot.click("9 × 13");
    let (after, wider) = (robot.temperatures(), Size::new(9, 13));
    let kept: Vec<_> = SIZE.cells().map(|pos| after[wider.index(pos)]).collect();
    assert_eq!(kept, before);
    let total = |cells: &[Degrees]| cells.iter().sum::<Degrees>();
    assert_eq!(total(&after), total(&before));
    robot.input(Input::Move(robot.cell(at(3, 3))));
    assert_says(
        &robot,
        &format!("At the start\n{}°", after[wider.index(at(3, 3))]),
    );
    robot.keys(".");
    assert!(total(&robot.temperatures()) > total(&before));
}
