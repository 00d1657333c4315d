//! A room in a world of its own.

use bevy::prelude::*;

use super::layout::{self, Layout};
use super::switching::{set_doors_and_cuts, switches};
use super::trace::Trace;
use super::{Cell, Clock, Sensor, Switch, Temperature, Tick, spawn_placed, tick};
use crate::rules::{
    Degrees, Ending, Frame, Heater, Placement, Pos, Puzzle, RunState, Size, Switches,
};

/// A room in a private [`World`], run one [`Tick`] at a time. The game and every command use it.
pub struct Simulation {
    world: World,
    size: Size,
    cells: QueryState<(&'static Cell, &'static mut Temperature)>,
    sensors: QueryState<(&'static Sensor, &'static mut Switch)>,
}

impl Simulation {
    /// The room at tick 0, with `placement` in it, legal or not.
    pub fn placed(puzzle: &Puzzle, placement: &Placement) -> Self {
        let mut world = World::new();
        tick::install(&mut world);
        spawn_placed(&mut world, puzzle, placement);
        Self {
            size: puzzle.board().size(),
            cells: world.query(),
            sensors: world.query(),
            world,
        }
    }

    /// [`placed`](Self::placed), for a placement of heaters alone.
    pub fn new(puzzle: &Puzzle, placement: &[Heater]) -> Self {
        Self::placed(puzzle, &placement.into())
    }

    /// The entities, to change between ticks.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// How far the run has come.
    pub fn clock(&self) -> Clock {
        *self.world.resource()
    }

    /// Runs one tick, unless the run has ended, and says how it ended if it has.
    pub fn step(&mut self) -> Option<Ending> {
        self.world.run_schedule(Tick);
        self.clock().ending
    }

    /// Runs one tick and returns the temperatures after each phase. After the end nothing moves.
    pub fn step_traced(&mut self) -> Frame {
        if self.clock().ending.is_some() {
            return Frame::still(&self.state());
        }
        let mut frame = Frame::default();
        self.step_into(&mut frame);
        frame
    }

    /// Runs one tick of a run that has not ended, and notes it in `frame`'s own memory.
    pub(super) fn step_into(&mut self, frame: &mut Frame) {
        self.world.insert_resource(Trace(std::mem::take(frame)));
        self.step();
        *frame = self.world.remove_resource::<Trace>().unwrap_or_default().0;
    }

    /// Runs until the end, or until `tick` if that comes first.
    pub fn run_to(&mut self, tick: u32) -> Option<Ending> {
        while self.clock().tick < tick && self.step().is_none() {}
        self.clock().ending
    }

    /// The temperature of every cell, row by row.
    pub fn temperatures(&mut self) -> Vec<Degrees> {
        let mut grid = vec![0; self.size.area()];
        for (&Cell(pos), held) in self.cells.iter(&self.world) {
            if self.size.contains(pos) {
                grid[self.size.index(pos)] = held.0;
            }
        }
        grid
    }

    /// What the last tick hands to the next.
    pub fn state(&mut self) -> RunState {
        RunState {
            temperatures: self.temperatures(),
            on: self.switches(),
            held: self.clock().held,
        }
    }

    /// The thermostats that were on in the last tick.
    pub fn switches(&mut self) -> Switches {
        switches(self.sensors.iter(&self.world))
    }

    /// The temperature of one cell of the room that the last tick ran with.
    pub(super) fn temperature(&self, pos: Pos) -> Degrees {
        let cell = self.layout().cell(pos);
        let held = cell.and_then(|cell| self.world.get::<Temperature>(cell));
        held.map_or(0, |held| held.0)
    }

    /// The room as of the last tick or [`refresh`](Self::refresh).
    pub(super) fn layout(&self) -> &Layout {
        self.world.resource()
    }

    /// Brings the doors, the cuts and the layout up to date without running a tick.
    pub(super) fn refresh(&mut self) {
        let world = &mut self.world;
        (world.run_system_cached(layout::index_cells))
            .and(world.run_system_cached(set_doors_and_cuts))
            .and(world.run_system_cached(layout::refresh))
            .expect("the layout is installed with the world");
    }

    /// Puts the room at the end of `tick`, in this state and with the run still going.
    pub(crate) fn restore(&mut self, tick: u32, state: &RunState) {
        let RunState {
            temperatures,
            on,
            held,
        } = state;
        for (&Cell(pos), mut temperature) in self.cells.iter_mut(&mut self.world) {
            temperature.0 = temperatures.get(self.size.index(pos)).copied().unwrap_or(0);
        }
        for (sensor, mut switch) in self.sensors.iter_mut(&mut self.world) {
            switch.on = on.is_on(sensor.0.digit);
        }
        let mut clock = self.world.resource_mut::<Clock>();
        (clock.tick, clock.held, clock.ending) = (tick, *held, None);
    }
}
