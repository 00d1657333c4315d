//! What the editor points out on the board: the tool, the problems, and the solver's findings.

use bevy::prelude::*;

use super::document::{Document, is_editing};
use super::tools::{Brush, Toolbox};
use crate::game::board::{Cursor, Mark, Marks, Pieces, Room, View};
use crate::game::core::{Asked, Shortcut, Step};
use crate::game::shared::analysis::{Analysis, Findings};
use crate::game::shared::drawing::Pen;
use crate::game::ui::theme;
use crate::level::{Problem, Severity};
use crate::picture::Sprite;
use crate::rules::{Heater, Pos, Power};
use crate::solver::CellBest;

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

/// The classes of the map of best ticks, each with its colour.
pub const TICK_KEY: [(&str, Color); 3] = [
    ("Par", theme::GOOD),
    ("1 or 2 later", theme::ACCENT),
    ("Slower", theme::COLD),
];

fn switch(asked: Res<Asked>, mut lenses: ResMut<Lenses>) {
    lenses.ticks ^= asked.is(Shortcut::ShowTicks);
    lenses.best ^= asked.is(Shortcut::ShowBest);
}

fn findings(
    analysis: Res<Analysis>,
    lenses: Res<Lenses>,
    room: Res<Room>,
    view: Res<View>,
    mut heaters: ResMut<Pieces>,
    mut marks: ResMut<Marks>,
) {
    let findings = analysis.findings();
    let best = findings.and_then(|it| it.best.as_ref());
    let shown = best.filter(|_| lenses.best).map(|it| it.heaters.clone());
    heaters.set_if_neq(Pieces(shown.unwrap_or_default().into()));
    let (Some(Findings { cells, .. }), Some(best), true) = (findings, best, lenses.ticks) else {
        return;
    };
    let near = view.stage.inflate(view.cell);
    let in_sight = (room.size().cells().zip(cells))
        .filter(|(_, known)| !matches!(known, CellBest::NoPiece))
        .filter(|(_, known)| {
            view.is_detailed() || !matches!(known, CellBest::Unknown | CellBest::Never)
        })
        .filter(|&(pos, _)| near.contains(view.to_window(View::centre(pos))));
    for (pos, known) in in_sight.take(MOST_MARKED) {
        let (tick, sign) = match *known {
            CellBest::Proven(tick) => (tick, ""),
            CellBest::SoFar(tick) => (tick, "≤"),
            _ => {
                let is_never = *known == CellBest::Never;
                let sign = if is_never { "–" } else { "?" };
                marks.add(Mark::Figure(pos, sign.into(), theme::MUTED));
                continue;
            }
        };
        let (class, strength) = match tick.saturating_sub(best.score.ticks) {
            0 => (0, 0.2),
            1 | 2 => (1, 0.04),
            _ => (2, 0.01),
        };
        let colour = TICK_KEY[class].1;
        marks.add(Mark::Wash(pos, colour.with_alpha(strength)));
        if heaters.0.iter().all(|heater| heater.place().0 != pos) {
            marks.add(Mark::Figure(pos, format!("{sign}{tick}"), colour));
        }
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
        _ => Vec::from_iter(problem.cell()),
    }
}

fn problems(document: Res<Document>, room: Res<Room>, mut marks: ResMut<Marks>) {
    let errors = (document.problems().iter()).filter(|it| it.severity() == Severity::Error);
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
    if toolbox.brush != Brush::Wall || !pen.follows_pointer {
        marks.add(Mark::Outline(pos, theme::TEXT.with_alpha(0.55)));
    }
    match (
        toolbox.brush,
        board.fixed_heater(cursor.pressed.unwrap_or(pos)),
    ) {
        (Brush::Heater, Some(heater)) => marks.add(Mark::Cone(heater.into())),
        _ if pen.is_drawing() => {}
        (Brush::Heater, None) => {
            let heater = Heater::new(pos, pen.facing_at(board, pos), Power::CLASSIC);
            marks.add(Mark::Cone(heater.into()));
            marks.add(Mark::Ghost(heater.into()));
        }
        (Brush::Wall, _) => pen
            .border_mark(board, pos, crate::rules::Border::Wall)
            .into_iter()
            .for_each(|mark| marks.add(mark)),
        _ => {}
    }
}
