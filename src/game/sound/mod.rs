//! Sound, computed sample by sample as it plays. The game has no audio files.

// The synthesis is built, and tested, even where there is nothing to play it.
#![cfg_attr(not(has_sound), allow(dead_code))]

mod chimes;
mod fans;
mod mixer;
#[cfg(has_sound)]
mod speaker;
#[cfg(test)]
mod tests;

#[cfg(has_sound)]
pub(super) use speaker::plugin;

#[cfg(not(has_sound))]
pub(super) fn plugin(_: &mut bevy::app::App) {}
