//! Everything round the levels: the title, the way through the campaign, and the dialogs.

mod attention;
mod credits;
mod ending;
mod journey;
mod levels;
mod navigation;
mod page;
mod pause;
mod settings;
mod showroom;
mod standings;
mod thumbnails;
mod title;

use bevy::prelude::*;

pub use attention::Attention;
pub(super) use journey::begin;
pub use navigation::{Go, Overlays};
pub use page::{page, sheet};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        attention::plugin,
        navigation::plugin,
        standings::plugin,
        journey::plugin,
    ));
    app.add_plugins((
        title::plugin,
        showroom::plugin,
        levels::plugin,
        thumbnails::plugin,
        ending::plugin,
    ));
    app.add_plugins((pause::plugin, settings::plugin, credits::plugin));
}
