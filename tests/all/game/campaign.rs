//! The way through the campaign.

use std::ops::Range;

use warmfront::campaign::Campaign;
use warmfront::game::{Robot, Start};
use warmfront::level::Level;
use warmfront::store::{Progress, Store};

use super::menus::{TITLE, press, title};
use super::playing::assert_says;
use crate::campaign::main_way;

const ENDING: &str = "Every room is warm";

pub fn level(index: usize) -> &'static Level {
    &Campaign::built_in().levels()[index].level
}

/// What a level of the first chapter is called in its preview and over its board.
pub fn label(index: usize) -> String {
    format!("1.{}  {}", index + 1, level(index).draft().name)
}

/// Wins `level`, which must be the one on show, with its stored solution.
#[track_caller]
pub fn win(robot: &mut Robot, level: &Level) {
    assert_says(robot, &level.draft().name);
    for piece in level.par_placement().unwrap().iter() {
        robot.place(piece);
    }
    robot.keys("Space End");
    robot.wait_for(&format!("Won at tick {}", level.par().unwrap().ticks));
}

pub fn having_won(levels: Range<usize>) -> Store {
    let (store, mut progress) = (Store::in_memory(), Progress::default());
    for entry in &Campaign::built_in().levels()[levels] {
        let solution = entry.level.par_placement().unwrap();
        assert!(progress.record_win(&entry.id, entry.level.puzzle(), solution));
    }
    store.save_progress(&progress).unwrap();
    store
}

#[test]
fn the_whole_campaign_is_played_to_its_ending_with_restarts_on_the_way() {
    let (store, count) = (Store::in_memory(), Campaign::built_in().levels().len());
    let mut robot = Robot::new(store.clone(), Start::Game);
    for (index, entry) in main_way().enumerate() {
        win(&mut robot, &entry.level);
        if index % 16 == 4 {
            robot.quit();
            robot = Robot::new(store.clone(), Start::Game);
            assert_says(&robot, &format!("{} / {count}", index + 1));
            robot.keys("Enter");
        } else {
            robot.keys("N");
        }
    }
    assert_says(&robot, "Some side rooms are still cold");
    let stars = 3 * main_way().count();
    assert_says(&robot, &format!("{stars} / {}", 3 * count));
    robot.wait_until("the celebration to end", |robot| robot.at_rest());
    press(&mut robot, "Levels");
    robot.click("The ending");
    robot.click("Main menu");
    assert_says(&robot, TITLE);
}

#[test]
fn the_first_level_with_each_piece_teaches_it() {
    let lessons = [
        ("the-cold-shelf", "to stand the screen on it"),
        ("the-frozen-door", "The door opens one tick after"),
        ("born-in-a-barn", "The door shuts one tick after"),
        ("cold-shoulder", "A cooler takes degrees away"),
        ("the-cut-out", "no heater blows"),
        ("the-incubator", "several ticks in a row"),
    ];
    for (id, lesson) in lessons {
        let index = Campaign::built_in().find(id).unwrap();
        let mut robot = title(&having_won(0..index));
        robot.keys("Enter");
        assert_says(&robot, lesson);
    }
}

#[test]
fn three_levels_are_open_and_only_a_win_opens_another() {
    let mut robot = title(&Store::in_memory());
    let open = |robot: &Robot| {
        (0..6)
            .filter(|&it| robot.button(&level(it).draft().name).is_some())
            .count()
    };
    robot.click("Levels");
    assert_eq!(open(&robot), 3);
    robot.click(&level(2).draft().name);
    robot.keys("Space End N");
    robot.wait_for("Out of time");
    robot.keys("N Esc");
    robot.click("Levels");
    assert_eq!(open(&robot), 3);
    robot.keys("Enter");
    win(&mut robot, level(2));
    robot.keys("Esc");
    robot.click("Levels");
    assert_eq!(open(&robot), 4);
}

#[test]
fn next_skips_what_is_won_but_a_replay_goes_in_order() {
    let mut robot = title(&having_won(1..3));
    robot.keys("Enter");
    win(&mut robot, level(0));
    robot.keys("N");
    assert_says(&robot, &label(3));
    robot.keys("Esc");
    robot.click("Levels");
    robot.click(&level(1).draft().name);
    win(&mut robot, level(1));
    robot.keys("N");
    assert_says(&robot, &label(2));
}

#[test]
fn the_ending_waits_for_a_level_that_was_passed_over() {
    let count = Campaign::built_in().levels().len();
    let store = having_won(1..count - 1);
    let mut progress = store.progress();
    progress.set_last_level(&Campaign::built_in().levels()[count - 1].id);
    store.save_progress(&progress).unwrap();
    let mut robot = title(&store);
    robot.keys("Enter");
    win(&mut robot, level(count - 1));
    robot.keys("N");
    win(&mut robot, level(0));
    robot.keys("N");
    assert_says(&robot, ENDING);
    assert_says(&robot, "to spare");
}
