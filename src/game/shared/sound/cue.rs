//! Moments that deserve a sound.

use bevy::prelude::*;

/// Something has just happened that the player should hear.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Place,
    TakeBack,
    Refuse,
    GoalReached,
    Win,
    Lose,
}
