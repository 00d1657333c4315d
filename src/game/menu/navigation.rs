//! Going from screen to screen, and opening and closing what lies over them.

use bevy::prelude::*;

use crate::game::input::{Asked, Shortcut};
use crate::game::play::{Origin, Session};
use crate::game::screen::{Overlay, Screen, Step};
use crate::game::ui::Modal;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlays>();
    app.add_systems(
        Update,
        (
            close.in_set(Step::Steer),
            navigate.in_set(Step::Act),
            show_top.in_set(Step::Settle),
        ),
    );
}

/// A request to be somewhere else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Go {
    To(Screen),
    Open(Overlay),
    /// Closes the game.
    Quit,
}

/// The overlays that are open, the one on show last. Closing one returns to the one it came from.
#[derive(Resource, Default)]
pub struct Overlays(Vec<Overlay>);

impl Overlays {
    pub fn open(&mut self, overlay: Overlay) {
        self.0.push(overlay);
    }
}

/// The key that closes an overlay must not also reach the screen beneath.
fn close(mut asked: ResMut<Asked>, mut overlays: ResMut<Overlays>) {
    if let (Some(Shortcut::Back), Some(_)) | (Some(Shortcut::Rules), Some(Overlay::Rules)) =
        (asked.get(), overlays.0.last())
    {
        overlays.0.pop();
        asked.consume();
    }
}

fn navigate(
    asked: Res<Asked>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    modal: Res<Modal>,
    mut overlays: ResMut<Overlays>,
    mut next: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    let go = match (asked.get::<Shortcut>(), overlays.0.last()) {
        // A screen's own dialog is open, and it is for that screen to close.
        (Some(_), None) if modal.0 => None,
        (Some(Shortcut::Rules), _) => Some(Go::Open(Overlay::Rules)),
        (Some(Shortcut::Back), None) => way_back(**screen, session.as_deref()),
        _ => asked.get().copied(),
    };
    match go {
        Some(Go::To(screen)) => next.set(screen),
        Some(Go::Open(overlay)) => overlays.open(overlay),
        Some(Go::Quit) => {
            exit.write(AppExit::Success);
        }
        None => {}
    }
}

/// Where Back leads from `screen`, unless that screen sees to it itself.
fn way_back(screen: Screen, session: Option<&Session>) -> Option<Go> {
    match screen {
        Screen::Levels | Screen::Endless | Screen::Ending => Some(Go::To(Screen::Title)),
        Screen::Play if session?.origin == Origin::Playtest => None,
        Screen::Play | Screen::Sandbox => Some(Go::Open(Overlay::Pause)),
        _ => None,
    }
}

fn show_top(
    mut overlays: ResMut<Overlays>,
    next_screen: Res<NextState<Screen>>,
    shown: Res<State<Overlay>>,
    mut next: ResMut<NextState<Overlay>>,
) {
    if !matches!(*next_screen, NextState::Unchanged) {
        overlays.0.clear();
    }
    let top = overlays.0.last().copied().unwrap_or_default();
    if *shown != top {
        next.set(top);
    }
}
