//! The room as entities, and the schedule that runs one tick over them.

mod cells;
mod changes;
mod curves;
mod entities;
mod history;
mod layout;
mod pieces;
mod simulation;
mod tick;

use bevy::app::{App, Plugin};

#[doc(hidden)]
pub use curves::{Curve, Curves, Extremes};
pub use entities::{Blower, Cell, Solid, Target, Temperature, Wall};
#[doc(hidden)]
pub use history::History;
#[doc(hidden)]
pub use pieces::Piece;
pub use pieces::{spawn_placed, spawn_room};
pub use simulation::Simulation;
pub use tick::{Clock, Tick, check_goals, cool, mix, spread};

/// Adds the [`Tick`] schedule to an app. Spawn a room with [`spawn_room`], then run the schedule
/// whenever a tick should pass.
#[derive(Debug, Default)]
pub struct SimPlugin;

impl Plugin for SimPlugin {
    fn build(&self, app: &mut App) {
        tick::install(app.world_mut());
        app.register_type::<(Cell, Temperature, Solid, Wall, Blower, Target, Clock)>();
    }
}
