//! `warmfront::sim` as it was released.

use std::fmt::Debug;
use std::hash::Hash;

use bevy::app::Plugin;
use bevy::ecs::component::Mutable;
use bevy::ecs::prelude::{Component, IntoScheduleConfigs, Resource, Schedule, World};
use bevy::ecs::schedule::ScheduleLabel;
use bytemuck::TransparentWrapper;
use warmfront::rules::*;
use warmfront::sim::*;

use super::{Shareable, Value};

fields!(closed Blower { 0: Heater });
implements!(Blower: Value + Component + Copy);

fields!(closed Cell { 0: Pos });
implements!(Cell: Value + Component + Copy);

fields!(closed Solid { 0: Pos });
implements!(Solid: Value + Component + Copy);

fields!(closed Target { 0: Goal });
implements!(Target: Value + Component<Mutability = Mutable> + Copy);

fields!(closed Temperature { 0: Degrees });
implements!(Temperature: Value + Component<Mutability = Mutable> + Copy + Default + TransparentWrapper<i32>);

fields!(closed Wall { 0: Edge });
implements!(Wall: Value + Component + Copy);
const _: fn(&mut World, &Puzzle, &[Heater]) = spawn_room;

implements!(Simulation: Send + Sync + Unpin);
const _: fn(&Puzzle, &[Heater]) -> Simulation = Simulation::new;
const _: fn(&mut Simulation) -> &mut World = Simulation::world_mut;
const _: fn(&Simulation) -> Clock = Simulation::clock;
const _: fn(&mut Simulation) -> Option<Ending> = Simulation::step;
const _: fn(&mut Simulation) -> Frame = Simulation::step_traced;
const _: fn(&mut Simulation, u32) -> Option<Ending> = Simulation::run_to;
const _: fn(&mut Simulation) -> Vec<Degrees> = Simulation::temperatures;

fields!(open Clock { tick: u32, deadline: u32, ending: Option<Ending> });
implements!(Clock: Value + Component + Resource + Copy);
const _: fn(u32) -> Clock = Clock::new;

const _: Tick = Tick;
implements!(Tick: Value + ScheduleLabel + Hash);

const _: SimPlugin = SimPlugin;
implements!(SimPlugin: Shareable + Debug + Default + Plugin);

// The systems' parameters have no public names, so a program can only schedule them.
const _: fn(&mut Schedule) = |it| _ = it.add_systems((spread, mix, cool, check_goals).chain());
const _: fn(Heater, Pos, Goal, Edge) = |heater, pos, goal, edge| {
    let _ = (
        Blower(heater),
        Cell(pos),
        Solid(pos),
        Target(goal),
        Temperature(0),
        Wall(edge),
    );
};
