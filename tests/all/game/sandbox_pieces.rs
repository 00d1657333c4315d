//! The sandbox's coolers, screens, thermostats and doors, and its room between launches.

use bevy::prelude::*;
use warmfront::game::Robot;
use warmfront::rules::{Digit, Edge, Effect, Facing, Kind, Piece, Placement, Power, Setting};
use warmfront::store::{Backend, Memory, Store};

use super::menus::title;
use super::playing::{assert_says, at, heater};
use super::sandbox::sandbox_in;
use crate::model::Model;

fn use_at(robot: &mut Robot, tool: &str, point: Vec2) {
    robot.click(tool);
    robot.drag(MouseButton::Left, &[point]);
}

fn right_of(robot: &Robot, row: u64, col: u64) -> Vec2 {
    (robot.cell(at(row, col))).lerp(robot.cell(at(row, col + 1)), 0.45)
}

/// A room with one of everything, built at tick 0.
fn furnished(store: &Store) -> Robot {
    let mut robot = sandbox_in(store);
    robot.place(heater(3, 1, Facing::Right, 7));
    let [cooler, thermostat] = [at(5, 2), at(3, 3)].map(|pos| robot.cell(pos));
    let [screen, door] = [2, 3].map(|row| right_of(&robot, row, 4));
    use_at(&mut robot, "Cooler", cooler);
    use_at(&mut robot, "Screen", screen);
    use_at(&mut robot, "Thermostat", thermostat);
    use_at(&mut robot, "Door", door);
    robot.click("−1°");
    robot.click("Latch");
    robot
}

#[test]
fn every_piece_is_built_and_runs_as_the_model_does() {
    let mut robot = furnished(&Store::in_memory());
    let (draft, pieces) = robot.sandbox_rooms().pop().unwrap();
    let built = [
        heater(3, 1, Facing::Right, 7).into(),
        Kind::Cooler(Power::new(7).unwrap()).at(at(5, 2), Facing::Right),
        Piece::Screen(Edge::RightOf(at(2, 4))),
    ];
    assert_eq!(pieces, Placement::from_iter(built));
    let (at_degrees, does, latch) = (9, Effect::Open, true);
    assert_eq!(
        draft.thermostats[&Digit::ONE],
        Setting {
            at: at_degrees,
            does,
            latch
        }
    );
    assert_eq!(
        draft.board.doors().collect::<Vec<_>>(),
        [(Edge::RightOf(at(3, 4)), Digit::ONE)]
    );
    let mut model = Model::new(&draft.puzzle(), &pieces);
    for _ in 0..12 {
        robot.keys(".");
        model.step();
        assert_eq!(robot.temperatures(), model.temperatures());
    }
}

#[test]
fn a_heater_is_refused_on_a_thermostat_and_turns_from_a_door() {
    let mut robot = furnished(&Store::in_memory());
    let (thermostat, face) = (robot.cell(at(3, 3)), right_of(&robot, 3, 1));
    use_at(&mut robot, "Heater", thermostat);
    assert_says(&robot, "a thermostat stands on that cell");
    use_at(&mut robot, "Door", face);
    let (_, pieces) = robot.sandbox_rooms().pop().unwrap();
    assert_eq!(pieces.heaters(), [heater(3, 1, Facing::Down, 7)]);
}

#[test]
fn the_room_is_there_at_the_next_launch_with_what_was_built_later_in_its_run() {
    let store = Store::in_memory();
    let mut robot = furnished(&store);
    robot.keys(". . .");
    robot.place(heater(1, 1, Facing::Down, 2));
    robot.keys(", ,");
    let built = robot.sandbox_rooms().pop().unwrap();
    robot.quit();
    let mut robot = title(&store);
    robot.click("Sandbox");
    robot.keys("Z");
    assert_eq!(robot.sandbox_rooms(), [built]);
}

#[test]
fn a_damaged_room_is_kept_aside() {
    let memory = Memory::default();
    let text = "(version: 1, data: Some((room: \"Level(map: 3)\", pieces: [])))";
    memory.write("sandbox.ron", text).unwrap();
    let store = Store::over(memory);
    assert_eq!(store.sandbox(), None);
    assert!(
        store.take_notices()[0]
            .to_string()
            .contains("sandbox.ron.kept-1")
    );
}
