//! The map of best ticks: how soon a level can be won with a piece on each cell and edge.

use bevy::prelude::*;

use super::analysis::Findings;
use crate::game::board::{Mark, Marks, Pieces, Room, View};
use crate::game::ui::{Element, row, text, theme};
use crate::solver::CellBest;

/// More marks of one kind than this would only slow the frame.
const MOST_MARKED: usize = 2500;

/// The classes of the map, each with its colour and the strength of its wash. None is the orange
/// of a socket.
const CLASSES: [(&str, Color, f32); 3] = [
    ("Par", theme::GOOD, 0.35),
    ("1 or 2 later", theme::TEXT, 0.04),
    ("Slower", theme::COLD, 0.01),
];

/// Lays the map over the board, leaving in sight the `pieces` that stand there.
pub fn draw(findings: &Findings, room: &Room, view: &View, pieces: &Pieces, marks: &mut Marks) {
    let Some(par) = findings.best.as_ref().map(|best| best.score.ticks) else {
        return;
    };
    let near = view.stage.inflate(view.cell);
    let in_sight = (room.size().cells().zip(&findings.cells))
        .filter(|(_, known)| !matches!(known, CellBest::NoPiece))
        .filter(|(_, known)| {
            view.is_detailed() || !matches!(known, CellBest::Unknown | CellBest::Never)
        })
        .filter(|&(pos, _)| near.contains(view.to_window(View::centre(pos))));
    for (pos, &known) in in_sight.take(MOST_MARKED) {
        let (words, colour) = match rank(known, par) {
            Some((words, colour, strength)) => {
                marks.add(Mark::Wash(pos, colour.with_alpha(strength)));
                (words, colour)
            }
            None if known == CellBest::Never => ("–".into(), theme::MUTED),
            None => ("?".into(), theme::MUTED),
        };
        if pieces.0.on_cell(pos).is_none() {
            marks.add(Mark::Figure(pos, words, colour));
        }
    }
    let edges = findings.edges.iter();
    let ranked = edges.filter_map(|&(edge, known)| Some((edge, rank(known, par)?)));
    for (edge, (words, colour, _)) in ranked.take(MOST_MARKED) {
        marks.add(Mark::EdgeFigure(edge, words, colour));
    }
}

/// The best win from one cell or edge, with the colour and the wash of its class.
fn rank(known: CellBest, par: u32) -> Option<(String, Color, f32)> {
    let (tick, sign) = match known {
        CellBest::Proven(tick) => (tick, ""),
        CellBest::SoFar(tick) => (tick, "≤"),
        CellBest::NoPiece | CellBest::Never | CellBest::Unknown => return None,
    };
    let (_, colour, strength) = match tick.saturating_sub(par) {
        0 => CLASSES[0],
        1 | 2 => CLASSES[1],
        _ => CLASSES[2],
    };
    Some((format!("{sign}{tick}"), colour, strength))
}

/// How to read the map, in a line.
pub fn legend(findings: Option<&Findings>) -> Element {
    let small = |words: &str| text(words, theme::SMALL).muted();
    let swatch = |(class, colour, _)| {
        let patch = row().size(10.0, 10.0).plate(colour, 3.0);
        row().gap(5.0).child(patch).child(small(class))
    };
    let lead = match findings {
        Some(findings) if findings.is_mapped => "Best tick with a piece there:",
        Some(findings) if !findings.cells.is_empty() => "Unfinished; ≤ and ? are open:",
        _ => "The map needs a proven par:",
    };
    let line = row().wrapping().style(|node| node.column_gap = px(12));
    line.child(small(lead)).children(CLASSES.map(swatch))
}
