//! The editor and live reload, in the window.

use std::fs;

use warmfront::level;
use warmfront::rules::{Edge, Pos, Size, Tile};

use crate::desktop::Desktop;

const BLANK: Size = Size::new(5, 7);

fn wait_for_title(desktop: &Desktop, title: &str) {
    desktop.wait_until(title, |desktop| desktop.title().starts_with(title));
}

#[test]
fn a_level_drawn_from_nothing_is_playtested_saved_and_passes_check() {
    let mut desktop = Desktop::new();
    desktop.launch(["edit"]);
    let grid = desktop.board(BLANK);
    desktop.drag(&[grid.point(1.0, 3.0), grid.point(4.0, 3.0)]);
    desktop.keys("2");
    desktop.drag(&[grid.centre(Pos::new(2, 3))]);
    desktop.keys("4");
    desktop.drag(&[grid.centre(Pos::new(0, 5)), grid.centre(Pos::new(0, 6))]);

    desktop.keys("p");
    desktop.wait_until("the playtest", |it| !it.title().starts_with("Editing"));
    let grid = desktop.board(BLANK);
    desktop.drag(&[grid.centre(Pos::new(2, 2)), grid.centre(Pos::new(2, 1))]);
    desktop.keys("d space p");
    wait_for_title(&desktop, "Editing Untitled *");

    desktop.keys("ctrl+s Return");
    wait_for_title(&desktop, "Editing level - ");
    let path = desktop.home().join("levels/level.ron");
    let with_par =
        |_: &_| Some(level::read_file(&path).ok()?.level).filter(|it| it.par().is_some());
    let level = desktop.wait_for("the par to be saved", with_par);
    let draft = level.draft();
    let walls = [1, 2, 3].map(|row| Edge::RightOf(Pos::new(row, 2)));
    assert_eq!(draft.board.walls().collect::<Vec<_>>(), walls);
    assert_eq!(draft.board.tile(Pos::new(0, 6)), Tile::Solid);
    assert_eq!(draft.decoy.as_ref().unwrap()[0].pos, Pos::new(2, 2));

    let check = desktop.command().arg("check").arg(&path).output().unwrap();
    assert!(check.status.success(), "{check:?}");
}

#[test]
fn a_draft_survives_a_killed_process() {
    let mut desktop = Desktop::new();
    desktop.launch(["edit"]);
    desktop.board(BLANK);
    desktop.keys("Down 4 Return");
    desktop.wait_until("the draft to be kept", |it| {
        it.home().join("draft-1.ron").exists()
    });

    desktop.launch(["edit"]);
    wait_for_title(&desktop, "Editing Untitled - ");
    desktop.wait_until("the draft to be offered", |desktop| {
        desktop.keys("Return");
        desktop.title().starts_with("Editing Untitled *")
    });
}

#[test]
fn the_board_follows_a_file_while_the_game_sleeps_unfocused() {
    let room = |name: &str, rows: usize| {
        let map = format!(
            "+-+-+-+-+\n|. . . A|\n{}+-+-+-+-+",
            "|. . . .|\n".repeat(rows - 1)
        );
        format!("(name: {name:?}, heaters: [5], goals: {{'A': (min: 9)}}, map: \"{map}\")")
    };
    let mut desktop = Desktop::new();
    let [file, next] = ["room.ron", "room.ron~"].map(|name| desktop.folder().join(name));
    fs::write(&file, room("Low", 2)).unwrap();
    desktop.launch(["play", "room.ron"]);
    desktop.board(Size::new(2, 4));
    let root = desktop.xdotool("search --maxdepth 0 --name .*");
    desktop.xdotool(&format!("windowfocus {}", root.trim()));

    fs::write(&next, room("Tall", 5)).unwrap();
    fs::rename(&next, &file).unwrap();
    wait_for_title(&desktop, "Tall");
    desktop.board(Size::new(5, 4));
}
