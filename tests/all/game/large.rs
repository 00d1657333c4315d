//! A level whose solution takes long to replay is never replayed within a frame.

use std::fs;

use warmfront::level::{self, Draft, Level, share};

use super::files::{Desk, PORCH};
use super::playing::{assert_says, at};
use warmfront::rules::{Board, Facing, Heater, Letter, Power, Size, Tile};

/// A hall that is won after some tens of ticks.
fn hall() -> Draft {
    let mut draft = level::read_draft(PORCH.replace("12", "30").as_bytes(), "")
        .unwrap()
        .draft;
    draft.name = "The Hall".into();
    draft.deadline = 500;
    draft.board = Board::new(Size {
        rows: 128,
        cols: 128,
    });
    draft
        .board
        .set_tile(at(60, 64), Tile::Goal(Letter::new('A').unwrap()));
    draft.solution = Some(vec![Heater {
        pos: at(60, 60),
        facing: Facing::Right,
        power: Power::new(5).unwrap(),
    }]);
    draft
}

#[test]
fn a_pasted_level_opens_once_its_par_is_found() {
    let level = Level::new(hall()).unwrap();
    assert!(Level::at_once(hall()).unwrap().is_par_pending());
    let desk = Desk::new();
    let mut robot = desk.workshop();
    *robot.clipboard() = share::encode(&level).unwrap();
    robot.keys("Ctrl+V");
    robot.wait_for("The Hall");
    assert_says(&robot, &format!("Par {}", level.par().unwrap().ticks));
}

#[test]
fn the_workshop_lists_it_and_then_adds_its_par() {
    let (desk, par) = (Desk::new(), Level::new(hall()).unwrap().par().unwrap());
    let folder = desk.store().levels_dir().unwrap();
    fs::write(folder.join("hall.ron"), level::to_ron(&hall())).unwrap();
    let mut robot = desk.workshop();
    robot.wait_until("the card's par", |robot| {
        assert!(!robot.text().contains("no par"));
        robot.text().contains(&format!("par {}", par.ticks))
    });
}

#[test]
fn the_editor_writes_it_at_once() {
    let desk = Desk::new();
    desk.save(&level::to_ron(&hall()));
    let mut robot = desk.edit(&desk.file());
    robot.keys("2 ↓ Enter Ctrl+S");
    let saved = level::read_draft(desk.text().as_bytes(), "").unwrap().draft;
    assert_ne!(saved.board, hall().board);
    assert_eq!(saved.board, robot.draft().board);
}
