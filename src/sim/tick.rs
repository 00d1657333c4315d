//! The `Tick` schedule: spread, mix, cool and check, in that order.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::cells::Cells;
use super::layout::{self, Layout};
use super::{Target, Temperature};
use crate::rules::{Degrees, Ending, Frame, Phase, phases};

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
    /// How the run ended, once it has.
    pub ending: Option<Ending>,
}

impl Clock {
    /// The clock before the first tick.
    pub fn new(deadline: u32) -> Self {
        Self {
            tick: 0,
            deadline,
            ending: None,
        }
    }
}

/// While this resource exists, each phase notes its result in it.
#[derive(Resource, Default)]
pub struct Trace(pub(super) Frame);

/// The plugin's work, on a bare world, so that a simulation needs no app.
pub(super) fn install(world: &mut World) {
    layout::install(world);
    let mut schedule = Schedule::new(Tick);
    // Each phase needs the one before it, so threads could only add overhead.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(
        (layout::refresh, spread, mix, cool, check_goals)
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

/// Every heater blows once.
pub fn spread(mut cells: Cells, mut trace: Option<ResMut<Trace>>) {
    cells.update(|temperatures, layout| {
        // A cell may have been warm when it was filled.
        for &solid in &layout.solids {
            temperatures[solid] = 0;
        }
        note(&mut trace, None, temperatures);
        phases::spread(temperatures, &layout.wind);
        note(&mut trace, Some(Phase::Spread), temperatures);
    });
}

/// A quarter of the difference, rounded down, crosses every open edge.
pub fn mix(mut cells: Cells, mut trace: Option<ResMut<Trace>>, mut scratch: Local<Vec<Degrees>>) {
    cells.update(|temperatures, layout| {
        phases::mix(temperatures, &layout.openings, &mut scratch);
        note(&mut trace, Some(Phase::Mix), temperatures);
    });
}

/// The outer ring loses a degree.
pub fn cool(mut cells: Cells, mut trace: Option<ResMut<Trace>>) {
    cells.update(|temperatures, layout| {
        phases::cool(temperatures, layout.openings.size());
        note(&mut trace, Some(Phase::Cool), temperatures);
    });
}

/// Counts the tick, and ends the run if a goal overheated, all goals are met or time is up.
pub fn check_goals(
    mut clock: ResMut<Clock>,
    layout: Res<Layout>,
    targets: Query<&Target>,
    temperatures: Query<&Temperature>,
) {
    let goals = targets.iter().map(|Target(goal)| {
        let held = layout
            .cell(goal.pos)
            .and_then(|cell| temperatures.get(cell).ok());
        (goal.band, held.map_or(0, |held| held.0))
    });
    clock.tick += 1;
    clock.ending = phases::check(goals, clock.tick, clock.deadline);
}
