//! The level editor.
//!
//! The work is a [`Bench`], which outlives the screen for as long as a playtest lasts. Tools, fields
//! and buttons all change it by an [`Edit`](edit::Edit).

pub mod appraisal;
mod bench;
mod brush;
mod edit;
mod marks;
mod opening;
mod panel;
mod playtest;
mod question;
mod safekeeping;
mod saving;
mod tools;
mod typing;

use bevy::prelude::*;

pub use bench::Bench;
pub use opening::{Source, open, paste, resume};
pub use playtest::{EditThis, PlaytestBar};

use super::input::Scope;
use super::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((appraisal::plugin, bench::plugin, safekeeping::plugin));
    app.add_plugins((tools::plugin, typing::plugin, saving::plugin));
    app.add_plugins((question::plugin, playtest::plugin));
    app.add_plugins((marks::plugin, panel::plugin));
    app.add_systems(OnEnter(Screen::Editor), |mut scope: ResMut<Scope>| {
        *scope = Scope::Editor
    });
    app.add_systems(OnExit(Screen::Editor), |mut scope: ResMut<Scope>| {
        *scope = Scope::Anywhere
    });
}

/// A run condition: the editor is on screen.
fn is_editing(screen: Res<State<Screen>>, bench: Option<Res<Bench>>) -> bool {
    *screen == Screen::Editor && bench.is_some()
}
