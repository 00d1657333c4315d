//! Sound, computed sample by sample as it plays. The game has no audio files.

// The synthesis is built, and tested, even where there is nothing to play it.
#![cfg_attr(
    not(any(
        feature = "sound",
        windows,
        target_os = "macos",
        target_arch = "wasm32"
    )),
    allow(dead_code)
)]

mod chimes;
mod fans;
mod mixer;
#[cfg(any(
    feature = "sound",
    windows,
    target_os = "macos",
    target_arch = "wasm32"
))]
mod speaker;
#[cfg(test)]
mod tests;

cfg_select! {
    any(feature = "sound", windows, target_os = "macos", target_arch = "wasm32") => {
        pub(super) use speaker::plugin;
    }
    _ => {
        pub(super) fn plugin(_: &mut bevy::app::App) {}
    }
}
