//! Going from screen to screen, and opening and closing what lies over them.

use bevy::prelude::*;

use super::intent::{Asked, Intent, call};
use super::screen::{Modal, Overlay, Screen};
use super::shortcut::Shortcut;
use super::step::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlays>();
    app.add_systems(Update, open_or_close.in_set(Step::Steer));
    app.add_systems(Update, show_top.in_set(Step::Settle));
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
fn open_or_close(mut asked: ResMut<Asked>, mut overlays: ResMut<Overlays>, modal: Res<Modal>) {
    match (asked.shortcut(), overlays.0.last()) {
        (Some(Shortcut::Back), Some(_)) | (Some(Shortcut::Rules), Some(Overlay::Rules)) => {
            overlays.0.pop();
            asked.0 = None;
        }
        // A screen's own dialog is open, and it is for that screen to close.
        (_, None) if modal.0 => {}
        (Some(Shortcut::Rules), _) => overlays.open(Overlay::Rules),
        _ => {}
    }
}

impl From<Go> for Intent {
    fn from(go: Go) -> Self {
        call(navigate, go)
    }
}

fn navigate(
    In(go): In<Go>,
    mut overlays: ResMut<Overlays>,
    mut next: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    match go {
        Go::To(screen) => next.set(screen),
        Go::Open(overlay) => overlays.open(overlay),
        Go::Quit => _ = exit.write(AppExit::Success),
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
