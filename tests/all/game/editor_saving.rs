//! The editor's files and drafts: nothing is lost, and nothing is written over unasked.

use std::fs;

use warmfront::game::{Robot, Start};
use warmfront::level;
use warmfront::rules::Tile;

use super::editor::fill;
use super::files::{Desk, PORCH, proof, renamed};
use super::playing::at;

/// The editor on the porch, whose deadline has been changed to 25.
fn edited(desk: &Desk) -> Robot {
    let mut robot = desk.edit(&desk.file());
    robot.click("Level");
    fill(&mut robot, "30", "25");
    robot
}

fn conflict(desk: &Desk) -> Robot {
    let mut robot = edited(desk);
    desk.save(&renamed("Theirs"));
    robot.wait_for("porch.ron has changed on disk");
    robot
}

#[test]
fn saving_adds_the_best_solution_and_changes_only_what_was_edited() {
    let desk = Desk::new();
    let mut robot = edited(&desk);
    robot.wait_for(&proof(PORCH));
    robot.keys("Ctrl+S");
    robot.wait_for("porch.ron · saved");
    let expected = PORCH.replace("30", "25");
    assert!(
        desk.text()
            .starts_with(expected.strip_suffix(")\n").unwrap())
    );
    let par = level::read_file(&desk.file()).unwrap().level.par().unwrap();
    assert_eq!(format!("Proven best: {par}"), proof(PORCH));
    robot.quit();
    assert_eq!(desk.store().drafts(), []);
}

#[test]
fn the_designers_solution_is_kept_and_questioned_only_if_it_is_beaten() {
    let desk = Desk::new();
    let square = |solution: &str| {
        let map = "+-+-+-+\n|. . .|\n|. A .|\n|. . .|\n+-+-+-+";
        format!("(heaters: [5], goals: {{'A': (min: 9)}}, map: \"{map}\", solution: [{solution}])")
    };
    for (own, is_best) in [
        ("(row: 2, col: 1, facing: Right)", true),
        ("(row: 2, col: 3, facing: Left)", true),
        ("(row: 1, col: 1, facing: Right)", false),
    ] {
        desk.save(&square(own));
        let mut robot = desk.edit(&desk.file());
        robot.wait_for("Proven best");
        robot.keys("Ctrl+S");
        robot.wait_for("Saved porch.ron");
        robot.frames(2);
        assert_eq!(desk.text(), square(own));
        assert_eq!(
            robot.button("Make it the solution").is_none(),
            is_best,
            "{own}"
        );
    }
}

#[test]
fn a_new_level_is_named_in_the_game_and_replaces_no_file_unasked() {
    let desk = Desk::new();
    let folder = desk.store().levels_dir().unwrap();
    fs::write(folder.join("level.ron"), PORCH).unwrap();
    let mut robot = Robot::new(desk.store(), Start::Editor(None));
    robot.keys("Ctrl+S");
    robot.wait_for("Not saved: no goal cell");
    robot.keys("↓ 2 Enter Ctrl+S");
    robot.write("level");
    robot.keys("Enter");
    robot.wait_for("level.ron exists already");
    robot.keys("Enter Enter");
    robot.wait_for("level-2.ron · saved");
    robot.wait_for("Saved level-2.ron. Par");
    assert_eq!(fs::read_to_string(folder.join("level.ron")).unwrap(), PORCH);
    let saved = level::read_file(&folder.join("level-2.ron")).unwrap().level;
    assert_eq!(
        (saved.draft(), &*saved.draft().name),
        (&robot.draft(), "level-2")
    );

    robot.keys("Ctrl+Shift+S");
    robot.write("level.ron");
    robot.click("Save");
    robot.click("Replace it");
    robot.wait_for("level.ron · saved");
    assert_eq!(
        level::read_file(&folder.join("level.ron")).unwrap().level,
        saved
    );
}

#[test]
fn a_save_that_fails_says_so_and_keeps_the_draft() {
    let desk = Desk::new();
    let mut robot = edited(&desk);
    robot.keys("Ctrl+Shift+S");
    robot.write("nowhere/porch");
    robot.keys("Enter");
    robot.wait_for("porch.ron was not saved");
    robot.quit();
    assert_eq!(desk.store().drafts().len(), 1);
}

#[test]
fn a_clean_draft_follows_its_file_through_a_broken_save() {
    let desk = Desk::new();
    let mut robot = desk.edit(&desk.file());
    desk.save("(goals: 3");
    robot.wait_for("porch.ron · line 1");
    desk.save(&renamed("Theirs"));
    robot.wait_for("Theirs");
    assert!(robot.text().contains("porch.ron · saved") && !robot.text().contains("line 1"));
}

#[test]
fn a_conflict_overwrites_neither_side_until_it_is_answered() {
    let desk = Desk::new();
    let mut robot = conflict(&desk);
    robot.keys("Enter Ctrl+S");
    robot.wait_for("porch.ron has changed on disk");
    assert_eq!(
        (desk.text(), robot.draft().deadline),
        (renamed("Theirs"), 25)
    );
    robot.click("Overwrite it");
    robot.wait_for("porch.ron · saved");
    assert!(desk.text().starts_with(&PORCH.replace("30", "25")[..150]));
}

#[test]
fn a_conflict_can_load_the_file_and_undo_that() {
    let desk = Desk::new();
    let mut robot = conflict(&desk);
    robot.click("Load the file");
    assert_eq!(
        (&*robot.draft().name, robot.draft().deadline),
        ("Theirs", 30)
    );
    robot.keys("Z");
    assert_eq!(
        (&*robot.draft().name, robot.draft().deadline),
        ("Porch", 25)
    );
}

#[test]
fn a_conflict_can_end_in_a_copy_that_keeps_the_comments() {
    let desk = Desk::new();
    let mut robot = conflict(&desk);
    robot.click("Save a copy");
    robot.frames(2);
    robot.write("mine");
    robot.keys("Enter");
    robot.wait_for("mine.ron · saved");
    let copy = fs::read_to_string(desk.path("mine.ron")).unwrap();
    assert!(
        copy.starts_with(&PORCH.replace("30", "25")[..150]),
        "{copy}"
    );
    assert_eq!(desk.text(), renamed("Theirs"));
}

#[test]
fn a_draft_that_is_no_level_yet_is_offered_again() {
    let desk = Desk::new();
    let mut robot = Robot::new(desk.store(), Start::Editor(None));
    robot.keys("↓ 4 Enter");
    let draft = robot.draft();
    robot.quit();

    let mut robot = Robot::new(desk.store(), Start::Editor(None));
    robot.click("Not now");
    robot.keys("↓ 5 Enter");
    robot.quit();
    let mut robot = Robot::new(desk.store(), Start::Editor(None));
    robot.click("Discard it");
    robot.quit();

    let mut robot = Robot::new(desk.store(), Start::Editor(None));
    robot.click("Continue it");
    assert_eq!(robot.draft(), draft);
}

#[test]
fn a_draft_whose_file_changed_meanwhile_comes_back_as_a_conflict() {
    let desk = Desk::new();
    edited(&desk).quit();
    desk.save(&renamed("Theirs"));
    let mut robot = desk.edit(&desk.file());
    robot.click("Continue it");
    robot.wait_for("porch.ron has changed on disk");
    assert_eq!(robot.draft().deadline, 25);
}

#[test]
fn a_classic_file_saves_as_ron_beside_itself() {
    let desk = Desk::new();
    // The heater faces a wall, which a level file cannot hold.
    let (path, classic) = (desk.path("room.txt"), "2 3 4\n1 0 5\n0 0 0\n1\n1 1 1\n");
    fs::write(&path, classic).unwrap();
    let mut robot = desk.edit(&path);
    robot.keys("Ctrl+S");
    robot.wait_for("Not saved: the fixed heater at row 1, column 1 faces a wall");
    robot.keys("↓ Shift+← Ctrl+S");
    robot.wait_for("room.ron · saved");
    assert_eq!(fs::read_to_string(&path).unwrap(), classic);
    assert_eq!(
        level::read_file(&desk.path("room.ron"))
            .unwrap()
            .level
            .draft(),
        &robot.draft()
    );

    let mut robot = desk.edit(&path);
    robot.keys("↓ Shift+← Ctrl+S");
    robot.wait_for("room.ron exists already");
}

#[test]
fn a_file_that_is_empty_or_yet_to_be_made_opens_as_an_empty_room() {
    let desk = Desk::new();
    desk.save("");
    for path in [desk.file(), desk.path("new.ron")] {
        let mut robot = desk.edit(&path);
        robot.keys("↓ 2 Enter Ctrl+S");
        robot.wait_for(".ron · saved");
        let level = level::read_file(&path).unwrap().level;
        assert!(matches!(level.draft().board.tile(at(3, 4)), Tile::Goal(_)));
    }
}

#[test]
fn the_command_refuses_what_it_cannot_open_before_any_window() {
    let desk = Desk::new();
    desk.save("(goals: 3");
    for (argument, cause) in [
        (desk.file(), "porch.ron:1:"),
        (desk.path(""), "it is a folder"),
        (desk.path("nowhere/new.ron"), "there is no such file"),
        ("WF1-abc".into(), "this share code is damaged"),
    ] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_warmfront"));
        command
            .env("WARMFRONT_HOME", desk.path("home"))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        let output = command.arg("edit").arg(argument).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cause), "{said}");
    }
}
