//! The selection on the board.

use bevy::prelude::*;

use super::state::Selection;
use crate::game::board::{Mark, Marks, View};
use crate::game::core::Step;
use crate::game::screens::editor::document::{Document, is_editing};
use crate::game::ui::theme;
use crate::picture::geometry::square;
use crate::rules::Edge;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(is_editing).in_set(Step::Show));
}

fn show(
    selection: Res<Selection>,
    document: Res<Document>,
    view: Res<View>,
    mut marks: ResMut<Marks>,
) {
    let Some(area) = selection.area else { return };
    let ink = match selection.is_carried {
        true => theme::GOOD,
        false => theme::TEXT,
    };
    let frame = square(area.first).union(square(area.last()));
    marks.add(Mark::Frame(frame, ink));
    if !view.is_detailed() {
        return;
    }
    // Not every wall on its rim goes with it, so those that do are picked out.
    let board = &document.draft().board;
    let is_on_rim = |edge: &Edge| edge.cells().iter().any(|&pos| !area.contains(pos));
    let edges: Vec<_> = match &selection.float {
        Some(float) => float.patch.edges(area.first).filter(is_on_rim).collect(),
        None => area.rim().filter(|&edge| area.owns(board, edge)).collect(),
    };
    for edge in edges.into_iter().filter(|&it| board.border(it).is_some()) {
        marks.add(Mark::Edge(edge, ink));
    }
}
