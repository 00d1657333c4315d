//! The components of a room. They are the real state: change them, and the next tick obeys.

use bevy::prelude::*;
use bytemuck::TransparentWrapper;

use crate::rules::{Degrees, Edge, Goal, Heater, Pos};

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

/// A goal.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct Target(pub Goal);
