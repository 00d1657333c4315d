//! A level on a phone, played by a finger alone.

use bevy::prelude::*;
use warmfront::game::{Robot, Start};
use warmfront::level::Level;
use warmfront::rules::{Facing, Piece};
use warmfront::store::Store;

use super::pieces::{EXAMPLES, example, mixed, only_piece, wait_for_par};
use super::playing::{assert_says, at, heater, open};

const PHONES: [UVec2; 2] = [Robot::PORTRAIT, Robot::LANDSCAPE];

fn on_phone(level: Level, size: UVec2) -> Robot {
    let mut robot = open(level);
    robot.resize(size, 1.0);
    robot
}

fn put(robot: &mut Robot, piece: impl Into<Piece>) {
    let points = robot.stroke(piece.into());
    robot.swipe(&points);
}

#[track_caller]
fn assert_fits_a_finger(robot: &Robot, size: UVec2) {
    for (control, _) in robot.controls() {
        assert!(
            control.size().min_element() >= 44.0,
            "{control:?} at {size}"
        );
        assert!(
            control.min.x >= 0.0 && control.max.x <= size.x as f32,
            "{control:?} at {size}"
        );
    }
}

#[test]
fn every_example_is_won_by_touch_alone() {
    for (level, size) in EXAMPLES
        .iter()
        .flat_map(|it| PHONES.map(|size| (example(it), size)))
    {
        let mut robot = on_phone(level.clone(), size);
        put(&mut robot, only_piece(&level));
        assert_fits_a_finger(&robot, size);
        robot.tap("Run");
        ["1×", "2×"].into_iter().for_each(|speed| robot.tap(speed));
        wait_for_par(&mut robot, &level);
        assert_fits_a_finger(&robot, size);
    }
}

#[test]
fn a_finger_chooses_turns_moves_and_takes_back_any_one_piece() {
    for size in PHONES {
        let mut robot = on_phone(mixed(), size);
        let [strong, weak] = [
            heater(1, 1, Facing::Right, 5),
            heater(3, 1, Facing::Right, 3),
        ];
        put(&mut robot, strong);
        put(&mut robot, weak);
        robot.swipe(&[robot.cell(strong.pos)]);
        assert_eq!(robot.placed(), [strong, weak], "a first tap only chooses");
        robot.tap("Take back");
        assert_eq!(robot.placed(), [weak]);
        robot.tap("Undo");
        robot.swipe(&[robot.cell(weak.pos), robot.cell(at(2, 1))]);
        robot.tap("Rotate");
        // Upright, this room has its rows and columns exchanged, and a turn still looks clockwise.
        let turned = if size == Robot::PORTRAIT {
            Facing::Up
        } else {
            Facing::Down
        };
        assert_eq!(robot.placed(), [strong, heater(2, 1, turned, 3)]);
        robot.tap("Hint");
        robot.tap("Attempts");
        assert_fits_a_finger(&robot, size);
    }
}

#[test]
fn a_held_finger_opens_the_ledger_and_a_tap_shuts_it() {
    for size in PHONES {
        let mut robot = on_phone(mixed(), size);
        robot.press_and_hold(robot.cell(at(1, 4)));
        assert_says(&robot, "Opens its doors while it reads 6° or more.");
        robot.tap("Run");
        robot.wait_for("The door never opened: 0° of 6°.");
        robot.frames(3);
        assert!(!robot.text().contains("At tick 8"));
        robot.press_and_hold(robot.cell(at(3, 4)));
        assert_says(&robot, "The cat wants ≥ 9°");
        assert_says(&robot, "At tick 8");
        robot.swipe(&[robot.cell(at(1, 1))]);
        assert!(!robot.text().contains("At tick 8"));
    }
}

#[test]
fn the_coach_speaks_of_taps_to_a_finger() {
    let mut robot = Robot::new(Store::in_memory(), Start::Game);
    robot.resize(Robot::PORTRAIT, 1.0);
    let first = &warmfront::campaign::Campaign::built_in().levels()[0].level;
    put(&mut robot, only_piece(first));
    assert_says(&robot, "Tap Run to run the room.");
    robot.tap("Run");
    robot.wait_for("Tap Next for the next level.");
    assert!(!robot.text().contains("Press"), "{}", robot.text());
}
