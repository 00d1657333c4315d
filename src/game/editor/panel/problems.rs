//! The list of what is wrong with the draft. Pressing an entry leads to its cause.

use bevy::prelude::*;

use super::Page;
use crate::game::board::{Cursor, Room, View};
use crate::game::editor::marks::culprits;
use crate::game::editor::tools::{Tool, Toolbox};
use crate::game::editor::{Bench, edit::Edit};
use crate::game::input::Asked;
use crate::game::ui::{Element, column, row, text, theme};
use crate::level::{Field, Problem, Severity};

const MOST_LISTED: usize = 20;

pub(super) fn list(problems: &[Problem]) -> Option<Element> {
    let line = |problem: &Problem| {
        let ink = match problem.severity() {
            Severity::Error => theme::BAD,
            Severity::Warning => theme::ACCENT,
        };
        let face = row().gap(8.0).pad(10.0, 6.0).round(8.0).fill(theme::SUNKEN);
        face.child(row().size(8.0, 8.0).round(4.0).fill(ink))
            .child(text(sentence(problem), 13.0).grow())
            .on_press(*problem)
    };
    let unlisted = problems.len().saturating_sub(MOST_LISTED);
    let list = column().gap(4.0).pad(4.0, 4.0).scrolling();
    (!problems.is_empty()).then(|| {
        list.style(|node| node.max_height = px(110))
            .children(problems.iter().take(MOST_LISTED).map(line))
            .child((unlisted > 0).then(|| super::note(format!("… and {unlisted} more"))))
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
        _ => {
            let mut words = problem.to_string().replace('`', "") + ".";
            words.get_mut(..1).map(str::make_ascii_uppercase);
            words
        }
    }
}

pub(super) fn point(
    asked: Res<Asked>,
    room: Res<Room>,
    mut page: ResMut<Page>,
    mut toolbox: ResMut<Toolbox>,
    mut bench: ResMut<Bench>,
    mut cursor: ResMut<Cursor>,
    mut view: ResMut<View>,
) {
    let Some(problem) = asked.get::<Problem>() else {
        return;
    };
    if let Some(&pos) = culprits(problem, &room).first() {
        cursor.cell = Some(pos);
        view.reveal(pos);
    }
    *page = match *problem {
        Problem::BlockedHeater { .. } => return toolbox.tool = Tool::Heater,
        Problem::BoardSize(_) => Page::Size,
        Problem::UndefinedLetter { letter, .. }
        | Problem::UnusedGoal(letter)
        | Problem::Temperature { letter, .. }
        | Problem::MinAboveMax { letter, .. } => {
            bench.make(Edit::AddGoal(letter));
            (toolbox.tool, toolbox.letter) = (Tool::Goal, letter);
            Page::Goals
        }
        _ if problem.field() == Field::Goals => {
            toolbox.tool = Tool::Goal;
            Page::Goals
        }
        _ => Page::Level,
    };
}
