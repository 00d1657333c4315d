//! The house comes first: it fills the window, and no card hides what it speaks of.

use bevy::prelude::*;
use bevy::ui::UiStack;
use warmfront::campaign::Campaign;
use warmfront::game::Robot;
use warmfront::level::{Level, share};

use super::inspector::words;
use super::playing::{at, open, pantry_level};

const WINDOW: Vec2 = Vec2::new(1280.0, 720.0);

fn go_to(robot: &mut Robot, level: &Level) {
    *robot.clipboard() = share::encode(level).unwrap();
    robot.keys("Ctrl+V");
    robot.wait_for(&level.draft().brief);
    robot.frames(3);
}

#[test]
fn every_house_takes_four_fifths_of_the_window_and_stays_put_for_its_run() {
    let mut robot = open(pantry_level());
    for entry in Campaign::built_in().levels() {
        go_to(&mut robot, &entry.level);
        let (id, house) = (&entry.id, robot.house());
        let share = (house.size() / WINDOW).max_element();
        assert!(share >= 0.8, "{id} takes {share}");
        assert_no_control_is_over_the_house(&robot, id);
        robot.keys("Space");
        assert_eq!(robot.house(), house, "{id} in its run");
        assert_no_control_is_over_the_house(&robot, id);
        robot.keys("End");
        // It may move over for the verdict.
        robot.frames(8);
        assert_no_control_is_over_the_house(&robot, id);
        assert_nothing_is_written_over_a_failed_goal(&mut robot, &entry.level);
    }
}

#[test]
fn while_placing_a_goal_is_explained_beside_the_house() {
    let mut robot = open(pantry_level());
    robot.use_finger(true);
    robot.frames(8);
    robot.press_and_hold(robot.cell(at(2, 2)));
    robot.wait_for("Wind a tick");
    robot.frames(3);
    let house = robot.house();
    let world = robot.app().world();
    let nodes = world.resource::<UiStack>().uinodes.iter();
    let mut said = nodes.filter_map(|&node| words(world, node));
    let line = said.find(|it| it.text == "Wind a tick").unwrap();
    assert!(line.bounds.intersect(house).is_empty());
}

fn assert_no_control_is_over_the_house(robot: &Robot, id: &str) {
    for (control, _) in robot.controls() {
        let covered = control.intersect(robot.house());
        assert!(covered.is_empty(), "{id}: {control:?}");
    }
}

/// Of a lost run, whose card and ledger are both open.
fn assert_nothing_is_written_over_a_failed_goal(robot: &mut Robot, level: &Level) {
    robot.frames(3);
    let (puzzle, temperatures) = (level.puzzle(), robot.temperatures());
    let goals = puzzle.goals().iter().filter(|goal| {
        let degrees = temperatures[puzzle.board().size().index(goal.pos)];
        match robot.text().contains("Too warm") {
            true => goal.band.too_warm(degrees),
            false => goal.band.too_cold(degrees),
        }
    });
    let goals: Vec<_> = goals.map(|goal| robot.cell(goal.pos)).collect();
    let world = robot.app().world();
    let nodes = world.resource::<UiStack>().uinodes.iter();
    for said in nodes.filter_map(|&node| words(world, node)) {
        let is_hidden = |&goal: &Vec2| said.bounds.inflate(12.0).contains(goal);
        let name = &level.draft().name;
        assert!(!goals.iter().any(is_hidden), "{name}: {:?}", said.text);
    }
}
