//! Changing numbers on the editor's board, and its rulers and letters.

use bevy::prelude::*;
use warmfront::game::{Input, Robot};
use warmfront::picture::scene::Shape;
use warmfront::rules::{Band, Digit, Letter, Pos, Tile};

use super::editor::{blank, editing};
use super::inspector::Inspector;
use super::pieces::{example, mixed};
use super::playing::{assert_says, at, pantry_level};

fn pantry() -> Robot {
    editing(pantry_level().draft().clone())
}

fn band(robot: &Robot, letter: char) -> (i32, Option<i32>) {
    let Band { min, max } = robot.draft().goal(Letter::new(letter).unwrap()).band;
    (min, max)
}

fn wheel(robot: &mut Robot, pos: Pos, aside: f32, notches: f32) {
    robot.input(Input::Move(robot.cell(pos) + Vec2::X * aside));
    robot.input(Input::Wheel(notches));
    robot.frames(2);
}

/// The words on the board, each with its place in cells.
pub fn written(robot: &Robot) -> Vec<(String, Vec2)> {
    let words = robot
        .scene()
        .0
        .into_iter()
        .filter_map(|item| match item.shape {
            Shape::Words(words) => Some((words.text, item.at)),
            _ => None,
        });
    words.collect()
}

#[test]
fn one_notch_changes_a_number_and_the_verdict_and_a_run_of_them_is_one_undo() {
    let mut robot = pantry();
    let house = robot.house();
    robot.wait_for("Proven best: tick 6");
    (0..6).for_each(|_| wheel(&mut robot, at(2, 5), 0.0, -2.0));
    assert_eq!(band(&robot, 'I'), (0, Some(0)));
    robot.wait_for("Unsolvable");
    robot.keys("Z");
    for _ in 0..4 {
        wheel(&mut robot, at(2, 2), -9.0, 0.5);
    }
    wheel(&mut robot, at(2, 2), 9.0, 1.0);
    assert_eq!(band(&robot, 'A'), (22, Some(27)));
    robot.keys("Z");
    assert_eq!(band(&robot, 'A'), (22, Some(26)));
    robot.keys("Z");
    assert!(robot.button("Undo").is_none());
    assert_eq!(robot.draft(), *pantry_level().draft());

    wheel(&mut robot, at(3, 3), 0.0, 2.0);
    assert!(robot.house().width() > 1.2 * house.width());
}

#[test]
fn a_click_takes_a_goal_up_and_the_arrows_go_through_every_number() {
    let mut robot = editing(mixed().draft().clone());
    robot.keys("2");
    robot.drag(MouseButton::Left, &[robot.cell(at(1, 5))]);
    assert_eq!(robot.draft(), *mixed().draft());
    robot.keys("↓ Shift+↓ → ↑ → ↑ ↑ → ↑");
    assert_eq!(
        [band(&robot, 'I'), band(&robot, 'A')],
        [(0, Some(34)), (11, Some(19))]
    );
    assert_eq!(robot.draft().thermostats[&Digit::ONE].at, 7);
    robot.keys("Shift+↓ Shift+↓");
    assert_eq!(band(&robot, 'A'), (9, Some(9)));
    robot.click("No maximum");
    assert_eq!(band(&robot, 'A'), (9, None));
    robot.keys("Esc");
    assert!(robot.button("Raise the minimum").is_none() && robot.button("Select").is_some());
}

#[test]
fn a_run_that_comes_back_leaves_nothing_to_undo_and_a_field_does_not_swallow_one() {
    let mut robot = pantry();
    robot.input(Input::Move(robot.cell(at(2, 2))));
    robot.keys("+ + - -");
    assert!(robot.button("Undo").is_none());
    robot.keys("+ .");
    robot.click("6");
    robot.write("9");
    assert_eq!(
        [band(&robot, 'A'), band(&robot, 'I')],
        [(21, Some(27)), (0, Some(9))]
    );
}

#[test]
fn ice_takes_three_steps_by_mouse_or_by_keys() {
    let mut robot = blank();
    robot.click("Add ice");
    robot.drag(MouseButton::Left, &[robot.cell(at(2, 2))]);
    robot.click("Lower the maximum");
    robot.keys("Esc → →");
    robot.keys("I Enter .");
    let [i, j] = ['I', 'J'].map(|it| Tile::Goal(Letter::new(it).unwrap()));
    let painted = robot
        .draft()
        .board
        .tiles()
        .map(|it| it.1)
        .collect::<Vec<_>>();
    assert!(painted.contains(&i) && painted.contains(&j));
    assert_eq!(
        [band(&robot, 'I'), band(&robot, 'J')],
        [(0, Some(7)), (0, Some(9))]
    );
}

#[test]
fn a_finger_steps_a_thermostat_with_its_cell_and_the_verdict_in_sight() {
    let mut robot = editing(example("the-incubator").draft().clone());
    robot.resize(Robot::PORTRAIT, 1.0);
    robot.tap("Thermostat");
    robot.swipe(&[robot.cell(at(2, 2))]);
    let cell = robot.cell(at(2, 2));
    assert!(robot.controls().iter().all(|it| !it.0.contains(cell)));
    robot.tap("Raise the setting");
    robot.press_and_hold(robot.button("Raise the setting").unwrap());
    assert!(robot.draft().thermostats[&Digit::ONE].at > 16);
    robot.tap("Undo");
    assert_says(&robot, "14°");
    robot.wait_for("Proven best");
    robot.tap("Close the steppers");
    assert!(robot.button("Raise the setting").is_none());
}

#[test]
fn the_steppers_and_the_selections_buttons_fit() {
    let (mut robot, mut inspector) = (editing(mixed().draft().clone()), Inspector::default());
    for (pos, what) in [
        (at(3, 4), "a goal's steppers"),
        (at(1, 4), "a thermostat's"),
    ] {
        wheel(&mut robot, pos, 0.0, 1.0);
        inspector.look(&mut robot, what);
    }
    robot.keys("Ctrl+A");
    inspector.look(&mut robot, "a selection");
    inspector.approve();
}

#[test]
fn rulers_count_from_one_and_a_letter_clears_the_hold_count() {
    let robot = editing(mixed().draft().clone());
    let all = written(&robot);
    let ruler = |is_outside: fn(Vec2) -> bool, along: fn(Vec2) -> f32| {
        let numbers = all.iter().filter(|it| is_outside(it.1));
        Vec::from_iter(numbers.map(|(text, at)| (text.parse::<f32>().unwrap(), along(*at))))
    };
    let counted = |count: u8| Vec::from_iter((1..=count).map(f32::from).map(|it| (it, it - 0.5)));
    assert_eq!(ruler(|at| at.y < -0.05, |at| at.x), counted(5));
    assert_eq!(ruler(|at| at.x < -0.05, |at| at.y), counted(3));
    let [letter, count] = ["A", "0/2"].map(|text| all.iter().find(|it| it.0 == text).unwrap().1);
    assert!(letter.y - count.y > 0.24, "{letter} {count}");
}
