//! The `Tick` schedule: switch, spread, mix, cool and check, in that order.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::cells::Cells;
use super::layout::{self, Layout};
use super::switching::{read_thermostats, set_doors_and_cuts};
use super::trace::Trace;
use super::{Target, Temperature};
use crate::rules::{Degrees, Ending, Phase, phases};

/// The schedule that runs one tick. It does nothing once the run has ended.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// How far a run has come.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Resource)]
#[non_exhaustive]
pub struct Clock {
    /// The ticks run so far.
    pub tick: u32,
    /// The last tick that can still win.
    pub deadline: u32,
    /// For how many ticks in a row every minimum must be met.
    pub hold: u32,
    /// For how many ticks in a row it has been.
    pub held: u32,
    /// How the run ended, once it has.
    pub ending: Option<Ending>,
}

impl Clock {
    /// The clock before the first tick.
    pub fn new(deadline: u32) -> Self {
        Self {
            tick: 0,
            deadline,
            hold: 1,
            held: 0,
            ending: None,
        }
    }
}

/// The plugin's work, on a bare world, so that a simulation needs no app.
pub(super) fn install(world: &mut World) {
    layout::install(world);
    let mut schedule = Schedule::new(Tick);
    // Each phase needs the one before it, so threads could only add overhead.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(
        (
            layout::index_cells,
            read_thermostats,
            set_doors_and_cuts,
            layout::refresh,
            spread,
            mix,
            cool,
            check_goals,
        )
            .chain()
            .run_if(running),
    );
    world.add_schedule(schedule);
}

fn running(clock: Option<Res<Clock>>) -> bool {
    clock.is_some_and(|clock| clock.ending.is_none())
}

fn note(trace: &mut Option<ResMut<Trace>>, phase: Option<Phase>, temperatures: &[Degrees]) {
    if let Some(trace) = trace {
        trace.0.record(phase, temperatures);
    }
}

/// Every heater that is not cut blows once, and then every cooler.
pub fn spread(mut cells: Cells, mut trace: Option<ResMut<Trace>>) {
    cells.update(|temperatures, layout| {
        // A cell may have been warm when it was filled.
        for &solid in &layout.solids {
            temperatures[solid] = 0;
        }
        note(&mut trace, None, temperatures);
        phases::spread(temperatures, layout.airflow.wind());
        note(&mut trace, Some(Phase::Spread), temperatures);
    });
}

/// A quarter of the difference, rounded down, crosses every open edge.
pub fn mix(mut cells: Cells, mut trace: Option<ResMut<Trace>>, mut scratch: Local<Vec<Degrees>>) {
    cells.update(|temperatures, layout| {
        phases::mix(temperatures, layout.airflow.openings(), &mut scratch);
        note(&mut trace, Some(Phase::Mix), temperatures);
    });
}

/// The outer ring loses a degree.
pub fn cool(mut cells: Cells, mut trace: Option<ResMut<Trace>>) {
    cells.update(|temperatures, layout| {
        phases::cool(temperatures, layout.airflow.openings().size());
        note(&mut trace, Some(Phase::Cool), temperatures);
    });
}

/// Counts the tick, and ends the run if a goal overheated, all have held or time is up.
pub fn check_goals(
    mut clock: ResMut<Clock>,
    layout: Res<Layout>,
    targets: Query<&Target>,
    temperatures: Query<&Temperature>,
    trace: Option<ResMut<Trace>>,
) {
    let reading = |Target(goal): &Target| (goal.band, layout.temperature(goal.pos, &temperatures));
    let (clock, goals) = (&mut *clock, targets.iter().map(reading));
    let found = clock.held;
    clock.tick += 1;
    clock.ending = phases::check(
        goals,
        &mut clock.held,
        clock.hold,
        clock.tick,
        clock.deadline,
    );
    if let Some(mut trace) = trace {
        trace.0.record_held(found, clock.held);
    }
}
