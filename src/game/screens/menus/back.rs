//! Where Back leads from each screen.

use bevy::prelude::*;

use crate::game::core::{Modal, Overlay, Overlays, Screen, Shortcut, Step, on};
use crate::game::screens::play::{Origin, Session};
use crate::game::shared::open_pack::OpenPack;

pub(super) fn plugin(app: &mut App) {
    let asked = on(Shortcut::Back).and_then(resource_equals(Modal(false)));
    app.add_systems(Update, go_back.run_if(asked).in_set(Step::Act));
}

fn go_back(
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    pack: Res<OpenPack>,
    mut overlays: ResMut<Overlays>,
    mut next: ResMut<NextState<Screen>>,
) {
    match **screen {
        Screen::Levels | Screen::Ending if !pack.is_own() => next.set(Screen::Workshop),
        Screen::Levels | Screen::Endless | Screen::Ending | Screen::Workshop => {
            next.set(Screen::Title)
        }
        // The editor sees to these two itself.
        Screen::Play if session.is_none_or(|it| it.origin == Origin::Playtest) => {}
        Screen::Editor | Screen::Title => {}
        Screen::Play | Screen::Sandbox => overlays.open(Overlay::Pause),
    }
}
