//! The entities are the real state: change them in mid-run, and the next tick obeys.

use bevy::prelude::*;
use warmfront::rules::{Degrees, Edge, Facing, Heater, Outcome, Pos, Puzzle};
use warmfront::sim::{
    Blower, Cell, Clock, SimPlugin, Simulation, Solid, Target, Temperature, Tick, Wall, spawn_room,
};

use crate::model::Model;
use crate::rooms::{board, heater, puzzle};

const WALLS: [Edge; 3] = [
    Edge::RightOf(Pos::new(0, 1)),
    Edge::RightOf(Pos::new(2, 1)),
    DOOR,
];
const DOOR: Edge = Edge::RightOf(Pos::new(1, 1));
const ROWS: [&str; 3] = ["....", ">..A", "...."];

#[derive(Component)]
struct Decoration;

fn room(rows: [&str; 3], walls: &[Edge]) -> Puzzle {
    puzzle(board(&rows, walls), &[(1000, None)], &[], 100)
}

fn find<C: Component + PartialEq>(world: &mut World, wanted: C) -> Entity {
    let mut query = world.query::<(Entity, &C)>();
    let found = query.iter(world).find(|&(_, held)| *held == wanted);
    found.unwrap().0
}

/// Row by row, with 0 where there is no cell.
fn temperatures(world: &mut World) -> Vec<Degrees> {
    let mut grid = vec![0; 12];
    for (Cell(pos), held) in world.query::<(&Cell, &Temperature)>().iter(world) {
        grid[usize::from(pos.row * 4 + pos.col)] = held.0;
    }
    grid
}

/// Runs three ticks, lets `change` loose, and expects the next three to be those of another room.
fn assert_obeys(change: impl Fn(&mut World), becomes: &Puzzle, placement: &[Heater]) {
    let closed = room(ROWS, &WALLS);
    let mut sim = Simulation::new(&closed, &[]);
    let mut app = App::new();
    app.add_plugins(SimPlugin);
    spawn_room(app.world_mut(), &closed, &[]);
    let mut model = Model::new(&closed, &[]);
    for tick in 0..6 {
        if tick == 3 {
            change(sim.world_mut());
            change(app.world_mut());
            model.rebuild(becomes, placement);
            // Frames pass while a run is paused, and Bevy forgets removals after two.
            (0..3).for_each(|_| app.update());
        }
        model.step();
        sim.step();
        app.world_mut().run_schedule(Tick);
        assert_eq!(sim.temperatures(), model.temperatures());
        assert_eq!(temperatures(app.world_mut()), model.temperatures());
    }
}

fn open_door(world: &mut World) {
    let door = find(world, Wall(DOOR));
    world.despawn(door);
}

#[test]
fn a_wall_is_despawned_and_a_heater_spawned() {
    let (open, extra) = (room(ROWS, &WALLS[..2]), heater(0, 3, Facing::Down, 7));
    assert_obeys(open_door, &open, &[]);
    let spawn = |world: &mut World| _ = world.spawn(Blower(extra));
    assert_obeys(spawn, &room(ROWS, &WALLS), &[extra]);
    let both = |world: &mut World| {
        open_door(world);
        spawn(world);
    };
    assert_obeys(both, &open, &[extra]);
}

#[test]
fn a_heater_is_turned_by_inserting_a_new_value() {
    let turn = |world: &mut World| {
        let fixed = find(world, Blower(heater(1, 0, Facing::Right, 5)));
        let turned = Blower(heater(1, 0, Facing::Up, 5));
        world.entity_mut(fixed).insert(turned);
    };
    assert_obeys(turn, &room(["....", "^..A", "...."], &WALLS), &[]);
}

#[test]
fn a_warm_cell_that_is_filled_or_despawned_is_solid_and_at_zero() {
    let (pos, filled) = (Pos::new(0, 1), room([".#..", ">..A", "...."], &WALLS));
    assert_obeys(|world| _ = world.spawn(Solid(pos)), &filled, &[]);
    let despawn = |world: &mut World| {
        let cell = find(world, Cell(pos));
        world.despawn(cell);
    };
    assert_obeys(despawn, &filled, &[]);
}

#[test]
fn extra_components_on_some_cells_or_all_change_nothing() {
    for stride in [1, 2, 5] {
        let decorate = |world: &mut World| {
            for index in (0..12).rev().step_by(stride) {
                let cell = find(world, Cell(Pos::new(index / 4, index % 4)));
                world.entity_mut(cell).insert(Decoration);
            }
            open_door(world);
        };
        assert_obeys(decorate, &room(ROWS, &WALLS[..2]), &[]);
    }
}

#[test]
fn a_goal_is_checked_as_it_stands_now() {
    let mut sim = Simulation::new(&room(ROWS, &[]), &[]);
    assert_eq!(sim.run_to(5), None);
    let world = sim.world_mut();
    let mut target = world.query::<&mut Target>().single_mut(world).unwrap();
    target.0.band.min = 1;
    let ending = sim.step().unwrap();
    assert_eq!((ending.outcome, ending.tick), (Outcome::Won, 6));
}

#[test]
fn an_app_may_tick_before_it_has_a_room_and_sees_temperatures_change() {
    let mut app = App::new();
    let world = app.add_plugins(SimPlugin).world_mut();
    world.run_schedule(Tick);
    spawn_room(world, &room(ROWS, &[]), &[]);
    world.clear_trackers();
    world.run_schedule(Tick);
    assert_eq!(world.resource::<Clock>().tick, 1);
    let mut changed = world.query_filtered::<&Cell, Changed<Temperature>>();
    assert!(changed.iter(world).any(|cell| cell.0 == Pos::new(1, 1)));
}

#[test]
fn bevy_s_tools_can_read_every_component_down_to_its_numbers() {
    let mut app = App::new();
    let world = app.add_plugins(SimPlugin).world_mut();
    spawn_room(world, &room(["...#", ">..A", "...."], &[DOOR]), &[]);
    let registry = world.resource::<AppTypeRegistry>().clone();
    let mut entities = world.query::<EntityRef>();
    let mut shown = |name, path: &str| {
        let registry = registry.read();
        let registered = registry.get_with_short_type_path(name).unwrap();
        let reflect = registered.data::<ReflectComponent>().unwrap();
        let mut all = entities.iter(world);
        let component = all.find_map(|it| reflect.reflect(it)).unwrap();
        format!("{:?}", component.reflect_path(path).unwrap())
    };
    assert_eq!(shown("Cell", ".0.row"), "0");
    assert_eq!(shown("Temperature", ".0"), "0");
    assert_eq!(shown("Solid", ".0.col"), "3");
    assert_eq!(shown("Wall", ".0.0.col"), "1");
    assert_eq!(shown("Blower", ".0.power.0"), "5");
    assert_eq!(shown("Target", ".0.band.min"), "1000");
}
