//! Today's puzzle: one generated level for each date, and a result that can be shown to others.

mod card;
mod making;
mod result;
mod scoring;
mod words;

use bevy::prelude::*;

pub use words::todays_line;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((making::plugin, scoring::plugin, card::plugin));
}
