//! To the play screen and back, and the draft as a level for anyone else.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::appraisal::{Appraisal, words};
use super::edit::Edit;
use super::{Bench, Source, is_editing};
use crate::game::files::{self, Purpose};
use crate::game::input::{Asked, Bindings, Input, Inputs, Intent, Shortcut};
use crate::game::play::{self, Origin, Placement, Session};
use crate::game::playback::Playback;
use crate::game::screen::{Screen, Step};
use crate::game::ui::widgets::{Tone, chip, key_chip};
use crate::game::ui::{Element, Modal, Toast, theme};
use crate::level::Level;
use crate::rules::Outcome;

pub(super) fn plugin(app: &mut App) {
    let playing = (edit_this, keep).run_if(resource_exists::<Session>);
    app.add_systems(
        Update,
        (hand_out.run_if(is_editing), playing).in_set(Step::Act),
    );
}

/// Asks for the level being played to be opened in the editor.
#[derive(Clone, Copy, PartialEq)]
pub struct EditThis;

/// Asks for the heaters of a playtest to become the draft's solution.
#[derive(Clone, Copy)]
struct KeepSolution;

/// Gives the draft, with the best win as its solution, to the play screen or to the clipboard.
fn hand_out(
    asked: Res<Asked>,
    mut commands: Commands,
    bench: Res<Bench>,
    appraisal: Res<Appraisal>,
    mut inputs: ResMut<Inputs>,
    mut toast: ResMut<Toast>,
) {
    let Some(&wanted @ (Shortcut::Playtest | Shortcut::Run | Shortcut::CopyCode)) = asked.get()
    else {
        return;
    };
    let mut draft = bench.draft().clone();
    let best = appraisal
        .findings()
        .and_then(|findings| findings.best.clone());
    draft.solution = best.map(|best| best.heaters).or(draft.solution);
    match Level::new(draft) {
        Ok(level) if wanted == Shortcut::CopyCode => commands.queue(files::copy(&level)),
        Ok(level) => {
            let standing = level.puzzle().keep_legal(bench.trial.iter().copied());
            if !standing.is_empty() {
                inputs.push(Input::Intent(Intent::new(play::Edit::Restore(standing))));
            }
            toast.dismiss();
            commands.queue(play::open(level, Origin::Playtest));
        }
        Err(invalid) => toast.warn(format!("This is not a level yet: {invalid}.")),
    }
}

fn edit_this(
    asked: Res<Asked>,
    mut commands: Commands,
    session: Res<Session>,
    placement: Res<Placement>,
    modal: Res<Modal>,
    bench: Option<ResMut<Bench>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let wanted = asked.get::<EditThis>().is_some()
        || match (asked.get(), &session.origin) {
            (Some(Shortcut::Playtest), Origin::Playtest | Origin::File(_)) => true,
            (Some(Shortcut::Back), Origin::Playtest) => !modal.0,
            _ => false,
        };
    match (&session.origin, bench) {
        _ if !wanted => {}
        (Origin::Playtest, Some(mut bench)) => {
            bench.trial = placement.heaters().to_vec();
            screen.set(Screen::Editor);
        }
        (Origin::File(path), _) => commands.queue(files::open(path.clone(), Purpose::Edit)),
        _ => {
            let copy = Source::unfiled(session.level.draft().clone());
            commands.queue(super::open(Some(copy)));
        }
    }
}

fn keep(asked: Res<Asked>, placement: Res<Placement>, mut bench: If<ResMut<Bench>>) {
    let heaters = || Some(placement.heaters().to_vec()).filter(|it| !it.is_empty());
    if asked.get() == Some(&Shortcut::KeepDecoy) && heaters().is_some() {
        bench.make(Edit::Decoy(heaters()));
    } else if asked.get::<KeepSolution>().is_some() {
        bench.make(Edit::Solution(heaters()));
    }
}

/// The strip that the play screen shows during a playtest.
#[derive(SystemParam)]
pub struct PlaytestBar<'w> {
    bench: Option<Res<'w, Bench>>,
    placement: Res<'w, Placement>,
    playback: Option<Res<'w, Playback>>,
    keys: Res<'w, Bindings>,
}

impl PlaytestBar<'_> {
    pub fn view(&self) -> Option<Element> {
        let (draft, heaters) = (self.bench.as_ref()?.draft(), self.placement.heaters());
        let [is_decoy, is_solution] =
            [&draft.decoy, &draft.solution].map(|kept| kept.as_deref() == Some(heaters));
        let ending = self.playback.as_ref().and_then(|run| run.ending());
        let has_won = ending.is_some_and(|ending| ending.outcome == Outcome::Won);
        let detail = match (is_decoy, is_solution) {
            (true, _) => "This is the decoy.",
            (_, true) => "This is the solution.",
            _ => "Your draft is waiting.",
        };
        let any = !heaters.is_empty();
        let solution = chip("Keep as solution", Tone::Plain).on_press(KeepSolution);
        let bar = words::strip("Playtest".into(), detail.into(), theme::ACCENT);
        Some(bar.children([
            solution.enabled(any && has_won && !is_solution),
            key_chip("Keep as decoy", Shortcut::KeepDecoy, &self.keys).enabled(any && !is_decoy),
            key_chip("Editor", Shortcut::Playtest, &self.keys),
        ]))
    }
}
