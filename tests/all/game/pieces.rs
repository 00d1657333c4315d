//! Screens, coolers, thermostats and holding, as a player meets them.

use bevy::prelude::*;
use warmfront::game::{Input, Robot};
use warmfront::level::{self, Level};
use warmfront::picture::Sprite;
use warmfront::rules::{Edge, Facing, Kind, Piece, Placement, Pos, Power};

use super::playing::{assert_says, at, heater, open};
use crate::picture::scene::count;

pub const EXAMPLES: [&str; 5] = [
    "cold-shoulder",
    "the-frozen-door",
    "the-incubator",
    "the-proving-drawer",
    "where-the-wind-comes-from",
];

pub fn example(name: &str) -> Level {
    let path = format!("{}/examples/pieces/{name}.ron", env!("CARGO_MANIFEST_DIR"));
    level::read_file(path.as_ref()).unwrap().level
}

/// A room with every kind of piece on offer, and two rails.
pub fn mixed() -> Level {
    let text = r#"(name: "Mixed", heaters: [5, 3], coolers: [5], screens: 2, hold: 2, deadline: 9,
        thermostats: {'1': (at: 6, does: Open)},
        goals: {'A': (min: 9, picture: Cat), 'I': (max: 40, picture: Ice)}, map: "
        +---+---+---+---+---+
        | .   . : .   1   I |
        | .   .   .   . 1 . |
        +   +...+   +   +   +
        | .   .   .   A   I |
        +---+---+---+---+---+")"#;
    level::read(text.as_bytes(), "mixed.ron").unwrap().level
}

/// A heater, a cooler and a screen, as they may stand in that room.
pub fn every_kind() -> Placement {
    let cooler = Piece::Cooler(heater(2, 1, Facing::Up, 5));
    let screen = Piece::Screen(Edge::Below(at(2, 2)));
    Placement::from_iter([heater(3, 1, Facing::Right, 5).into(), cooler, screen])
}

pub fn only_piece(level: &Level) -> Piece {
    level.par_placement().unwrap().pieces()[0]
}

pub fn wait_for_par(robot: &mut Robot, level: &Level) {
    robot.wait_for(&format!("Won at tick {}", level.par().unwrap().ticks));
    let name = level.puzzle().piece_name();
    assert_says(robot, &format!("That is par, with no {name} to spare."));
}

fn run_with(level: Level, pieces: impl IntoIterator<Item = Piece>) -> Robot {
    let mut robot = open(level);
    pieces.into_iter().for_each(|piece| robot.place(piece));
    robot.keys("Space End");
    robot.wait_for("Replay");
    robot
}

fn changed(name: &str, change: impl FnOnce(&mut level::Draft)) -> Level {
    let mut draft = example(name).draft().clone();
    draft.set_solution(None);
    change(&mut draft);
    Level::new(draft).unwrap()
}

/// Takes the keys' cursor to `pos`, from wherever it is on a small board.
fn walk_to(robot: &mut Robot, pos: Pos) {
    let home = ["←", "↑"].repeat(7).into_iter();
    let way = home.chain(["↓"].repeat(pos.row.into()));
    let way = way.chain(["→"].repeat(pos.col.into()));
    way.for_each(|arrow| robot.keys(arrow));
}

#[test]
fn every_example_is_won_by_keys_alone() {
    for level in EXAMPLES.map(example) {
        let (mut robot, (pos, side)) = (open(level.clone()), only_piece(&level).place());
        walk_to(&mut robot, pos);
        let arrow = ["↑", "→", "↓", "←"][side as usize];
        robot.keys(&format!("Shift+{arrow} Enter Space End"));
        wait_for_par(&mut robot, &level);
    }
}

#[test]
fn a_screen_snaps_to_the_nearest_rail_and_is_moved_taken_back_and_undone() {
    let mut robot = open(mixed());
    let [upper, lower] = [Edge::RightOf(at(1, 2)), Edge::Below(at(2, 2))].map(Piece::Screen);
    robot.click("Screen");
    robot.drag(MouseButton::Left, &[robot.cell(at(3, 1))]);
    assert_eq!(robot.pieces().pieces(), [lower]);
    let on_lower = robot.cell(at(2, 2)).midpoint(robot.cell(at(3, 2)));
    robot.drag(MouseButton::Left, &[on_lower, robot.cell(at(1, 3))]);
    assert_eq!(robot.pieces().pieces(), [upper]);
    robot.keys("Z");
    assert_eq!(robot.pieces().pieces(), [lower]);
    robot.drag(MouseButton::Right, &[on_lower]);
    assert!(robot.pieces().is_empty());
}

#[test]
fn a_screen_snaps_neither_off_a_wall_nor_through_one_nor_from_afar() {
    let text = r#"(screens: 1, goals: {'A': (min: 9)}, map: "
        +---+---+---+---+---+
        | . | . : .   .   A |
        +   +---+   +   +   +
        | >   .   .   .   . |
        +---+---+---+---+---+")"#;
    let mut robot = open(level::read(text.as_bytes(), "snap.ron").unwrap().level);
    let by_the_rail = robot.cell(at(1, 2));
    for (point, why) in [
        (
            by_the_rail.lerp(robot.cell(at(2, 2)), 0.45),
            "a wall stands",
        ),
        (by_the_rail.lerp(robot.cell(at(2, 2)), 0.9), "Not there"),
        (robot.cell(at(2, 4)) - Vec2::X * 4.0, "rails only"),
    ] {
        robot.drag(MouseButton::Left, &[point]);
        assert!(robot.pieces().is_empty(), "{why}");
        assert_says(&robot, why);
    }
    robot.drag(MouseButton::Left, &[robot.cell(at(2, 3))]);
    assert_eq!(robot.pieces().screens(), [Edge::RightOf(at(1, 2))]);
}

#[test]
fn keys_turn_a_screen_round_the_cursors_cell_and_take_it_back() {
    let mut robot = open(example("where-the-wind-comes-from"));
    walk_to(&mut robot, at(2, 3));
    robot.keys("R Enter");
    assert_eq!(robot.pieces().screens(), [Edge::Below(at(2, 3))]);
    robot.keys("R Enter");
    assert_eq!(robot.pieces().screens(), [Edge::RightOf(at(2, 2))]);
    robot.keys("R X");
    assert!(robot.pieces().is_empty());
}

#[test]
fn a_digit_chooses_by_turns_and_a_turn_passes_over_a_screen() {
    let mut robot = open(mixed());
    robot.place(Piece::Screen(Edge::Below(at(2, 2))));
    robot.keys("3 5 5");
    robot.drag(MouseButton::Left, &[robot.cell(at(2, 2))]);
    robot.keys("R");
    let cooler = Kind::Cooler(Power::CLASSIC).at(at(2, 2), Facing::Left);
    assert_eq!(robot.pieces().on_cell(at(2, 2)), Some(cooler));
    robot.keys("Shift+↓");
    assert_says(&robot, "a cooler cannot face a screen");
}

#[test]
fn a_piece_is_moved_in_one_step_by_the_mouse_or_the_keys() {
    let mut robot = open(mixed());
    let [first, second, third] = [1, 2, 3].map(|row| heater(row, 1, Facing::Right, 3));
    robot.place(first);
    robot.drag(
        MouseButton::Left,
        &[first.pos, second.pos].map(|it| robot.cell(it)),
    );
    assert_eq!(robot.placed(), [second]);
    robot.keys("V ↓ V");
    assert_eq!(robot.placed(), [third]);
    robot.drag(
        MouseButton::Left,
        &[third.pos, at(3, 4)].map(|it| robot.cell(it)),
    );
    assert_says(&robot, "a goal stands on that cell");
    robot.keys("Z");
    assert_eq!(robot.placed(), [second]);
}

#[test]
fn a_held_piece_says_its_output_and_every_goal_that_it_works_against() {
    let mut robot = open(mixed());
    robot.input(Input::Move(robot.cell(at(2, 2))));
    robot.frames(2);
    // 5, then three cells of 4, then the two ice cubes at 3. The door hides a third cell of 3.
    assert_says(&robot, "Gives 23° a tick in all, 26° once the door moves");
    assert_says(&robot, "Mind the ice +3, the ice +3");
    robot.keys("5");
    assert_says(&robot, "Mind the cat −4");
}

#[test]
fn the_ledger_adds_up_with_a_cooler_and_the_floor() {
    let level = example("cold-shoulder");
    let mut robot = run_with(level.clone(), [only_piece(&level)]);
    robot.keys("Home .");
    robot.input(Input::Move(robot.cell(at(5, 3))));
    robot.frames(2);
    assert_says(
        &robot,
        "At tick 0\n0°\nCooler at row 5, column 2\n−4\nNo cell goes below 0°\n+4\nFrom the cell above\n+1\n",
    );
    assert_says(&robot, "Lost at the window\n−1\nAt tick 1\n0°");
}

#[test]
fn the_timeline_and_the_ledger_tell_of_a_cut_and_the_hold() {
    let level = example("the-incubator");
    let mut robot = run_with(level.clone(), [only_piece(&level)]);
    assert_says(&robot, "Held 15/15");
    robot.keys("Home");
    robot.input(Input::Move(robot.cell(at(3, 4))));
    while !robot.text().contains("heaters cut") {
        assert!(!robot.text().contains("The heaters are cut") && robot.tick() < Some(15));
        robot.keys(".");
    }
    let tick = robot.tick().unwrap();
    assert_says(&robot, &format!("Tick {tick}: heaters cut"));
    assert_says(&robot, "The heaters are cut");
}

#[test]
fn a_loss_says_how_near_a_door_came_to_opening() {
    let level = changed("the-frozen-door", |draft| draft.deadline = 4);
    let robot = run_with(level, [only_piece(&example("the-frozen-door"))]);
    let reading = robot.temperatures()[2];
    assert_says(
        &robot,
        &format!("The door never opened: {reading}° of 14°."),
    );
}

#[test]
fn time_that_runs_out_in_a_hold_is_a_loss_and_says_how_long_it_held() {
    let whole = example("the-incubator");
    let level = changed("the-incubator", |draft| {
        draft.deadline = whole.par().unwrap().ticks - 2
    });
    let robot = run_with(level, [only_piece(&whole)]);
    assert_says(&robot, "Out of time");
    assert_says(&robot, "Held for 13 of 15 ticks.");
}

#[test]
fn hints_and_attempts_know_screens() {
    let level = example("where-the-wind-comes-from");
    let mut robot = run_with(level.clone(), level.draft().stored_decoy().unwrap().iter());
    let decoy: Placement = robot.pieces();
    robot.keys("E");
    for said in [
        "No screen, just as it stands",
        "A screen belongs between",
        "Try a screen",
    ] {
        robot.keys("H");
        robot.wait_for(said);
    }
    robot.click("Show the whole solution");
    assert_says(&robot, "with 1 screen");
    robot.click("Place it");
    assert_eq!(robot.pieces().score(level.puzzle()), level.par());
    robot.click("Attempts");
    robot.click(&format!(
        "Too warm at tick {}",
        decoy.ending(level.puzzle()).tick
    ));
    assert_eq!(robot.pieces(), decoy);
}

#[test]
fn a_hint_marks_a_screen_with_a_sign_and_not_by_colour_alone() {
    let level = example("where-the-wind-comes-from");
    let decoy = level.draft().stored_decoy().unwrap().pieces()[0];
    for (screen, signs) in [(decoy, [0, 1]), (only_piece(&level), [1, 0])] {
        let mut robot = open(level.clone());
        robot.place(screen);
        robot.keys("H");
        robot.wait_for("a best solution.");
        let (items, _) = robot.scene();
        assert_eq!(
            [Sprite::Tick, Sprite::Cross].map(|it| count(&items, it)),
            signs
        );
    }
}
