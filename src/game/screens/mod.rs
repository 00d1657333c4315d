//! Everything that fills the window. Each screen may use those before it: `play`, `editor`,
//! `workshop`, `sandbox`, `endless`, `daily`, `rules`, `menus`.

mod daily;
pub mod editor;
mod endless;
pub mod menus;
pub mod play;
mod rules;
pub mod sandbox;
mod workshop;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((play::plugin, editor::plugin));
    app.add_plugins((workshop::plugin, sandbox::plugin));
    app.add_plugins((endless::plugin, daily::plugin));
    app.add_plugins((rules::plugin, menus::plugin));
}
