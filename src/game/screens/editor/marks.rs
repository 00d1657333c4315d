//! What the editor points out on the board: the tool, the problems, and the solver's findings.

use bevy::prelude::*;

use super::document::{Document, is_editing};
use super::tools::Toolbox;
use crate::game::board::{Cursor, Mark, Marks, Pieces, Room, View};
use crate::game::core::{Asked, Shortcut, Step};
use crate::game::shared::analysis::Analysis;
use crate::game::shared::drawing::{Pen, Tool};
use crate::game::shared::tick_map;
use crate::game::ui::theme;
use crate::level::{Problem, Severity};
use crate::picture::Sprite;
use crate::rules::Pos;

/// More marks of one kind than this would only slow the frame.
const MOST_MARKED: usize = 2500;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lenses>();
    let pointing = (findings, problems, tool).chain();
    let systems = (switch.in_set(Step::Act), pointing.in_set(Step::Show));
    app.add_systems(Update, systems.run_if(is_editing));
}

/// Which of the solver's findings lie over the board.
#[derive(Resource, Default)]
pub struct Lenses {
    pub ticks: bool,
    pub best: bool,
}

fn switch(asked: Res<Asked>, mut lenses: ResMut<Lenses>) {
    lenses.ticks ^= asked.is(Shortcut::ShowTicks);
    lenses.best ^= asked.is(Shortcut::ShowBest);
}

fn findings(
    analysis: Res<Analysis>,
    lenses: Res<Lenses>,
    room: Res<Room>,
    view: Res<View>,
    mut pieces: ResMut<Pieces>,
    mut marks: ResMut<Marks>,
) {
    let findings = analysis.findings();
    let best = findings.and_then(|it| it.best.as_ref());
    let shown = best.filter(|_| lenses.best && analysis.on_show().is_none());
    let shown = shown.map(|it| it.pieces.clone());
    pieces.set_if_neq(Pieces(shown.unwrap_or_default()));
    if let Some(findings) = findings.filter(|_| lenses.ticks) {
        tick_map::draw(findings, &room, &view, &pieces, &mut marks);
    }
}

/// The cells at fault in `problem`.
pub fn culprits(problem: &Problem, room: &Room) -> Vec<Pos> {
    match *problem {
        Problem::Temperature { letter, .. }
        | Problem::MinAboveMax { letter, .. }
        | Problem::UndefinedLetter { letter, .. } => {
            let goals = room.puzzle.goals().iter();
            (goals
                .filter(|goal| goal.letter == letter)
                .map(|goal| goal.pos))
            .collect()
        }
        Problem::RepeatedDigit { pos, first, .. } => vec![pos, first],
        _ => Vec::from_iter(problem.cell()),
    }
}

fn problems(document: Res<Document>, room: Res<Room>, mut marks: ResMut<Marks>) {
    let errors = (document.problems().iter()).filter(|it| it.severity() == Severity::Error);
    for edge in errors.clone().filter_map(Problem::edge).take(MOST_MARKED) {
        marks.add(Mark::Refused(edge));
    }
    for pos in errors.flat_map(|it| culprits(it, &room)).take(MOST_MARKED) {
        marks.add(Mark::Outline(pos, theme::BAD));
        marks.add(Mark::Badge(pos, Sprite::Cross, theme::BAD));
    }
}

fn tool(
    toolbox: Res<Toolbox>,
    document: Res<Document>,
    cursor: Res<Cursor>,
    pen: Res<Pen>,
    mut marks: ResMut<Marks>,
) {
    let board = &document.draft().board;
    let Some(pos) = cursor.cell.filter(|&pos| board.size().contains(pos)) else {
        return;
    };
    let tool = toolbox.tool();
    if !matches!(tool, Some(Tool::Border(..))) || !pen.follows_pointer {
        marks.add(Mark::Outline(pos, theme::TEXT.with_alpha(0.55)));
    }
    let drawn = tool.into_iter().flat_map(|it| pen.marks(board, pos, it));
    drawn.for_each(|mark| marks.add(mark));
}
