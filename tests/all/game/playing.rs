//! Placing heaters, by mouse and by keyboard.

use bevy::prelude::*;
use warmfront::game::{Robot, Start};
use warmfront::level;
use warmfront::rules::{Facing, Heater, Pos, Power};
use warmfront::store::Store;

use crate::level::PANTRY;

/// The pantry, with a hint and a name in Hangul.
pub fn pantry_level() -> level::Level {
    let text = PANTRY.replace(r#""The Pantry""#, r#""온풍기", hint: "Mind the ice.""#);
    level::read(text.as_bytes(), "pantry.ron").unwrap().level
}

pub fn open(level: level::Level) -> Robot {
    Robot::new(Store::in_memory(), Start::Level(Box::new(level), None))
}

pub fn pantry() -> Robot {
    open(pantry_level())
}

/// The cell at a row and column counted from 1.
pub fn at(row: u64, col: u64) -> Pos {
    Pos::from_one_based(row, col).unwrap()
}

pub fn heater(row: u64, col: u64, facing: Facing, power: u8) -> Heater {
    Heater::new(at(row, col), facing, Power::new(power).unwrap())
}

#[track_caller]
pub fn assert_says(robot: &Robot, words: &str) {
    assert!(
        robot.text().contains(words),
        "{words:?} is not in:\n{}",
        robot.text()
    );
}

#[test]
fn a_press_and_its_drag_are_one_step_to_undo() {
    let mut robot = pantry();
    let placed = heater(3, 3, Facing::Up, 5);
    robot.place(placed);
    assert_eq!(robot.placed(), [placed]);
    robot.keys("Z");
    assert_eq!(robot.placed(), []);
    robot.keys("Shift+Z");
    assert_eq!(robot.placed(), [placed]);
    robot.drag(MouseButton::Right, &[robot.cell(placed.pos)]);
    assert_eq!(robot.placed(), []);
}

#[test]
fn rotating_passes_over_a_wall() {
    let mut robot = pantry();
    robot.place(heater(3, 3, Facing::Right, 5));
    robot.click("Rotate");
    assert_eq!(robot.placed(), [heater(3, 3, Facing::Left, 5)]);
}

#[test]
fn every_refusal_says_why() {
    let mut robot = pantry();
    for (pos, why) in [
        (at(1, 6), "solid"),
        (at(2, 2), "a goal stands"),
        (at(4, 1), "a fixed heater"),
    ] {
        robot.drag(MouseButton::Left, &[robot.cell(pos)]);
        assert_says(&robot, why);
    }
    assert_eq!(robot.placed(), []);
    robot.place(heater(3, 3, Facing::Down, 5));
    assert_says(&robot, "cannot face a wall");
    robot.place(heater(3, 1, Facing::Right, 3));
    robot.drag(MouseButton::Left, &[robot.cell(at(1, 1))]);
    assert_says(&robot, "Every heater is placed");
    assert_eq!(robot.placed().len(), 2);
}

#[test]
fn the_keyboard_alone_wins_and_edit_keeps_the_heaters() {
    let mut robot = pantry();
    robot.keys("→ → Enter Shift+← ↓ ↓ ← Enter R R Shift+→ Space");
    robot.wait_for("Won at tick 6");
    assert_says(&robot, "That is par");
    robot.keys("E");
    assert_eq!(
        (robot.tick(), robot.placed().as_slice()),
        (None, pantry_level().solution().unwrap())
    );
}

#[test]
fn a_click_on_a_panel_never_reaches_the_board_beneath() {
    let text = format!(
        "(heaters: [5, 5], goals: {{'A': (min: 9)}}, map: \"+{0}\n|A{1}|\n{2}+{0}\")",
        "-+".repeat(256),
        " .".repeat(255),
        format!("|.{}|\n", " .".repeat(255)).repeat(255)
    );
    let mut robot = open(level::read(text.as_bytes(), "hall.ron").unwrap().level);
    robot.keys("PageUp PageUp PageUp PageUp PageUp PageUp PageUp");
    let [first, last] = [at(1, 1), at(256, 256)].map(|pos| robot.cell(pos));
    for panel in [
        Vec2::new(1100.0, 75.0),
        Vec2::new(700.0, 690.0),
        Vec2::new(600.0, 20.0),
    ] {
        assert!(
            Rect::from_corners(first, last).contains(panel),
            "the zoomed board lies under the panels"
        );
        robot.drag(MouseButton::Left, &[panel]);
    }
    assert_eq!(robot.placed(), []);

    robot.drag(
        MouseButton::Middle,
        &[Vec2::new(300.0, 300.0), Vec2::new(400.0, 350.0)],
    );
    assert_eq!(robot.cell(at(1, 1)) - first, Vec2::new(100.0, 50.0));
    robot.drag(MouseButton::Left, &[robot.cell(at(128, 128))]);
    assert_eq!(robot.placed(), [heater(128, 128, Facing::Right, 5)]);
}

#[test]
fn placing_with_the_pointer_at_rest_lets_the_game_sleep() {
    let mut robot = pantry();
    robot.place(heater(3, 3, Facing::Up, 5));
    assert!(!robot.at_rest());
    robot.frames(20);
    assert!(robot.at_rest());
}

#[test]
fn hints_come_in_steps_and_the_solution_only_on_request() {
    let mut robot = pantry();
    robot.place(heater(2, 4, Facing::Left, 5));
    robot.place(heater(1, 1, Facing::Down, 3));
    for said in [
        "Mind the ice.",
        "The heaters with a tick",
        "in the marked cells",
        "Try a heater of power 3",
        "Try a heater of power 3",
    ] {
        robot.keys("H");
        robot.wait_for(said);
    }
    robot.click("Show the whole solution");
    robot.click("Place it");
    let level = pantry_level();
    assert_eq!(level.puzzle().score(&robot.placed()), level.par());
}

#[test]
fn the_fullest_bar_fits_the_smallest_window() {
    let mut draft = pantry_level().draft().clone();
    (draft.heaters, draft.name) = (Power::all().collect(), "온".repeat(200));
    let mut robot = open(level::Level::new(draft).unwrap());
    let window = Rect::new(0.0, 0.0, 800.0, 600.0);
    robot.resize(window.size().as_uvec2(), 1.0);
    for keys in ["→ Enter", "Space End"] {
        robot.keys(keys);
        for (control, _) in robot.controls() {
            assert_eq!(window.union(control), window, "after {keys}");
        }
    }
}

#[test]
fn a_hint_does_not_outlive_its_placement_or_offer_more_than_there_is() {
    let best = "That placement is a best solution";
    for change in ["R", "C"] {
        let mut robot = pantry();
        for &heater in pantry_level().draft().solution.as_ref().unwrap() {
            robot.place(heater);
        }
        robot.keys("H H");
        robot.wait_for(best);
        assert!(robot.button("Tell me more").is_none());
        robot.keys(change);
        assert!(!robot.text().contains(best), "after {change}");
        robot.click("Ask again");
        robot.wait_for("Tell me more");
    }
}
