//! The list of what is wrong with the draft. Pressing an entry leads to its cause.

use bevy::prelude::*;

use super::parts::{Page, note};
use crate::game::board::{Cursor, Room, View};
use crate::game::core::call;
use crate::game::screens::editor::document::Document;
use crate::game::screens::editor::edit::Edit;
use crate::game::screens::editor::marks::culprits;
use crate::game::screens::editor::tools::{Brush, Toolbox};
use crate::game::shared::naming::capitalised;
use crate::game::ui::widgets::plainly;
use crate::game::ui::{Element, column, row, text, theme};
use crate::level::{Field, Problem, Severity};

const MOST_LISTED: usize = 20;

pub(super) fn list(problems: &[Problem]) -> Option<Element> {
    let line = |problem: &Problem| {
        let ink = match problem.severity() {
            Severity::Error => theme::BAD,
            Severity::Warning => theme::ACCENT,
        };
        let face = row().gap(8.0).pad(10.0, 6.0).plate(theme::SUNKEN, 8.0);
        face.child(row().size(8.0, 8.0).plate(ink, 4.0))
            .child(text(sentence(problem), 13.0).grow())
            .on_press(call(point, *problem))
    };
    let unlisted = problems.len().saturating_sub(MOST_LISTED);
    let list = column().gap(4.0).pad(4.0, 4.0).scrolling();
    (!problems.is_empty()).then(|| {
        list.style(|node| node.max_height = px(110))
            .children(problems.iter().take(MOST_LISTED).map(line))
            .child((unlisted > 0).then(|| note(format!("… and {unlisted} more"))))
    })
}

/// The readers' messages speak of a file's fields, which nobody sees here.
fn sentence(problem: &Problem) -> String {
    match problem {
        Problem::NothingToWarm => {
            "Nothing to warm: paint a goal with a minimum of 1° or more.".into()
        }
        Problem::UnusedGoal(letter) => {
            format!("Goal {letter} is on no cell: paint it or remove it.")
        }
        Problem::UndefinedLetter { letter, .. } => {
            format!("Goal {letter} has no range: press here to give it one.")
        }
        Problem::UnusedThermostat(digit) => {
            format!("Thermostat {digit} is on no cell: place it or remove it.")
        }
        Problem::UndefinedDigit { digit, .. } => {
            format!("Thermostat {digit} has no setting: press here to give it one.")
        }
        Problem::NoDoor { digit, .. } => {
            format!("Thermostat {digit} has no door: draw one, or have it cut the heaters.")
        }
        Problem::DoorOfCut { digit, .. } => {
            format!("Thermostat {digit} has a door, so it must open or shut, not cut.")
        }
        Problem::IllegalFixed { piece, refusal, .. } => {
            let (kind, pos) = (piece.kind(), piece.place().0);
            format!(
                "The {} built in at {pos} cannot stand so: {}.",
                kind.name(),
                refusal.said_of(kind)
            )
        }
        _ => capitalised(&plainly(problem)) + ".",
    }
}

fn point(
    In(problem): In<Problem>,
    room: Res<Room>,
    mut page: ResMut<Page>,
    mut toolbox: ResMut<Toolbox>,
    mut document: ResMut<Document>,
    mut cursor: ResMut<Cursor>,
    mut view: ResMut<View>,
) {
    let by_edge = problem.edge().map(|edge| edge.origin().0);
    if let Some(pos) = (culprits(&problem, &room).first().copied().or(by_edge))
        .filter(|&pos| room.size().contains(pos))
    {
        cursor.cell = Some(pos);
        view.reveal(pos);
    }
    *page = match problem {
        Problem::BlockedHeater { .. } | Problem::IllegalFixed { .. } => {
            return toolbox.brush = Brush::Heater;
        }
        Problem::BesideSolid { .. } => return toolbox.brush = Brush::Wall,
        Problem::FacedRail(_) => return toolbox.brush = Brush::Rail,
        Problem::RailWithoutScreens(_) | Problem::TooManyHeaters(_) | Problem::TooManyPieces(_) => {
            Page::Pieces
        }
        Problem::Hold { .. } => Page::Goals,
        Problem::NoDoor { digit, .. } | Problem::DoorOfCut { digit, .. } => {
            (toolbox.brush, toolbox.digit) = (Brush::Door, digit);
            Page::Goals
        }
        Problem::UndefinedDigit { digit, .. }
        | Problem::UnusedThermostat(digit)
        | Problem::RepeatedDigit { digit, .. }
        | Problem::DoorWithoutThermostat { digit, .. }
        | Problem::Setting { digit, .. } => {
            document.make(Edit::AddThermostat(digit));
            (toolbox.brush, toolbox.digit) = (Brush::Thermostat, digit);
            Page::Goals
        }
        Problem::BoardSize(_) => Page::Size,
        Problem::UndefinedLetter { letter, .. }
        | Problem::UnusedGoal(letter)
        | Problem::Temperature { letter, .. }
        | Problem::MinAboveMax { letter, .. } => {
            document.make(Edit::AddGoal(letter));
            (toolbox.brush, toolbox.letter) = (Brush::Goal, letter);
            Page::Goals
        }
        _ if problem.field() == Field::Goals => {
            toolbox.brush = Brush::Goal;
            Page::Goals
        }
        _ => Page::Level,
    };
}
