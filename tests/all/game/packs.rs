//! Playing a pack: its map, Next, its saves, and a folder that changes meanwhile.

use std::fs;

use warmfront::game::{Robot, Screen, Start};
use warmfront::level;
use warmfront::store::{Progress, Store};

use super::inspector::Inspector;
use super::playing::assert_says;
use crate::pack::{Scratch, room, with_side_rooms};

fn play(scratch: &Scratch, store: &Store) -> Robot {
    let start = Start::Pack(scratch.read().into(), Some(scratch.root()));
    Robot::new(store.clone(), start)
}

/// Wins the made-up level on show, which must have `title`.
#[track_caller]
pub fn win(robot: &mut Robot, title: &str) {
    robot.wait_until(title, |robot| robot.button("Run").is_some());
    assert_says(robot, title);
    if robot.placed().is_empty() {
        let level = level::read(room("", 0).as_bytes(), "").unwrap().level;
        robot.place(level.solution().unwrap()[0]);
    }
    robot.keys("Space End");
    robot.wait_for("Won at tick");
}

fn to_map(robot: &mut Robot) {
    robot.keys("Esc");
    robot.click("Levels");
}

#[test]
fn a_pack_is_played_past_its_side_rooms_to_its_ending_and_apart_from_the_campaign() {
    let (scratch, store) = (with_side_rooms(), Store::in_memory());
    let mut robot = play(&scratch, &store);
    assert_says(&robot, "Side room");
    assert!(robot.button("x").is_some() && robot.button("d").is_none());
    robot.keys("Enter");
    for (number, name) in ["a", "b", "c", "d", "e", "f", "g", "h"].iter().enumerate() {
        win(
            &mut robot,
            &format!("{}.{}  {name}", number / 4 + 1, number % 4 + 1),
        );
        robot.keys("N");
    }
    assert_says(&robot, "Some side rooms are still cold");
    robot.quit();

    let mut robot = play(&scratch, &store);
    assert_says(&robot, "24 / 30");
    assert!(robot.button("The ending").is_some());
    robot.click("y");
    win(&mut robot, "Side room · y");
    robot.keys("N");
    assert_says(&robot, "27 / 30");
    robot.jump(Screen::Title);
    assert_says(&robot, "First Light");
    assert!(!robot.text().contains("27 / "));
    assert!(!store.progress().has_flag("ending"));
}

#[test]
fn the_map_follows_files_that_are_added_broken_and_removed() {
    let scratch = Scratch::with(["1-a.ron", "2-b.ron"]);
    let mut robot = play(&scratch, &Store::in_memory());
    robot.keys("Enter");
    win(&mut robot, "1  a");
    to_map(&mut robot);
    scratch.write("0-new.ron", room("Newcomer", 5));
    robot.wait_for("Newcomer");
    assert_says(&robot, "3 / 9");
    assert_says(&robot, "3  b");

    scratch.write("2-b.ron", "(goals: 3");
    robot.wait_for("2-b.ron is left out: line 1");
    robot.wait_for("3 / 6");
    fs::remove_dir_all(scratch.root()).unwrap();
    robot.wait_for("This is the pack as it last opened");
    scratch.write("cellar/a.ron", room("Moved", 0));
    robot.wait_for("Moved");
    assert_says(&robot, "3 / 3");
}

#[test]
fn the_level_on_show_follows_its_file_through_a_save_and_a_new_number() {
    let scratch = Scratch::with(["1-a.ron", "2-b.ron", "3-c.ron"]);
    let mut robot = play(&scratch, &Store::in_memory());
    robot.click("b");
    scratch.write("2-b.ron", room("Edited", 9));
    robot.wait_for("Deadline 39");
    robot.wait_for("2  Edited");
    scratch.rename("2-b.ron", "0-b.ron");
    robot.wait_for("1  Edited");
    scratch.write("0-b.ron", room("Edited", 8));
    robot.wait_for("Deadline 38");
    win(&mut robot, "1  Edited");
    robot.keys("N");
    win(&mut robot, "2  a");
    to_map(&mut robot);
    assert_says(&robot, "6 / 9");
}

#[test]
fn an_exported_game_is_its_pack_alone_and_teaches_its_first_level() {
    let (scratch, store) = (Scratch::with(["1-a.ron", "2-b.ron"]), Store::in_memory());
    let open = |name: &str| {
        scratch.write("chapter.txt", format!("{name}\nShort days."));
        Robot::new(store.clone(), Start::Exported(scratch.read().into()))
    };
    let mut robot = open("Winter");
    assert_says(&robot, "Winter\nShort days.");
    assert!(robot.button("Workshop").is_none());
    robot.click("Play");
    assert_says(&robot, "Press where a heater should stand");
    win(&mut robot, "1  a");
    robot.quit();
    let robot = open("Winter");
    assert_says(&robot, "3 / 6");
    assert_says(&robot, "2  b");
    let long = "따뜻한 방 따뜻한\u{2028}방 Wide ".repeat(10);
    scratch.write("1-a.ron", room(&long, 0));
    let mut robot = open(&long);
    assert_says(&robot, "0 / 6");
    let mut inspector = Inspector::default();
    inspector.look(&mut robot, "a long name");
    inspector.visit(&mut robot, &["Levels"]);
    inspector.approve();
}

#[test]
fn the_map_holds_a_hundred_levels_in_twelve_chapters_and_a_thousand_in_one() {
    let hundred =
        (0..100).map(|it| format!("{}-the-long-gallery/{it}-Room {it}.ron", it * 12 / 100));
    let hundred = Scratch::with(hundred);
    hundred.write(
        "11-the-long-gallery/chapter.txt",
        "Side rooms: Room 98, Room 99",
    );
    let thousand = Scratch::with((0..1000).map(|it| format!("{it}-Room {it}.ron")));
    let mut inspector = Inspector::default();
    for (scratch, heading) in [(hundred, "CHAPTER 12"), (thousand, "LEVELS 984–1000")] {
        let (pack, store, mut progress) = (scratch.read(), Store::in_memory(), Progress::default());
        let ids = progress.ids_in(&pack, &store.scope_of(&scratch.root()));
        for (entry, id) in pack.levels().iter().zip(&ids).take(ids.len() - 4) {
            progress.record_win(id, entry.level.puzzle(), entry.level.solution().unwrap());
        }
        store.save_progress(&progress).unwrap();
        let mut robot = play(&scratch, &store);
        assert_says(&robot, heading);
        assert!(robot.is_focused(&format!("Room {}", ids.len() - 4)));
        assert!(robot.controls().len() < 40);
        inspector.look(&mut robot, heading);
        robot.click("Previous chapter");
        assert!(!robot.text().contains(heading));
    }
    inspector.approve();
}
