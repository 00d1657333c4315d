//! Sound, computed sample by sample as it plays. The game has no audio files.

mod chimes;
mod cue;
mod fans;
mod listening;
mod mixer;
// Bevy's audio needs ALSA's headers to build on Linux and the BSDs, and nothing elsewhere.
#[cfg_attr(
    all(unix, not(target_os = "macos"), not(feature = "sound")),
    path = "sound_server.rs"
)]
#[cfg_attr(
    any(not(unix), target_os = "macos", feature = "sound"),
    path = "engine_audio.rs"
)]
mod output;
mod speaker;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use cue::Cue;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>();
    app.add_plugins((listening::plugin, speaker::plugin));
}
