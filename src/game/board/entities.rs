//! The room on show as entities, all children of one named "Room". What a screen asks for is
//! written to them, and the board draws what is read back, so it follows any change to them.

use std::hash::Hash;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bytemuck::TransparentWrapper;

use super::{Heat, Pieces, Room, View};
use crate::game::core::Step;
use crate::picture::scene::{Plan, Staging};
use crate::rules::{Goal, Piece, Size};
use crate::sim::{
    self, Blower, Cell, Cooler, Cut, Door, FoldingScreen, Part, Sensor, Solid, Switch, Target,
    Temperature, Wall,
};

pub(super) fn plugin(app: &mut App) {
    app.register_type::<(Cell, Temperature, Solid, Wall, Blower, Target)>();
    app.register_type::<(Cooler, FoldingScreen, Sensor, Switch, Door, Cut)>();
    app.register_type::<(Name, ChildOf, Children)>();
    app.init_resource::<Room>().init_resource::<Pieces>();
    app.init_resource::<Standing>();
    app.add_observer(mark_stale::<Insert>)
        .add_observer(mark_stale::<Remove>);
    let is_asked = resource_changed::<Room>.or_eager(resource_changed::<Pieces>);
    let systems = (
        write_room.run_if(is_asked),
        write_switches,
        sim::set_doors_and_cuts,
        read_room.run_if(is_stale),
        write_heat,
        read_heat,
    );
    app.add_systems(Update, systems.chain().in_set(Step::Paint));
}

/// The pieces and goals that the entities make up.
#[derive(Resource, Default)]
pub(super) struct Standing {
    pub plan: Plan,
    is_stale: bool,
}

/// The parent of a room of this size.
#[derive(Component)]
struct Root(Size);

fn mark_stale<E: Event>(
    _: On<
        E,
        (
            Solid,
            Wall,
            Blower,
            Cooler,
            FoldingScreen,
            Door,
            Sensor,
            Target,
        ),
    >,
    mut standing: ResMut<Standing>,
) {
    standing.is_stale = true;
}

fn is_stale(
    standing: Res<Standing>,
    view: Res<View>,
    changed: Query<(), Or<(Changed<Target>, Changed<Sensor>)>>,
) -> bool {
    standing.is_stale
        || !changed.is_empty()
        || standing.plan.staging().is_turned != view.is_turned()
}

/// Spawns and despawns only what differs, so that an edit to a large room is cheap.
fn write_room(world: &mut World) {
    let root = root_for(world, world.resource::<Room>().size());
    let puzzle = &world.resource::<Room>().puzzle;
    let placement = &world.resource::<Pieces>().0;
    let pieces: Vec<_> = Part::all(puzzle, placement).collect();
    let goals = puzzle.goals().to_vec();

    let standing = Part::standing(world);
    for piece in keep(world, standing, pieces) {
        let name = match piece {
            Part::Wall(edge) => format!("Wall {edge}"),
            Part::Solid(pos) => format!("Solid at {pos}"),
            Part::Door(door) => format!("Door {} {}", door.digit, door.edge),
            Part::Thermostat(it) => format!("Thermostat {} at {}", it.digit, it.pos),
            Part::Piece(Piece::Heater(heater)) => format!("Heater of {heater}"),
            Part::Piece(Piece::Cooler(cooler)) => format!("Cooler of {cooler}"),
            Part::Piece(Piece::Screen(edge)) => format!("Screen {edge}"),
        };
        piece.spawn(world).insert((Name::new(name), ChildOf(root)));
    }
    let standing = standing_goals(world);
    for goal in keep(world, standing, goals) {
        let name = Name::new(format!("Goal {} at {}", goal.letter, goal.pos));
        world.spawn((Target(goal), name, ChildOf(root)));
    }
    // The floor's signs and the goals' pictures are no entities, and may have changed too.
    world.resource_mut::<Standing>().is_stale = true;
}

/// The room's parent. A room of another size makes way for a new one with bare cells.
fn root_for(world: &mut World, size: Size) -> Entity {
    if let Ok((root, &Root(old))) = world.query::<(Entity, &Root)>().single(world) {
        if old == size {
            return root;
        }
        world.despawn(root);
    }
    let root = world.spawn((Root(size), Name::new("Room"))).id();
    let name = |pos| Name::new(format!("Cell at {pos}"));
    let cell = |pos| (Cell(pos), name(pos), ChildOf(root));
    world.spawn_batch(size.cells().map(cell));
    world.resource_mut::<Heat>().is_news = true;
    root
}

/// Despawns those of `standing` that are not `wanted`, and returns the wanted that are missing.
fn keep<T: Eq + Hash>(world: &mut World, standing: Vec<(Entity, T)>, mut wanted: Vec<T>) -> Vec<T> {
    let mut spare: HashMap<T, Entity> = HashMap::with_capacity(standing.len());
    for (entity, thing) in standing {
        if let Some(twin) = spare.insert(thing, entity) {
            world.despawn(twin);
        }
    }
    wanted.retain(|thing| spare.remove(thing).is_none());
    for entity in spare.into_values() {
        world.despawn(entity);
    }
    wanted
}

fn standing_goals(world: &mut World) -> Vec<(Entity, Goal)> {
    let mut targets = world.query::<(Entity, &Target)>();
    (targets.iter(world).map(|(entity, goal)| (entity, goal.0))).collect()
}

fn read_room(world: &mut World) {
    let pieces = Part::standing(world).into_iter().map(|(_, piece)| piece);
    let goals = standing_goals(world).into_iter().map(|(_, goal)| goal);
    let room = world.resource::<Room>();
    let goals = goals.map(|goal| (goal, room.picture(goal.letter)));
    let staging = Staging {
        theme: room.theme,
        is_turned: world.resource::<View>().is_turned(),
    };
    let plan = Plan::new(&room.puzzle, pieces, goals, staging);
    let is_stale = false;
    *world.resource_mut() = Standing { plan, is_stale };
}

/// A screen's thermostats go into their entities with its temperatures, and a new thermostat starts
/// from them. From then on the warmth follows the entities.
fn write_switches(mut heat: ResMut<Heat>, mut sensors: Query<(&Sensor, &mut Switch)>) {
    for (Sensor(thermostat), mut switch) in &mut sensors {
        if heat.is_news || switch.is_added() {
            let on = heat.on.is_on(thermostat.digit);
            switch.set_if_neq(Switch { on });
        }
    }
    let on = sensors.iter().filter(|(_, switch)| switch.on);
    let on = on.map(|(sensor, _)| sensor.0.digit).collect();
    if !heat.is_news && heat.on != on {
        heat.warmth.on = on;
    }
}

fn write_heat(mut heat: ResMut<Heat>, room: Res<Room>, mut all: Query<(&Cell, &mut Temperature)>) {
    let size = room.size();
    // A screen may name its room a frame after its temperatures.
    if !heat.is_news || heat.cells.len() != size.area() {
        return;
    }
    heat.is_news = false;
    let warmth = &heat.warmth;
    for (cells, mut temperatures) in all.contiguous_iter_mut().into_iter().flatten() {
        for (cell, held) in cells.iter().zip(temperatures.iter_mut()) {
            held.0 = warmth.degrees(size.index(cell.0));
        }
    }
}

pub fn read_heat(mut heat: ResMut<Heat>, room: Res<Room>, cells: Query<(&Cell, &Temperature)>) {
    // As spawned, the cells fill one table in grid order, and one comparison tells of any change.
    let mut tables = cells.contiguous_iter().into_iter().flatten();
    if heat.is_news || tables.any(|(_, column)| Temperature::peel_slice(column) == heat.cells) {
        return;
    }
    let size = room.size();
    let mut grid = vec![0; size.area()];
    for (cell, held) in cells.iter().filter(|(cell, _)| size.contains(cell.0)) {
        grid[size.index(cell.0)] = held.0;
    }
    if grid != heat.cells {
        heat.warmth.cells = grid;
    }
}
