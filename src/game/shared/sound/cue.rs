//! Moments that deserve a sound.

use bevy::prelude::*;

/// Something has just happened that the player should hear.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Place,
    Turn,
    Lift,
    TakeBack,
    Refuse,
    GoalReached,
    /// A thermostat clicks.
    Switch,
    /// A thermostat clicks, and its door swings.
    Door,
    HoldBroken,
    Win,
    /// A win pays out the star with this index, or after the three its laurel.
    Star(u8),
    Lose,
}
