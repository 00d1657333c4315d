//! The list of shortcuts, and giving one a new key.

use bevy::prelude::*;

use super::rebinding::displaced;
use crate::game::core::{Overlay, Preferences, Scope, Shortcut, call, run};
use crate::game::input::{Bindings, Chord, KeyCapture};
use crate::game::ui::widgets::{Tone, chip, chosen_edge, heading, shortened};
use crate::game::ui::{Element, column, row, text, theme};

/// The shortcuts on each tab, by scope and under a heading.
pub(super) const PLAYING: &[(Scope, &str)] = &[
    (Scope::Anywhere, "Everywhere"),
    (Scope::Board, "On any board"),
    (Scope::Play, "In a level or the sandbox"),
];
pub(super) const EDITING: &[(Scope, &str)] = &[
    (Scope::Board, "On any board"),
    (Scope::Editor, "In the editor"),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialogue>();
    app.add_systems(OnExit(Overlay::Settings), stop_waiting);
}

/// How far a change of key has come.
#[derive(Resource, Default, PartialEq)]
pub(super) enum Dialogue {
    #[default]
    Idle,
    Waiting(Shortcut),
    Done(String),
    Refused(String),
}

pub(super) fn stop_waiting(mut dialogue: ResMut<Dialogue>, mut capture: ResMut<KeyCapture>) {
    (*dialogue, capture.0) = (Dialogue::Idle, None);
}

/// Waits for the new key of a shortcut, or at the second asking no longer does.
fn wait(
    In(shortcut): In<Shortcut>,
    mut dialogue: ResMut<Dialogue>,
    mut capture: ResMut<KeyCapture>,
) {
    if dialogue.set_if_neq(Dialogue::Waiting(shortcut)) {
        capture.0 = Some(|chord| call(take_key, chord));
    } else {
        stop_waiting(dialogue, capture);
    }
}

fn take_key(
    In(chord): In<Chord>,
    bindings: Res<Bindings>,
    mut dialogue: ResMut<Dialogue>,
    mut preferences: ResMut<Preferences>,
    mut capture: ResMut<KeyCapture>,
) {
    if let Dialogue::Waiting(shortcut) = *dialogue {
        *dialogue = assign(&mut preferences, &bindings, shortcut, &chord);
    }
    capture.0 = None;
}

fn reset_all(
    mut dialogue: ResMut<Dialogue>,
    mut preferences: ResMut<Preferences>,
    mut capture: ResMut<KeyCapture>,
) {
    preferences.keys.clear();
    *dialogue = Dialogue::Done("Every shortcut has its first key again.".into());
    capture.0 = None;
}

fn assign(
    preferences: &mut Preferences,
    bindings: &Bindings,
    shortcut: Shortcut,
    chord: &Chord,
) -> Dialogue {
    if chord.key() == "Esc" && shortcut != Shortcut::Back {
        return Dialogue::Idle;
    }
    let owners = match displaced(bindings, shortcut, chord) {
        Ok(owners) => owners,
        Err(refusal) => return Dialogue::Refused(refusal.to_string()),
    };
    let old = bindings.chord(shortcut);
    let swapped = owners.into_iter().map(|owner| (owner, &old));
    let mut news = Vec::new();
    for (shortcut, chord) in std::iter::once((shortcut, chord)).chain(swapped) {
        let id = shortcut.id().to_owned();
        if *chord == Chord::named(shortcut.default_key()) {
            preferences.keys.remove(&id);
        } else {
            preferences.keys.insert(id, chord.to_string());
        }
        news.push(format!("“{}” is now {chord}.", shortcut.description()));
    }
    Dialogue::Done(news.join(" "))
}

pub(super) fn view(groups: &[(Scope, &str)], bindings: &Bindings, dialogue: &Dialogue) -> Element {
    let groups = groups.iter().map(|&(scope, name)| {
        let shortcuts = Shortcut::ALL.iter().filter(|it| it.scope() == scope);
        let entries = shortcuts.map(|&it| entry(it, bindings, *dialogue == Dialogue::Waiting(it)));
        let grid = column()
            .gap(4.0)
            .adapt(|it, viewport| it.grid(viewport.pick(3, 1, 3)));
        let group = column().gap(6.0).child(heading(name));
        group.child(grid.children(entries))
    });
    let (news, ink) = match dialogue {
        Dialogue::Idle => (
            "Choose a shortcut, then press its new key.".into(),
            theme::MUTED,
        ),
        Dialogue::Waiting(Shortcut::Back) => {
            ("Press the new key for going back.".into(), theme::ACCENT)
        }
        Dialogue::Waiting(it) => (
            format!(
                "Press the new key for “{}”. Esc or another click keeps the old one.",
                it.description()
            ),
            theme::ACCENT,
        ),
        Dialogue::Done(news) => (news.clone(), theme::GOOD),
        Dialogue::Refused(reason) => (reason.clone(), theme::BAD),
    };
    let reset = chip("Reset all keys", Tone::Plain).height(34.0);
    let list = column().gap(12.0).pad(4.0, 4.0).children(groups);
    column().gap(12.0).children([
        column().grow().scrolling().child(list),
        row().gap(16.0).children([
            text(news, theme::DETAIL).ink(ink).grow(),
            reset.on_press(run(reset_all)),
        ]),
    ])
}

fn entry(shortcut: Shortcut, bindings: &Bindings, waiting: bool) -> Element {
    let chord = bindings.chord(shortcut);
    let label = if waiting {
        "Press a key".into()
    } else {
        shortened(&chord.to_string(), 18)
    };
    let changed = chord != Chord::named(shortcut.default_key());
    let edge = chosen_edge(changed);
    let key = chip(label, Tone::primary_if(waiting)).height(24.0);
    let face = row().height(30.0).gap(6.0).pad(8.0, 0.0).round(8.0);
    face.fill(theme::SUNKEN)
        .style(|node| node.min_width = px(0))
        .child(text(shortcut.description(), 13.0).grow())
        .child(key.border(1.0, edge))
        .on_press(call(wait, shortcut))
}
