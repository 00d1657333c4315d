//! Sound, computed sample by sample as it plays. The game has no audio files.

// The synthesis is built, and tested, even where there is nothing to play it.
#![cfg_attr(not(has_sound), allow(dead_code))]

mod chimes;
mod cue;
mod fans;
mod mixer;
#[cfg(has_sound)]
mod speaker;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use cue::Cue;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>();
    #[cfg(has_sound)]
    app.add_plugins(speaker::plugin);
}
