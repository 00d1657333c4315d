//! Playing a level: placing pieces, running the room, and the verdict.
//!
//! The level is running while a `Playback` exists, and being set up while none does.

mod attempts;
mod coach;
mod edit;
mod export;
mod hints;
mod inspector;
mod live;
mod loss;
mod opening;
mod outcome;
mod panel;
mod payout;
mod placing;
mod session;
mod win_rank;

use bevy::prelude::*;

pub use edit::Placed;
pub use opening::{open, open_in_pack};
pub use panel::ForDesigner;
pub use placing::restore;
pub use session::{Origin, Session, shared_id};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((session::plugin, opening::plugin));
    app.add_plugins((placing::plugin, attempts::plugin));
    app.add_plugins((outcome::plugin, payout::plugin, hints::plugin));
    app.add_plugins((win_rank::plugin, inspector::plugin));
    app.add_plugins((export::plugin, live::plugin, panel::plugin));
}
