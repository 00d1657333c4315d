//! What the editor points out on the board: the tool, the problems, and the solver's findings.

use bevy::prelude::*;

use super::appraisal::{Appraisal, Findings};
use super::tools::Toolbox;
use super::{Bench, is_editing};
use crate::game::board::{Cursor, Heaters, Mark, Marks, Room, View};
use crate::game::input::{Asked, Shortcut};
use crate::game::screen::Step;
use crate::game::ui::theme;
use crate::level::{Problem, Severity};
use crate::picture::Sprite;
use crate::rules::{Heater, Pos, Power, Tile};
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
    lenses.ticks ^= asked.get() == Some(&Shortcut::ShowTicks);
    lenses.best ^= asked.get() == Some(&Shortcut::ShowBest);
}

fn findings(
    appraisal: Res<Appraisal>,
    lenses: Res<Lenses>,
    room: Res<Room>,
    view: Res<View>,
    mut heaters: ResMut<Heaters>,
    mut marks: ResMut<Marks>,
) {
    let findings = appraisal.findings();
    let best = findings.and_then(|it| it.best.as_ref());
    let shown = best.filter(|_| lenses.best).map(|it| it.heaters.clone());
    heaters.set_if_neq(Heaters(shown.unwrap_or_default()));
    let (Some(Findings { cells, .. }), Some(best), true) = (findings, best, lenses.ticks) else {
        return;
    };
    let near = view.stage.inflate(view.cell);
    let in_sight = (room.size().cells().zip(cells))
        .filter(|(_, known)| !matches!(known, CellBest::NoHeater))
        .filter(|(_, known)| {
            view.is_detailed() || !matches!(known, CellBest::Unknown | CellBest::Never)
        })
        .filter(|&(pos, _)| near.contains(view.to_window(View::centre(pos))));
    for (pos, known) in in_sight.take(MOST_MARKED) {
        let (tick, sign) = match *known {
            CellBest::Proven(tick) => (tick, ""),
            CellBest::SoFar(tick) => (tick, "≤"),
            _ => {
                let sign = if *known == CellBest::Never {
                    "–"
                } else {
                    "?"
                };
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
        if heaters.0.iter().all(|heater| heater.pos != pos) {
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

fn problems(bench: Res<Bench>, room: Res<Room>, mut marks: ResMut<Marks>) {
    let errors = (bench.problems().iter()).filter(|it| it.severity() == Severity::Error);
    for pos in errors.flat_map(|it| culprits(it, &room)).take(MOST_MARKED) {
        marks.add(Mark::Outline(pos, theme::BAD));
        marks.add(Mark::Badge(pos, Sprite::Cross, theme::BAD));
    }
}

fn tool(toolbox: Res<Toolbox>, bench: Res<Bench>, cursor: Res<Cursor>, mut marks: ResMut<Marks>) {
    let draft = bench.draft();
    let cell = cursor.cell.filter(|&pos| draft.board.size().contains(pos));
    let Some(pos) = cell else { return };
    let tile = toolbox.tile(draft, pos);
    if tile.is_some() || !toolbox.follows_pointer() {
        marks.add(Mark::Outline(pos, theme::TEXT.with_alpha(0.55)));
    }
    let standing = draft.board.fixed_heater(cursor.pressed.unwrap_or(pos));
    match (tile, standing) {
        (Some(Tile::Fixed(_)), Some(heater)) => marks.add(Mark::Cone(heater)),
        _ if toolbox.is_drawing() => {}
        (Some(Tile::Fixed(facing)), None) => {
            let heater = Heater::new(pos, facing, Power::CLASSIC);
            marks.add(Mark::Cone(heater));
            marks.add(Mark::Ghost(heater));
        }
        _ => {
            if let Some(edge) = toolbox.edge(draft, &cursor) {
                let erases = draft.board.has_wall(edge);
                marks.add(Mark::Edge(
                    edge,
                    if erases { theme::BAD } else { theme::ACCENT },
                ));
            }
        }
    }
}
