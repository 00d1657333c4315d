//! The room on show as entities in the app's own world.

use bevy::prelude::*;
use warmfront::game::Robot;
use warmfront::level::Level;
use warmfront::rules::{Band, Degrees, Edge, Heater, Pos};
use warmfront::sim::{Blower, Cell, Door, Simulation, Solid, Switch, Target, Temperature, Wall};

use super::scene::{count, written};
use crate::game::playing::{at, open, pantry, pantry_level};
use warmfront::picture::Sprite;

fn all<C: Component + Copy>(world: &mut World) -> Vec<(Entity, C)> {
    let mut query = world.query::<(Entity, &C)>();
    query.iter(world).map(|(id, &held)| (id, held)).collect()
}

fn sorted<C: Component + Copy, T: Ord>(world: &mut World, key: fn(C) -> T) -> Vec<T> {
    let mut keys: Vec<_> = all(world).into_iter().map(|it| key(it.1)).collect();
    keys.sort();
    keys
}

#[derive(Debug, PartialEq)]
struct Contents {
    temperatures: Vec<(Pos, Degrees)>,
    walls: Vec<Edge>,
    solids: Vec<Pos>,
    heaters: Vec<Heater>,
    goals: Vec<Pos>,
}

impl Contents {
    fn of(world: &mut World) -> Self {
        let mut cells = world.query::<(&Cell, &Temperature)>();
        let mut temperatures: Vec<_> = cells.iter(world).map(|(c, t)| (c.0, t.0)).collect();
        temperatures.sort();
        Self {
            temperatures,
            walls: sorted(world, |Wall(edge)| edge),
            solids: sorted(world, |Solid(pos)| pos),
            heaters: sorted(world, |Blower(heater)| heater),
            goals: sorted(world, |Target(goal)| goal.pos),
        }
    }
}

/// The words written on the board.
pub fn words(robot: &Robot) -> Vec<String> {
    let items = robot.scene().0;
    written(&items).map(|(text, _)| text.to_owned()).collect()
}

#[test]
fn the_entities_are_the_run_at_the_tick_on_show() {
    let (level, mut robot) = (pantry_level(), pantry());
    let check = |robot: &mut Robot, tick| {
        assert_eq!(robot.tick().unwrap_or(0), tick);
        let mut run = Simulation::new(level.puzzle(), &robot.placed());
        run.run_to(tick);
        let shown = Contents::of(robot.app().world_mut());
        assert_eq!(shown, Contents::of(run.world_mut()), "at tick {tick}");
    };
    check(&mut robot, 0);
    for &heater in level.solution().unwrap() {
        robot.place(heater);
        check(&mut robot, 0);
    }
    robot.keys("Space");
    robot.wait_for("Won at tick 6");
    check(&mut robot, 6);
    for (keys, tick) in [(", ,", 4), ("Home .", 1), ("E", 0), ("Z", 0)] {
        robot.keys(keys);
        check(&mut robot, tick);
    }
    assert_eq!(robot.placed().len(), 1);
}

#[test]
fn the_room_can_be_browsed_and_an_edit_leaves_the_rest_alone() {
    let (mut robot, level) = (pantry(), pantry_level());
    let children = |robot: &mut Robot| {
        let world = robot.app().world_mut();
        let mut parents = world.query::<(&Name, &Children)>();
        let room = parents.iter(world).find(|it| it.0.as_str() == "Room");
        room.unwrap().1.to_vec()
    };
    let before = children(&mut robot);
    // The cells, five walls, a solid cell, a fixed heater and three goals.
    assert_eq!(before.len(), 24 + 5 + 1 + 1 + 3);
    robot.place(level.solution().unwrap()[0]);
    let after = children(&mut robot);
    assert_eq!(after[..after.len() - 1], before);

    let world = robot.app().world();
    let name = |id| world.get::<Name>(id).unwrap().as_str();
    assert_eq!(name(after[7]), "Cell at row 2, column 2");
    assert_eq!(
        name(after[before.len()]),
        "Heater of power 5 at row 2, column 4, facing left"
    );
    let types = world.resource::<AppTypeRegistry>().read();
    for id in after {
        for component in world.inspect_entity(id).unwrap() {
            let reflected = types.get_type_data::<ReflectComponent>(component.type_id().unwrap());
            assert!(reflected.is_some(), "a component of {}", name(id));
        }
    }
}

#[test]
fn the_board_follows_a_changed_temperature() {
    let mut robot = pantry();
    robot.keys("Space Home");
    let world = robot.app().world_mut();
    let mut cells = all::<Cell>(world).into_iter();
    let (cell, _) = cells.find(|(_, cell)| cell.0 == at(2, 3)).unwrap();
    let shows = |robot: &Robot, degrees: u32| words(robot).contains(&format!("{degrees}°"));
    world.get_mut::<Temperature>(cell).unwrap().0 = 777;
    robot.frames(1);
    assert_eq!(robot.temperatures()[8], 777);
    assert!(shows(&robot, 777));

    // A tool's own component moves the cell to another table.
    #[derive(Component)]
    struct Selected;
    (robot.app().world_mut().entity_mut(cell)).insert((Selected, Temperature(55)));
    robot.frames(1);
    assert!(shows(&robot, 55));
    robot.keys(".");
    let mut run = Simulation::new(pantry_level().puzzle(), &[]);
    run.step();
    assert_eq!(robot.temperatures(), run.temperatures());
}

#[test]
fn the_board_follows_a_despawned_wall() {
    let plan = |robot: &mut Robot| -> Vec<_> {
        let cells = robot.scene().1.cells;
        cells.iter().map(|&[_, _, sides, _]| sides).collect()
    };
    let mut robot = pantry();
    let before = plan(&mut robot);
    let (wall, Wall(edge)) = all(robot.app().world_mut())[0];
    robot.app().world_mut().despawn(wall);
    robot.frames(1);

    let mut draft = pantry_level().draft().clone();
    draft.board.set_wall(edge, false);
    draft.solution = None;
    assert_ne!(plan(&mut robot), before);
    assert_eq!(
        plan(&mut robot),
        plan(&mut open(Level::new(draft).unwrap()))
    );
}

#[test]
fn the_board_follows_heaters_and_goals() {
    let mut robot = pantry();
    let has = |robot: &mut Robot, text: &str| words(robot).iter().any(|it| it == text);
    assert!(has(&mut robot, "5") && !has(&mut robot, "≥77"));

    let world = robot.app().world_mut();
    let (goal, _) = all::<Target>(world)[0];
    world.get_mut::<Target>(goal).unwrap().0.band = Band { min: 77, max: None };
    robot.frames(1);
    assert!(has(&mut robot, "≥77"));

    let (heater, _) = all::<Blower>(robot.app().world_mut())[0];
    robot.app().world_mut().despawn(heater);
    robot.frames(1);
    assert!(!has(&mut robot, "5"));
}

#[test]
fn a_door_is_a_wall_until_its_thermostat_is_on() {
    let mut robot = open(super::read(super::scene::FROZEN_DOOR));
    let is_shut = |robot: &mut Robot| {
        let world = robot.app().world_mut();
        let (door, _) = all::<Door>(world)[0];
        let has_wall = world.get::<Wall>(door).is_some();
        let is_locked = count(&robot.scene().0, Sprite::DoorLock) == 1;
        assert_eq!(has_wall, is_locked);
        has_wall
    };
    assert!(is_shut(&mut robot));
    let world = robot.app().world_mut();
    let (sensor, _) = all::<Switch>(world)[0];
    world.get_mut::<Switch>(sensor).unwrap().on = true;
    robot.frames(15);
    assert!(!is_shut(&mut robot));
}
