//! Today's puzzle. A robot's clock stands at noon on Monday 4 January 2027 until it is set.

use warmfront::game::Robot;
use warmfront::level::Level;
use warmfront::rules::{Placement, Score};
use warmfront::solver::Job;
use warmfront::store::{Progress, Store};

use super::inspector::Inspector;
use super::menus::{press, title};
use super::playing::assert_says;
use crate::daily::day;

const DOOR: &str = "Today’s puzzle";

fn monday() -> Level {
    day("2027-01-04").generator().finish()
}

fn wait_for_level(robot: &mut Robot) {
    robot.wait_until("a level", |robot| robot.button("Run").is_some());
    robot.frames(2);
}

fn run(robot: &mut Robot, pieces: Placement, ending: &str) {
    robot.keys("C");
    pieces.iter().for_each(|piece| robot.place(piece));
    robot.keys("Space End");
    robot.wait_for(ending);
}

#[test]
fn a_day_is_played_over_two_launches_and_its_result_is_copied_without_a_placement() {
    let (store, level) = (Store::in_memory(), monday());
    let mut robot = title(&store);
    assert_says(&robot, "Easy on a Monday");
    press(&mut robot, DOOR);
    assert_says(&robot, "Monday 4 January 2027");
    assert!(robot.button("Copy result").is_none());
    robot.keys("Enter");
    wait_for_level(&mut robot);
    let decoy = level.draft().stored_decoy().unwrap();
    run(&mut robot, decoy.clone(), "Retry");
    robot.keys("E Space End E");
    robot.quit();

    let mut robot = title(&store);
    robot.click(DOOR);
    assert_says(&robot, "1 attempt so far");
    robot.click("Play");
    wait_for_level(&mut robot);
    assert_eq!(robot.pieces().sorted(), decoy.sorted());
    run(&mut robot, level.par_placement().unwrap(), "Won at tick 13");
    robot.click("Result");
    robot.keys("Enter");
    let result = "Warmfront 2027-01-04\n★★★🌿 13 ticks, par 13\n2 attempts, no hints";
    assert_eq!(robot.clipboard(), result);
    robot.click("Back to it");
    assert_says(&robot, "Won at tick 13");
    robot.quit();

    let mut robot = title(&store);
    robot.click(DOOR);
    robot.click("Copy result");
    assert_eq!(robot.clipboard(), result);
}

#[test]
fn a_win_after_midnight_is_that_of_the_day_that_was_being_played() {
    let store = Store::in_memory();
    let mut robot = title(&store);
    robot.set_clock("2027-01-04T23:58");
    robot.click(DOOR);
    assert_says(&robot, "The next comes in 2 min");
    robot.click("Play");
    wait_for_level(&mut robot);
    robot.keys("H");
    robot.set_clock("2027-01-05T00:01");
    run(&mut robot, monday().par_placement().unwrap(), "Won at");
    robot.keys("N");
    assert_says(&robot, "Monday 4 January 2027");
    assert_says(&robot, "1 attempt, with hints");
    assert_says(&robot, "Today’s puzzle is waiting");
    robot.click("Today");
    assert_says(&robot, "Easy, with screens");
    robot.click("Play");
    robot.wait_until("Tuesday's level", |robot| robot.button("Screen").is_some());
    assert_says(&robot, "Tue 5 January");
    robot.quit();
    let won = ["2027-01-04", "2027-01-05"].map(|it| store.progress().diary().result(day(it)));
    assert_eq!(won.map(|it| it.is_some()), [true, false]);
}

#[test]
fn the_title_and_the_card_follow_the_clock_and_say_when_it_must_be_wrong() {
    let mut robot = title(&Store::in_memory());
    robot.set_clock("2027-01-05T00:00");
    robot.frames(2);
    assert_says(&robot, "Easy on a Tuesday");
    robot.click(DOOR);
    robot.set_clock("2027-01-06T00:00");
    robot.frames(2);
    assert_says(&robot, "Wednesday 6 January 2027");
    robot.set_clock("1969-12-31T19:00");
    robot.frames(2);
    assert_says(&robot, "Thursday 1 January 1970");
    assert_says(&robot, "The date is your clock’s");
}

#[test]
fn a_missed_day_is_made_up_by_a_finger_and_the_card_fits() {
    let (store, mut progress) = (Store::in_memory(), Progress::default());
    let score = |ticks| Score { ticks, heaters: 2 };
    for date in ["2027-01-03", "2027-01-05", "2027-01-06"] {
        progress.diary_mut().note_win(day(date), score(8), score(7));
    }
    store.save_progress(&progress).unwrap();
    let (mut robot, mut inspector) = (title(&store), Inspector::default());
    robot.set_clock("2027-01-06T09:00");
    inspector.visit(&mut robot, &[DOOR]);
    assert_says(&robot, "2 days in a row");
    inspector.visit(&mut robot, &["Mon"]);
    robot.resize(Robot::PORTRAIT, 1.0);
    robot.tap("Play");
    wait_for_level(&mut robot);
    robot.resize(bevy::math::UVec2::new(1280, 720), 1.0);
    run(&mut robot, monday().par_placement().unwrap(), "Won at");
    inspector.look(&mut robot, "a day's win");
    robot.keys("Esc");
    robot.click("Main menu");
    assert_says(&robot, "Won, 4 in a row");
    inspector.approve();
}
