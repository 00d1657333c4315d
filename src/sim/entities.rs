//! The components of a room. They are the real state: change them, and the next tick obeys.

use bevy::prelude::*;
use bytemuck::TransparentWrapper;

use crate::rules::{Degrees, Digit, Edge, Goal, Heater, Pos, Thermostat};

/// A cell of the board, which reaches as far as the cell with the highest row and column.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[component(immutable)]
#[require(Temperature)]
pub struct Cell(pub Pos);

/// How warm a [`Cell`] is.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, TransparentWrapper, Reflect)]
#[reflect(Component)]
#[repr(transparent)]
pub struct Temperature(pub Degrees);

/// Fills the cell at this place, and holds it at 0. It is an entity of its own, so that all cells
/// share one table.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[component(immutable)]
pub struct Solid(pub Pos);

/// A thin wall.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[component(immutable)]
pub struct Wall(pub Edge);

/// A heater, fixed or placed. Insert a new value to turn or move it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[component(immutable)]
pub struct Blower(pub Heater);

/// Stops the [`Blower`] that has it, for as long as a thermostat cuts the heaters.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct Cut;

/// A cooler, fixed or placed, which stands and blows as this heater would.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[component(immutable)]
pub struct Cooler(pub Heater);

/// A screen, which closes its edge as a wall does.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[component(immutable)]
pub struct FoldingScreen(pub Edge);

/// A thermostat.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[require(Switch)]
pub struct Sensor(pub Thermostat);

/// The state of a [`Sensor`] in the latest tick.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct Switch {
    /// Whether it is on.
    pub on: bool,
}

/// A door. It has a [`Wall`] for as long as it is shut.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
#[reflect(Component)]
#[component(immutable)]
pub struct Door {
    /// Where it stands.
    pub edge: Edge,
    /// The digit of the thermostat that works it.
    pub digit: Digit,
}

/// A goal.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct Target(pub Goal);
