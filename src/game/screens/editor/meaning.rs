//! Which win the designer means, as against those that the solver has found.

use bevy::prelude::*;

use super::document::{Document, is_editing};
use super::edit::Edit;
use crate::game::core::{Shortcut, Step};
use crate::game::input::{Input, Inputs};
use crate::game::screens::play::{Origin, Placed, Session};
use crate::game::shared::analysis::{Analysis, showing};
use crate::game::shared::playback::Playback;
use crate::level::Draft;
use crate::rules::{Outcome, Placement};

pub(super) fn plugin(app: &mut App) {
    let exhibiting = (
        showing::close_on_back.in_set(Step::Steer),
        showing::draw.in_set(Step::Show),
    );
    app.add_systems(Update, note_win.in_set(Step::Settle));
    app.add_systems(Update, exhibiting.distributive_run_if(is_editing));
}

/// The draft, with the best win known as its solution unless the designer has given it one.
pub fn to_keep(document: &Document, analysis: &Analysis) -> Draft {
    match document.own_solution() {
        Some(_) => document.draft().clone(),
        None => analysis.solved(document.draft()),
    }
}

/// The placement to tune for, and what to call it.
pub fn meant(document: &Document, analysis: &Analysis) -> Option<(Placement, &'static str)> {
    let puzzle = document.draft().puzzle();
    let decoy = document.draft().stored_decoy().map(|it| it.sorted());
    let tried = |it: Option<&Placement>| it.filter(|it| Some(it.sorted()) != decoy).cloned();
    let nearest = (analysis.findings()).and_then(|it| it.nearest.clone()?);
    let candidates = [
        (document.own_solution(), "your solution"),
        (tried(document.last_win.as_ref()), "your playtest's win"),
        (analysis.best().cloned(), "the best win"),
        (tried(Some(&document.trial)), "your playtest"),
        (nearest.map(|it| it.placement), "the nearest miss"),
    ];
    let mut known = (candidates.into_iter()).filter_map(|(it, name)| Some((it?, name)));
    known.find(|(it, _)| !it.is_empty() && puzzle.check_pieces(it).is_ok())
}

fn note_win(
    session: If<Res<Session>>,
    playback: If<Res<Playback>>,
    placed: Res<Placed>,
    mut document: If<ResMut<Document>>,
) {
    let has_won = (playback.ending()).is_some_and(|ending| ending.outcome == Outcome::Won);
    if has_won && session.origin == Origin::Playtest {
        document.last_win = Some(placed.now().clone());
    }
}

/// Makes `shortcut` the solution. A draft that was saved stays saved.
pub fn take_shortcut(
    In(shortcut): In<Placement>,
    mut document: ResMut<Document>,
    mut inputs: ResMut<Inputs>,
) {
    if !document.is_dirty() && document.file.as_ref().is_some_and(|file| file.is_ron) {
        inputs.push(Input::Intent(Shortcut::Save.into()));
    }
    document.make(Edit::Solution(Some(shortcut)));
}
