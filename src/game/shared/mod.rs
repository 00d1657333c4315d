//! What several screens use, each once.

pub mod analysis;
pub mod choosers;
mod copying;
mod diagnostics;
pub mod drawing;
pub mod naming;
pub mod open_pack;
#[cfg(target_arch = "wasm32")]
mod outline;
pub mod playback;
mod saving;
mod sharing;
pub mod sound;
pub mod tick_map;
mod undo;
mod wins_chart;
pub mod workbench;

use bevy::prelude::*;

pub use copying::copy_text;
pub use diagnostics::{diagnostics, gist, placed};
pub use sharing::{share_draft, share_level, share_pack};
pub use undo::{Undo, Undoable};
pub use wins_chart::WinBars;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((analysis::plugin, copying::plugin, drawing::plugin));
    app.add_plugins((
        open_pack::plugin,
        playback::plugin,
        saving::plugin,
        workbench::plugin,
        sharing::plugin,
        sound::plugin,
    ));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(outline::plugin);
}
