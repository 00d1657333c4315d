//! Noting attempts, hints and wins. They belong to the puzzle's date, whatever the clock says by then.

use bevy::prelude::*;

use crate::game::core::{Asked, Modal, Overlay, Overlays, Record, Shortcut, Step, on};
use crate::game::screens::play::{Placed, Session};
use crate::game::shared::playback::Playback;
use crate::rules::Score;

pub(super) fn plugin(app: &mut App) {
    let next = on(Shortcut::Next).and_then(resource_equals(Modal(false)));
    let systems = (
        show_result.run_if(next).in_set(Step::Act),
        note.in_set(Step::Show),
    );
    let playing = resource_exists::<Session>;
    app.add_systems(Update, systems.distributive_run_if(playing));
}

fn show_result(session: Res<Session>, mut overlays: ResMut<Overlays>) {
    if session.origin.day().is_some() && session.best.is_some() {
        overlays.open(Overlay::Daily);
    }
}

fn note(
    asked: Res<Asked>,
    session: Res<Session>,
    placed: Res<Placed>,
    playback: Option<Res<Playback>>,
    mut record: ResMut<Record>,
) {
    let Some(day) = session.origin.day() else {
        return;
    };
    let Some(playback) = playback else {
        if asked.is(Shortcut::Hint) {
            record.diary_mut().note_hint(day);
        }
        return;
    };
    if playback.is_added() {
        record.diary_mut().note_attempt(day, placed.now());
    }
    let score = playback.ending().and_then(|it| Score::of(it, placed.now()));
    if let Some((score, par)) = score.zip(session.level.par()) {
        record.diary_mut().note_win(day, score, par);
    }
}
