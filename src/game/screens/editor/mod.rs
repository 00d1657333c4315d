//! The level editor.
//!
//! The work is a [`Document`], which outlives the screen for as long as a playtest lasts. Tools,
//! fields and buttons all change it by an [`Edit`](edit::Edit).

mod autosave;
mod confirm_dialog;
mod disk;
mod document;
mod edit;
mod loading;
mod marks;
mod meaning;
mod number;
mod opening;
mod panel;
mod playtest;
mod question;
mod resizing;
mod rulers;
mod saving;
mod selection;
mod sheet;
mod source;
mod steppers;
mod tools;
mod tuning;
mod typing;

use bevy::prelude::*;

pub use autosave::{free_key, is_downloaded};
#[cfg(not(target_arch = "wasm32"))]
pub use document::Document;
pub use loading::{Purpose, open_file};
pub use opening::{open, paste, resume};
pub use playtest::edit_this;
pub use selection::paste_selection;
pub use source::Source;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((document::plugin, autosave::plugin));
    app.add_plugins((loading::plugin, saving::plugin));
    app.add_plugins((sheet::plugin, typing::plugin));
    app.add_plugins((meaning::plugin, tuning::plugin));
    app.add_plugins((confirm_dialog::plugin, playtest::plugin));
    app.add_plugins((selection::plugin, steppers::plugin));
    app.add_plugins((marks::plugin, rulers::plugin, panel::plugin));
}
