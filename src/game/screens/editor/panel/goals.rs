//! The page of goals: each letter's range and picture, the hold, and the thermostats.

use bevy::prelude::*;

use super::parts::{FIELD_WIDTH, Panels, card, note, over_sign, sign};
use super::thermostats;
use crate::game::core::{Shortcut, call};
use crate::game::screens::editor::edit::Edit;
use crate::game::screens::editor::tools::choose_goal;
use crate::game::screens::editor::typing::Slot;
use crate::game::ui::widgets::{Tone, chip, chosen_edge, divider, heading, key_chip, spacer};
use crate::game::ui::{Element, art, column, row, text, theme};
use crate::level::Picture;
use crate::picture::{Mood, Sprite};
use crate::rules::Letter;

pub(super) fn page(panels: &Panels) -> Element {
    let goals = &panels.document.draft().goals;
    let head = if goals.is_empty() {
        note(
            "A goal is a cell that must reach a minimum without ever passing its maximum. Paint one with the Goal tool.",
        )
    } else {
        let over = |words| row().width(FIELD_WIDTH).child(heading(words).one_line());
        let titles = [
            heading("Goal"),
            spacer(),
            over("Min °"),
            over("Max °"),
            over_sign(),
        ];
        row().gap(6.0).pad(6.0, 0.0).children(titles)
    };
    let unused = Letter::all().find(|letter| !goals.contains_key(letter));
    let add = unused.map(|letter| {
        let goal = chip("Add a goal", Tone::Plain).on_press(call(choose_goal, letter));
        let ice = key_chip("Add ice", Shortcut::AddIce, &panels.keys);
        row().gap(6.0).children([goal.grow(), ice.grow()])
    });
    let cards = goals.keys().map(|&letter| goal(panels, letter));
    let hold = row().gap(6.0).pad(6.0, 0.0).children([
        note("Ticks in a row to hold every minimum").grow(),
        panels.field(Slot::Hold, "").width(FIELD_WIDTH),
    ]);
    let page = column().gap(6.0).child(head).children(cards).child(add);
    page.children([hold, divider(), thermostats::list(panels)])
}

fn portrait(picture: Picture, side: f32) -> Element {
    art(Sprite::Goal(picture, Mood::Content), side)
}

fn goal(panels: &Panels, letter: Letter) -> Element {
    let (own, is_chosen) = (
        panels.document.draft().goal(letter).picture(),
        panels.toolbox.letter == letter && !panels.toolbox.brush.is_wired(),
    );
    let face = row().grow().height(36.0).gap(4.0).round(8.0).children([
        portrait(own, 34.0),
        text(letter.to_string(), theme::LARGE).bold(),
    ]);
    let line = row().gap(6.0).children([
        face.on_press(call(choose_goal, letter)),
        panels.field(Slot::Min(letter), "").width(FIELD_WIDTH),
        panels.field(Slot::Max(letter), "none").width(FIELD_WIDTH),
        sign("×").on_press(Edit::RemoveGoal(letter)),
    ]);
    let choice = |&picture: &Picture| {
        let edge = chosen_edge(picture == own);
        let face = row().centred().size(44.0, 40.0).plate(theme::SUNKEN, 8.0);
        (face.border(1.5, edge).child(portrait(picture, 34.0)))
            .on_press(Edit::Picture(letter, picture))
    };
    let gallery = is_chosen.then(|| {
        let wrapping = row().gap(4.0).style(|node| node.flex_wrap = FlexWrap::Wrap);
        wrapping.centred().children(Picture::ALL.iter().map(choice))
    });
    card(is_chosen).child(line).child(gallery)
}
