//! Drawing screens, coolers, thermostats, doors and rails in the editor.

use bevy::prelude::*;
use warmfront::game::Robot;
use warmfront::level::{self, Draft, Theme, share};
use warmfront::rules::{Border, Digit, Edge, Effect, Facing, Kind, Piece, Power, Setting, Tile};

use super::editor::{blank, editing, fill, stroke};
use super::playing::{assert_says, at};

fn example(text: &str) -> Draft {
    level::read_draft(text.as_bytes(), "example.ron")
        .unwrap()
        .draft
}

fn frozen_door() -> Draft {
    example(include_str!("../../../examples/pieces/the-frozen-door.ron"))
}

fn one_screen() -> Draft {
    example(include_str!(
        "../../../examples/pieces/where-the-wind-comes-from.ron"
    ))
}

fn click(robot: &mut Robot, point: (f32, f32)) {
    stroke(robot, MouseButton::Left, &[point]);
}

#[test]
fn a_thermostat_its_doors_and_its_setting_are_made_by_mouse() {
    let mut robot = blank();
    robot.click("Solid");
    click(&mut robot, (0.5, 1.5));
    robot.click("Add a thermostat");
    stroke(
        &mut robot,
        MouseButton::Left,
        &[(0.5, 0.5), (0.5, 1.5), (0.5, 2.5)],
    );
    let top_row = |robot: &Robot| [1, 2, 3].map(|col| robot.draft().board.tile(at(1, col)));
    let one = Tile::Thermostat(Digit::ONE);
    assert_eq!(top_row(&robot), [Tile::Floor, Tile::Solid, one]);
    assert_says(&robot, "Thermostat 1 has no door");
    click(&mut robot, (0.5, 0.5));
    assert_eq!(top_row(&robot), [one, Tile::Solid, Tile::Floor]);

    robot.click("Door 1");
    stroke(&mut robot, MouseButton::Left, &[(2.0, 3.0), (4.0, 3.0)]);
    let doors = [3, 4].map(|row| (Edge::RightOf(at(row, 3)), Digit::ONE));
    assert_eq!(robot.draft().board.doors().collect::<Vec<_>>(), doors);
    fill(&mut robot, "10", "17");
    robot.click("Shuts");
    robot.click("Latch");
    let (at, does, latch) = (17, Effect::Shut, true);
    assert_eq!(
        robot.draft().thermostats[&Digit::ONE],
        Setting { at, does, latch }
    );
    robot.click("Cuts");
    assert_says(&robot, "so it must open or shut");

    let before = robot.draft();
    robot.click("×");
    let after = robot.draft();
    assert!(after.thermostats.is_empty() && after.board.doors().next().is_none());
    assert_eq!(top_row(&robot)[0], Tile::Floor);
    robot.keys("Z");
    assert_eq!(robot.draft(), before);
}

#[test]
fn the_keys_alone_build_every_piece() {
    let mut robot = blank();
    robot.keys("↓ 8 Q Enter → 3 Enter R → 9 Enter 0 Shift+↓ L Shift+↑ ↓ 9 U Enter");
    let (draft, six) = (robot.draft(), Power::new(6).unwrap());
    let built = [
        Kind::Cooler(six).at(at(3, 4), Facing::Right),
        Kind::Heater(six).at(at(3, 5), Facing::Down),
    ];
    assert_eq!(draft.fixed.pieces(), built);
    let digits = ['1', '2'].map(|it| Tile::Thermostat(Digit::new(it).unwrap()));
    assert_eq!([3, 4].map(|row| draft.board.tile(at(row, 6))), digits);
    let borders = [
        (Edge::Below(at(2, 6)), Border::Rail),
        (Edge::Below(at(3, 6)), Border::Door(Digit::ONE)),
    ];
    assert_eq!(draft.board.borders().collect::<Vec<_>>(), borders);
    robot.keys("↑ ← X ← 5 Enter");
    assert!(robot.draft().fixed.is_empty());
}

#[test]
fn the_tray_the_hold_and_the_place_are_set_in_the_panel() {
    let mut robot = blank();
    fill(&mut robot, "1", "6");
    robot.click("Level");
    robot.click("Kitchen");
    robot.click("Pieces");
    for label in [
        "−4",
        "Add a screen",
        "Add a screen",
        "Take this screen away",
        "Take this heater away",
    ] {
        robot.click(label);
    }
    let draft = robot.draft();
    assert_eq!((draft.heaters.len(), draft.screens, draft.hold), (1, 1, 6));
    assert_eq!(
        (draft.coolers, draft.theme),
        (vec![Power::new(4).unwrap()], Some(Theme::Kitchen))
    );
}

#[test]
fn the_verdict_follows_a_thermostats_setting() {
    let mut robot = editing(frozen_door());
    robot.wait_for("Proven best");
    robot.click("Shuts");
    robot.click("Cuts");
    assert_says(&robot, "Not a level yet");
    robot.keys("Z Z 9");
    robot.click("Add a thermostat");
    robot.click("Cuts");
    robot.keys("Z Z");
    assert_eq!(robot.draft(), frozen_door());
    let mut never_opens = frozen_door();
    never_opens.thermostats.get_mut(&Digit::ONE).unwrap().at = 900;
    editing(never_opens).wait_for("Unsolvable");
}

#[test]
fn a_code_carries_the_screen_that_the_solver_found() {
    let mut draft = one_screen();
    draft.set_solution(None);
    let mut robot = editing(draft);
    robot.wait_for("with 1 screen");
    robot.keys("Ctrl+C");
    robot.wait_for("Code copied");
    let level = share::decode(robot.clipboard()).unwrap();
    let meant = one_screen().stored_solution().unwrap();
    assert_eq!(level.par(), meant.score(level.puzzle()));
    assert_eq!(level.par_placement().unwrap().screens().len(), 1);
}

#[test]
fn moving_a_side_carries_every_piece_along() {
    let mut draft = one_screen();
    draft
        .board
        .set_border(Edge::Below(at(1, 3)), Some(Border::Rail));
    draft
        .fixed
        .push(Kind::Cooler(Power::MAX).at(at(5, 6), Facing::Up));
    let mut robot = editing(draft);
    robot.click("Size");
    robot.click("+ Top");
    let (draft, rail) = (robot.draft(), Edge::Below(at(2, 3)));
    assert_eq!(draft.board.rails().collect::<Vec<_>>(), [rail]);
    assert_eq!(
        draft.stored_solution().unwrap().pieces(),
        [Piece::Screen(rail)]
    );
    assert!(draft.fixed.on_cell(at(6, 6)).is_some());
    robot.click("− Bottom");
    assert!(robot.draft().fixed.is_empty());
}
