//! A finger on a phone: its gestures, and what the interface makes of being used by one.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use warmfront::game::Robot;
use warmfront::rules::Tile;
use warmfront::store::Settings;

use super::menus::{calm, title_with};
use super::playing::{at, pantry};

fn on_phone(mut robot: Robot, size: UVec2) -> Robot {
    robot.resize(size * 3, 3.0);
    robot.use_finger(true);
    robot
}

fn cell_side(robot: &Robot) -> f32 {
    robot.cell(at(2, 2)).distance(robot.cell(at(2, 3)))
}

#[test]
fn a_phone_draws_the_interface_at_its_full_size() {
    for size in [
        Robot::PORTRAIT,
        Robot::LANDSCAPE,
        UVec2::new(360, 640),
        UVec2::new(667, 330),
    ] {
        let mut robot = on_phone(title_with(calm()), size);
        assert_eq!(robot.app().world().resource::<UiScale>().0, 1.0, "{size}");
    }
}

#[test]
fn two_fingers_zoom_and_pan_and_place_nothing() {
    let mut robot = on_phone(pantry(), Robot::PORTRAIT);
    let (middle, side) = (robot.cell(at(3, 3)), cell_side(&robot));
    let apart = |middle: Vec2, by: f32| [middle - Vec2::X * by, middle + Vec2::X * by];
    robot.pinch(apart(middle, 20.0), apart(middle, 30.0));
    let zoom = cell_side(&robot) / side;
    assert!((1.45..1.55).contains(&zoom), "{zoom}");
    assert!(robot.placed().is_empty());

    let (before, by) = (robot.cell(at(3, 3)), Vec2::new(-20.0, 0.0));
    robot.pinch(apart(middle, 60.0), apart(middle + by, 60.0));
    let moved = robot.cell(at(3, 3)) - before;
    assert!(moved.distance(by) < 3.0, "{moved}");

    robot.pinch(apart(middle, 60.0), apart(middle, 10.0));
    assert_eq!(cell_side(&robot), side);
    assert!(robot.placed().is_empty());
}

#[test]
fn the_finger_that_stays_after_a_pinch_does_nothing_and_the_next_tap_works() {
    let mut robot = on_phone(pantry(), Robot::LANDSCAPE);
    let [one, other] = [at(3, 3), at(2, 2)].map(|pos| robot.cell(pos));
    robot.touch(1, TouchPhase::Started, one);
    robot.touch(2, TouchPhase::Started, other);
    robot.touch(1, TouchPhase::Ended, one);
    robot.touch(2, TouchPhase::Moved, one);
    robot.touch(2, TouchPhase::Ended, one);
    assert!(robot.placed().is_empty());
    robot.swipe(&[one]);
    assert_eq!(robot.placed().len(), 1);
}

#[test]
fn a_touch_takes_the_keys_off_the_buttons_and_still_presses_one() {
    let mut robot = title_with(calm());
    robot.tap("Settings");
    assert!(robot.button("Keys").is_none());
    robot.use_finger(false);
    assert!(robot.button("Keys").is_some());
    for label in ["Close", "Workshop", "New level"] {
        robot.click(label);
    }
    let names_a_key = |robot: &Robot| robot.text().lines().any(|it| it == "P" || it == "Ctrl+S");
    assert!(names_a_key(&robot), "{}", robot.text());
    robot.tap("Solver");
    assert!(!names_a_key(&robot), "{}", robot.text());
}

#[test]
fn a_flicked_list_glides_on_and_one_that_was_let_down_gently_does_not() {
    let travel = |rest: usize| {
        let mut robot = on_phone(title_with(Settings::default()), Robot::LANDSCAPE);
        robot.tap("Settings");
        let from = robot.button("Reduced motion").unwrap();
        let to = from - Vec2::Y * 20.0;
        robot.touch(0, TouchPhase::Started, from);
        robot.touch(0, TouchPhase::Moved, to);
        robot.frames(rest);
        robot.touch(0, TouchPhase::Ended, to);
        robot.wait_until("the list to stop", |robot| robot.at_rest());
        from.y - robot.button("Reduced motion").unwrap().y
    };
    assert!((travel(10) - 20.0).abs() < 1.0);
    assert!(travel(0) > 21.0);
}

#[test]
fn a_finger_draws_a_level_and_playtests_it() {
    for size in [Robot::PORTRAIT, Robot::LANDSCAPE] {
        let mut robot = on_phone(title_with(calm()), size);
        for label in ["Workshop", "New level", "Goal A"] {
            robot.tap(label);
        }
        robot.swipe(&[robot.cell(at(2, 2))]);
        robot.tap("Solid");
        robot.swipe(&[robot.cell(at(4, 2)), robot.cell(at(4, 3))]);
        assert_eq!(robot.draft().board.tile(at(4, 3)), Tile::Solid);
        robot.tap("Undo");
        assert_eq!(robot.draft().board.tile(at(4, 3)), Tile::Floor);
        for label in ["Details", "Level", "Untitled"] {
            robot.tap(label);
        }
        robot.write("Snug");
        robot.tap("Draw");
        assert_eq!(robot.draft().name, "Snug");
        robot.tap("Playtest");
        assert!(robot.button("Run").is_some(), "{}", robot.text());
    }
}
