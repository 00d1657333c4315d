//! Playing a level: placing heaters, running the room, and the verdict.
//!
//! The level is running while a [`Playback`] exists, and being set up while none does.

mod attempts;
mod coach;
mod edit;
mod export;
mod graph;
mod hints;
mod outcome;
mod panel;
mod placing;
mod session;
mod standing;

use bevy::prelude::*;

pub use edit::{Edit, Placement};
pub use placing::legal_facing;
pub use session::{Origin, Session, open, reload};

use super::input::{Scope, Shortcut, on};
use super::playback::Playback;
use super::screen::{Screen, Step};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        session::plugin,
        placing::plugin,
        attempts::plugin,
        outcome::plugin,
    ));
    app.add_plugins((
        hints::plugin,
        standing::plugin,
        graph::plugin,
        export::plugin,
        panel::plugin,
    ));
    app.add_systems(OnEnter(Screen::Play), |mut scope: ResMut<Scope>| {
        *scope = Scope::Play
    });
    app.add_systems(OnExit(Screen::Play), |mut scope: ResMut<Scope>| {
        *scope = Scope::Anywhere
    });
    let start = attempts::begin.run_if(on(Shortcut::Run).and_then(is_placing));
    let stop = attempts::end.run_if(on(Shortcut::Edit).and_then(is_running));
    app.add_systems(Update, (start, stop).in_set(Step::Act));
}

/// A run condition: a level is being set up.
pub fn is_placing(screen: Res<State<Screen>>, playback: Option<Res<Playback>>) -> bool {
    *screen == Screen::Play && playback.is_none()
}

/// A run condition: a level's run is on show.
pub fn is_running(screen: Res<State<Screen>>, playback: Option<Res<Playback>>) -> bool {
    *screen == Screen::Play && playback.is_some()
}
