//! The level map, by mouse, keys and finger.

use bevy::prelude::*;
use warmfront::campaign::Campaign;
use warmfront::game::{Input, Robot, Screen};

use super::campaign::{having_won, label, level};
use super::menus::title;
use super::playing::assert_says;

fn map(won: usize) -> Robot {
    let mut robot = title(&having_won(0..won));
    robot.jump(Screen::Levels);
    robot
}

fn name(index: usize) -> &'static str {
    &level(index).draft().name
}

fn is_playing(robot: &Robot, index: usize) -> bool {
    robot.button("Run").is_some() && robot.text().contains(name(index))
}

#[test]
fn the_preview_follows_the_mouse_and_a_click_plays() {
    let mut robot = map(1);
    assert_says(&robot, &label(1));
    robot.input(Input::Move(robot.button(name(0)).unwrap()));
    robot.frames(2);
    assert_says(&robot, &label(0));
    assert_says(
        &robot,
        &format!("Par {0} · Best {0}", level(0).par().unwrap().ticks),
    );
    robot.click(name(2));
    assert!(is_playing(&robot, 2));
}

#[test]
fn the_arrows_go_from_window_to_window_and_enter_plays() {
    let mut robot = map(0);
    robot.keys("→ →");
    assert_says(&robot, &label(2));
    robot.keys("← Enter");
    assert!(is_playing(&robot, 1));
}

#[test]
fn a_first_tap_looks_in_and_a_second_plays() {
    let mut robot = map(0);
    robot.resize(Robot::PORTRAIT, 1.0);
    robot.tap(name(2));
    assert_says(&robot, &label(2));
    assert!(!is_playing(&robot, 2));
    robot.tap(name(2));
    assert!(is_playing(&robot, 2));
}

#[test]
fn a_swipe_turns_the_chapter_and_presses_nothing() {
    let mut robot = map(0);
    robot.resize(Robot::PORTRAIT, 1.0);
    let from = robot.button(name(0)).unwrap();
    let swipe = |robot: &mut Robot, by: f32| robot.swipe(&[from, from + Vec2::X * by]);
    swipe(&mut robot, 60.0);
    assert_says(&robot, "CHAPTER 1");
    swipe(&mut robot, -60.0);
    assert_says(&robot, "CHAPTER 2");
    let wins = Campaign::built_in().chapters()[1].levels.start - 2;
    assert_says(&robot, &format!("this one is {wins} wins away"));
    assert!(robot.button("Play").is_none());
    swipe(&mut robot, 60.0);
    assert_says(&robot, &label(0));
}

#[test]
fn the_map_opens_at_the_room_to_win_and_its_snow_rests_after_ten_seconds() {
    let next = Campaign::built_in().chapters()[2].levels.start + 1;
    let mut robot = map(next);
    assert_says(&robot, "CHAPTER 3");
    assert!(robot.is_focused(name(next)));
    // A robot's frame is a twentieth of a second.
    robot.frames(9 * 20);
    assert!(!robot.at_rest());
    robot.frames(2 * 20);
    assert!(robot.at_rest());
}
