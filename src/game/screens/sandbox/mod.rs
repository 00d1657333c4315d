//! The sandbox: a room with no goal and no limits, which can be changed while it runs.

mod hand;
mod keeping;
mod panel;
mod plan;
mod session;
mod showing;
mod tools;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use session::Sandbox;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        keeping::plugin,
        showing::plugin,
        tools::plugin,
        panel::plugin,
    ));
}
