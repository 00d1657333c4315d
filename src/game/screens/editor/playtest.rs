//! To the play screen and back, and the draft as a level for anyone else.

use bevy::prelude::*;

use super::document::{Document, is_editing};
use super::edit::Edit;
use super::loading::{Purpose, open_file};
use super::opening::open;
use super::source::Source;
use crate::game::core::{Asked, Modal, Screen, Shortcut, Step, call, on};
use crate::game::input::Bindings;
use crate::game::screens::play;
use crate::game::screens::play::{ForDesigner, Origin, Placed, Session};
use crate::game::shared::analysis::{Analysis, words};
use crate::game::shared::playback::Playback;
use crate::game::shared::share_draft;
use crate::game::ui::widgets::{Tone, chip, key_chip, plainly};
use crate::game::ui::{Toast, theme};
use crate::level::Level;
use crate::rules::Outcome;

pub(super) fn plugin(app: &mut App) {
    let in_playtest =
        |session: Option<Res<Session>>| session.is_some_and(|it| it.origin == Origin::Playtest);
    let playtesting = (
        stand_trial
            .run_if(resource_added::<Session>)
            .in_set(Step::Act),
        keep_decoy.run_if(on(Shortcut::KeepDecoy)).in_set(Step::Act),
        show_strip.in_set(Step::Settle),
    );
    app.add_systems(
        Update,
        playtesting.run_if(in_playtest.and_then(resource_exists::<Document>)),
    );
    app.add_systems(
        Update,
        (hand_out.run_if(is_editing), edit_this.run_if(is_sent_back)).in_set(Step::Act),
    );
}

/// Gives the draft, with the best win as its solution, to the play screen or to the clipboard.
fn hand_out(
    asked: Res<Asked>,
    mut commands: Commands,
    document: Res<Document>,
    analysis: Res<Analysis>,

    mut toast: ResMut<Toast>,
) {
    let Some(wanted @ (Shortcut::Playtest | Shortcut::Run | Shortcut::CopyCode)) = asked.shortcut()
    else {
        return;
    };
    if wanted == Shortcut::CopyCode && document.error().is_none() {
        return commands.queue(call(share_draft, document.draft().clone()));
    }
    let draft = analysis.solved(document.draft());
    let level = match analysis.findings().and_then(|it| it.best.as_ref()) {
        Some(best) => Level::with_par(draft, best.score),
        None => Level::at_once(draft),
    };
    match level {
        Ok(level) => {
            toast.dismiss();
            commands.queue(play::open(level, Origin::Playtest));
        }
        Err(invalid) => toast.warn(plainly(format!("This is not a level yet: {invalid}."))),
    }
}

/// Stands the last playtest's pieces again, where they still may.
fn stand_trial(mut commands: Commands, session: Res<Session>, document: Res<Document>) {
    let standing = session.puzzle().legal_part(document.trial.iter());
    if !standing.is_empty() {
        commands.queue(play::restore(standing));
    }
}

fn is_sent_back(asked: Res<Asked>, session: Option<Res<Session>>, modal: Res<Modal>) -> bool {
    match (asked.shortcut(), session.as_ref().map(|it| &it.origin)) {
        (Some(Shortcut::Playtest), Some(origin)) => {
            *origin == Origin::Playtest || origin.file().is_some()
        }
        (Some(Shortcut::Back), Some(Origin::Playtest)) => !modal.0,
        _ => false,
    }
}

/// Opens the level being played in the editor.
pub fn edit_this(
    mut commands: Commands,
    session: Res<Session>,
    placement: Res<Placed>,
    document: Option<ResMut<Document>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    match (&session.origin, document) {
        (Origin::Playtest, Some(mut document)) => {
            document.trial = placement.now().clone();
            screen.set(Screen::Editor);
        }
        (origin, _) if let Some(path) = origin.file() => {
            commands.queue(open_file(path, Purpose::Edit))
        }
        _ => commands.queue(open(Some(Source::unfiled(session.level.draft().clone())))),
    }
}

fn keep_decoy(placement: Res<Placed>, mut document: ResMut<Document>) {
    if !placement.now().is_empty() {
        document.make(Edit::Decoy(Some(placement.now().clone())));
    }
}

fn show_strip(
    document: Res<Document>,
    placement: Res<Placed>,
    playback: Option<Res<Playback>>,
    keys: Res<Bindings>,
    mut shown: ResMut<ForDesigner>,
) {
    let (draft, pieces) = (document.draft(), placement.now());
    let [is_decoy, is_solution] = [draft.stored_decoy(), draft.stored_solution()]
        .map(|kept| kept.is_some_and(|it| it.sorted() == pieces.sorted()));
    let ending = playback.as_ref().and_then(|run| run.ending());
    let has_won = ending.is_some_and(|ending| ending.outcome == Outcome::Won);
    let detail = match (is_decoy, is_solution) {
        (true, _) => "This is the decoy.",
        (_, true) => "This is the solution.",
        _ => "Your draft is waiting.",
    };
    let any = !pieces.is_empty();
    let solution =
        chip("Keep as solution", Tone::Plain).on_press(Edit::Solution(Some(pieces.clone())));
    let bar = words::strip("Playtest".into(), detail.into(), theme::ACCENT);
    shown.strip = Some(bar.children([
        solution.enabled(any && has_won && !is_solution),
        key_chip("Keep as decoy", Shortcut::KeepDecoy, &keys).enabled(any && !is_decoy),
        key_chip("Editor", Shortcut::Playtest, &keys),
    ]));
}
