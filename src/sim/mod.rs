//! The room as entities, and the schedule that runs one tick over them.

mod cells;
mod changes;
mod curves;
mod entities;
mod history;
mod layout;
mod parts;
mod simulation;
mod switching;
mod tick;
mod trace;

use bevy::app::{App, Plugin};

#[doc(hidden)]
pub use curves::{Curve, Curves, Extremes, Moment, Readings};
pub use entities::{
    Blower, Cell, Cooler, Cut, Door, FoldingScreen, Sensor, Solid, Switch, Target, Temperature,
    Wall,
};
#[doc(hidden)]
pub use history::History;
#[doc(hidden)]
pub use parts::Part;
pub use parts::{spawn_placed, spawn_room};
pub use simulation::Simulation;
pub use switching::{read_thermostats, set_doors_and_cuts};
pub use tick::{Clock, Tick, check_goals, cool, mix, spread};

/// Adds the [`Tick`] schedule to an app. Spawn a room with [`spawn_room`], then run the schedule
/// whenever a tick should pass.
#[derive(Debug, Default)]
pub struct SimPlugin;

impl Plugin for SimPlugin {
    fn build(&self, app: &mut App) {
        tick::install(app.world_mut());
        app.register_type::<(Cell, Temperature, Solid, Wall, Blower, Target, Clock)>();
        app.register_type::<(Cooler, FoldingScreen, Sensor, Switch, Door, Cut)>();
    }
}
