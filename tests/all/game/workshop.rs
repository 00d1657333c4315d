//! Making a pack in the workshop, and what is pasted or dropped.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use warmfront::game::{Robot, Screen, Start};
use warmfront::level::{self, share};
use warmfront::pack::{code, folder};
use warmfront::store::{Origin, Store, StoredDraft};

use super::files::Desk;
use super::inspector::Inspector;
use super::packs::win;
use super::playing::assert_says;
use crate::pack::{Scratch, room, with_side_rooms};

fn code_of(name: &str, variant: usize) -> String {
    let read = level::read(room(name, variant).as_bytes(), "").unwrap();
    share::encode(&read.level).unwrap()
}

fn paste(robot: &mut Robot, text: &str) {
    *robot.clipboard() = text.into();
    robot.keys("Ctrl+V");
}

fn files(root: &Path) -> Vec<String> {
    let pack = folder::read(root).unwrap();
    pack.levels().iter().map(|it| it.path.clone()).collect()
}

/// The workshop, on the page of the pack in `scratch`.
fn page_of(scratch: &Scratch, store: Store) -> Robot {
    let start = Start::Pack(scratch.read().into(), Some(scratch.root()));
    let mut robot = Robot::new(store, start);
    robot.keys("Esc");
    robot.wait_for("Play pack");
    robot
}

#[test]
fn a_pack_is_made_filled_ordered_renamed_cut_down_and_shared() {
    let desk = Desk::new();
    let mut robot = desk.workshop();
    robot.click("New pack");
    robot.write("Short Days");
    robot.keys("Enter");
    robot.wait_for("Draw a level for this pack");
    let root = desk.store().levels_dir().unwrap().join("short-days");

    paste(
        &mut robot,
        &format!("{} {}", code_of("Hall", 0), code_of("Loft", 1)),
    );
    robot.wait_for("02-loft.ron");
    robot.click("New level");
    paste(&mut robot, &room("Porch", 2));
    robot.wait_for("Proven best");
    robot.keys("Ctrl+S Enter");
    robot.wait_for("03-porch.ron");
    robot.click("Workshop");
    robot.wait_until("three verdicts", |it| {
        it.text().matches("Proven ·").count() == 3
    });

    robot.wait_until("the first arrow", |robot| {
        robot.keys("Tab");
        robot.is_focused("Move down")
    });
    robot.keys("Enter");
    robot.wait_for("02-hall.ron");
    robot.frames(2);
    robot.keys("Enter");
    robot.wait_for("03-hall.ron");
    assert_eq!(files(&root), ["01-loft.ron", "02-porch.ron", "03-hall.ron"]);

    robot.click("Rename");
    robot.write("Attic");
    robot.click("Rename it");
    robot.wait_until("the new name", |it| !it.text().contains("Loft"));
    robot.click("Rename pack");
    robot.write("Long Nights");
    robot.keys("Enter");
    robot.wait_until("the new name", |it| !it.text().contains("Short Days"));
    robot.click("Copy pack code");
    robot.wait_for("Code copied");
    let sent = code::decode(robot.clipboard()).unwrap();
    assert_eq!(
        (&*sent.name, sent.title(0)),
        ("Long Nights", "1  Attic".into())
    );

    robot.click("Delete");
    robot.click("Delete it");
    robot.wait_for("Discarded (1)");
    assert_eq!(files(&root), ["02-porch.ron", "03-hall.ron"]);
    assert!(desk.store().discarded()[0].text.contains("Attic"));
    robot.click("Play");
    win(&mut robot, "1  Porch");
    robot.keys("N");
    assert_says(&robot, "2  Hall");
    robot.jump(Screen::Workshop);
    robot.wait_for("Play pack");
    robot.keys("Esc");
    robot.wait_for("A pack of 2 levels · 1 won");
    assert_eq!(
        desk.store().folder_for_new_level().ok(),
        desk.store().levels_dir().ok()
    );
}

#[test]
fn a_move_numbers_a_folder_that_had_none_and_takes_unsaved_changes_along() {
    let (scratch, store) = (
        Scratch::with(["a.ron", "b.ron", "c/d.ron"]),
        Store::in_memory(),
    );
    let (path, fingerprint) = (scratch.root().join("a.ron"), None);
    let (text, origin) = (room("Changed", 7), Some(Origin { path, fingerprint }));
    assert!(store.save_draft("draft 1", &StoredDraft { text, origin }));
    let mut robot = page_of(&scratch, store.clone());
    scratch.write("moving-b.ron/keep.txt", "");
    robot.click("Move down");
    robot.wait_for("Not moved: moving-b.ron is in the way");
    assert_eq!(files(&scratch.root()), ["a.ron", "b.ron", "c/d.ron"]);

    fs::remove_dir_all(scratch.root().join("moving-b.ron")).unwrap();
    robot.wait_until("the move", |robot| {
        robot.click("Move down");
        scratch.root().join("02-a.ron").exists()
    });
    assert_eq!(
        files(&scratch.root()),
        ["01-b.ron", "02-a.ron", "03-c/d.ron"]
    );
    let origin = store.drafts()[0].1.origin.clone().unwrap();
    assert_eq!(origin.path, scratch.root().join("02-a.ron"));
}

#[test]
fn a_packs_page_gives_each_fault_and_fits_every_window() {
    let (scratch, desk) = (Scratch::with(["1-a.ron"]), Desk::new());
    scratch.write(
        "chapter.txt",
        "The Wide World of Warm Rooms, Volume Two\nSide rooms: a",
    );
    scratch.write("2-b.ron", room("b", 1).replace("min: 8", "min: 900"));
    scratch.write("3-c.ron", room("c", 2).replace("[5]", "[5, 9]"));
    scratch.write("4-d.ron", "(goals: 3");
    let (mut robot, mut inspector) = (page_of(&scratch, desk.store()), Inspector::default());
    for words in [
        "a side room",
        "Proven ·",
        "Unsolvable",
        "Par is beaten by",
        "line 1:",
    ] {
        robot.wait_for(words);
    }
    inspector.look(&mut robot, "a pack's page");
    robot.click("Copy pack code");
    robot.wait_for("No code was copied: 4-d.ron does not load");
    inspector.visit(&mut robot, &["Rename"]);
    robot.keys("Esc Esc");
    robot.wait_for("1 broken file left out");
    paste(&mut robot, &code_of("Gift", 0));
    robot.jump(Screen::Workshop);
    robot.wait_for("Edit a copy");
    inspector.look(&mut robot, "the workshop with a pack");
    inspector.approve();
}

#[test]
fn a_pasted_level_and_a_played_file_keep_their_wins_and_stay_in_the_workshop() {
    let desk = Desk::new();
    desk.save(&room("Filed", 1));
    let mut robot = desk.workshop();
    paste(&mut robot, &room("Gift", 0));
    win(&mut robot, "Gift");
    let (window, path_buf) = (Entity::PLACEHOLDER, desk.file());
    (robot.app().world_mut()).write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    win(&mut robot, "Filed");
    // No code can hold a heater that faces the edge.
    paste(&mut robot, "2 3 1\n2 0 5\n0 0 0\n0\n");
    assert_says(&robot, "Pasted level");
    paste(&mut robot, "eggs, milk");
    assert_says(&robot, "Nothing was pasted: this is not a share code");
    robot.quit();

    let robot = desk.workshop();
    assert_says(&robot, "Pasted level");
    assert_eq!(robot.text().matches("par 2 · won at tick 2").count(), 2);
}

#[test]
fn pasted_codes_are_a_pack_that_stays_with_its_stars() {
    let desk = Desk::new();
    let mut robot = desk.workshop();
    paste(
        &mut robot,
        &format!("{}\n{}", code_of("Hall", 0), code_of("Loft", 1)),
    );
    robot.click("Loft");
    win(&mut robot, "2  Loft");
    robot.quit();

    let mut robot = desk.workshop();
    assert_says(&robot, "Hall and 1 more\nA pack of 2 levels · 1 won");
    robot.click("Play");
    robot.wait_for("3 / 6");
    robot.keys("Esc");
    robot.wait_for("Forget");
    robot.click("Forget");
    robot.wait_for("No levels yet");
}

#[test]
fn a_pasted_pack_is_copied_to_a_folder_with_its_chapters_and_side_rooms() {
    let (desk, sent) = (Desk::new(), with_side_rooms().read());
    let mut robot = desk.workshop();
    paste(&mut robot, &code::encode(&sent).unwrap());
    robot.keys("Esc");
    robot.wait_for("Edit a copy");
    robot.click("Edit a copy");
    robot.wait_for("Play pack");
    let copy = folder::read(&desk.store().levels_dir().unwrap().join("my-pack")).unwrap();
    assert_eq!(copy.chapters(), sent.chapters());
    for (copy, sent) in copy.levels().iter().zip(sent.levels()) {
        assert_eq!(
            (&copy.level, copy.is_side_room),
            (&sent.level, sent.is_side_room)
        );
    }
}

#[test]
fn a_dropped_folder_and_several_dropped_files_are_packs() {
    let scratch = Scratch::with(["1-a.ron", "2-b.ron", "3-c.ron"]);
    let mut robot = Desk::new().workshop();
    let root = scratch.root();
    let several = vec![root.join("2-b.ron"), root.join("1-a.ron")];
    for (paths, shown) in [
        (vec![root], "3 LEVELS\nmy-pack"),
        (several, "2 LEVELS\nOpened files"),
    ] {
        for path_buf in paths {
            let window = Entity::PLACEHOLDER;
            (robot.app().world_mut())
                .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        }
        robot.wait_for(shown);
    }
}

#[test]
fn a_new_level_is_offered_the_folder_of_the_last_save() {
    let desk = Desk::new();
    let mut robot = desk.edit(&desk.file());
    robot.keys("Ctrl+S");
    robot.quit();
    let mut robot = desk.workshop();
    robot.click("New level");
    paste(&mut robot, &room("Next Door", 0));
    robot.keys("Ctrl+S Enter");
    robot.wait_until("the file", |_| desk.path("next-door.ron").exists());
}
