//! The bar of tools.

use bevy::prelude::*;

use super::Desk;
use crate::game::art::Art;
use crate::game::editor::tools::Tool;
use crate::game::input::{Bindings, Digit, Shortcut};
use crate::game::ui::theme::{self, paint};
use crate::game::ui::widgets::{Tone, key_button, spacer};
use crate::game::ui::{Element, art, column, row, text};
use crate::picture::{Mood, Sprite, colour};

const ICON: f32 = 32.0;

pub(super) fn bar(desk: &Desk) -> Element {
    let (bench, keys) = (&desk.bench, &desk.keys);
    let tools = (1..)
        .zip(Tool::ALL)
        .map(|(digit, it)| tool(desk, it, digit));
    let plain = |label, key| key_button(label, key, Tone::Plain, keys).width(70.0);
    row().gap(6.0).children(tools).children([
        spacer(),
        plain("Undo", Shortcut::Undo).enabled(bench.can_undo()),
        plain("Redo", Shortcut::Redo).enabled(bench.can_redo()),
        spacer(),
        plain("Save", Shortcut::Save).width(80.0),
        key_button("Playtest", Shortcut::Playtest, Tone::Primary, keys).width(120.0),
    ])
}

/// How to use `tool`.
pub(super) fn advice(tool: Tool, keys: &Bindings) -> String {
    match tool {
        Tool::Wall => {
            "Drag along the lines to draw a wall, and over one to erase it. Or Shift+arrow.".into()
        }
        Tool::Goal => format!(
            "Paint goal cells; the right button erases. {} takes the next goal.",
            keys.chord(Shortcut::NextGoal)
        ),
        Tool::Heater => format!(
            "Click to build a heater in, and drag or press {} to aim it.",
            keys.chord(Shortcut::Rotate)
        ),
        Tool::Solid => "Paint cells that no air enters; the right button erases.".into(),
        Tool::Socket => "Once there is a socket, the player's heaters go on sockets only.".into(),
        Tool::Reserved => "Paint floor that takes no heater; the right button erases.".into(),
        Tool::Floor => "Paint plain floor over anything.".into(),
    }
}

fn tool(desk: &Desk, tool: Tool, digit: u8) -> Element {
    let sprite = |sprite| art(Art::Sprite(sprite), ICON + 2.0);
    let tile = || {
        row()
            .centred()
            .size(26.0, 26.0)
            .round(4.0)
            .fill(theme::SUNKEN)
    };
    let letter = desk.toolbox.letter;
    let (label, icon) = match tool {
        Tool::Wall => {
            let wall = || row().at(px(0), px(0)).round(2.5).fill(paint(colour::WALL));
            let corner = [wall().size(26.0, 5.0), wall().size(5.0, 26.0)];
            ("Wall".into(), tile().children(corner))
        }
        Tool::Goal => {
            let picture = desk.bench.draft().goal(letter).picture();
            (
                format!("Goal {letter}"),
                sprite(Sprite::Goal(picture, Mood::Content)),
            )
        }
        Tool::Heater => (
            "Heater".into(),
            art(Art::Sprite(Sprite::FixedHeater), ICON + 10.0),
        ),
        Tool::Solid => ("Solid".into(), bricks()),
        Tool::Socket => ("Socket".into(), tile().child(sprite(Sprite::Socket))),
        Tool::Reserved => ("No heater".into(), tile().child(sprite(Sprite::Reserved))),
        Tool::Floor => ("Floor".into(), tile()),
    };
    let is_chosen = desk.toolbox.tool == tool;
    let key = text(digit.to_string(), 10.0).muted().at(px(4), px(2));
    let face = column()
        .centred()
        .size(64.0, 60.0)
        .round(12.0)
        .fill(theme::RAISED);
    face.border(
        2.0,
        if is_chosen {
            theme::ACCENT
        } else {
            Color::NONE
        },
    )
    .child(row().centred().height(ICON + 2.0).child(icon))
    .child(text(label, 11.0).bold().one_line())
    .child(key)
    .on_press(Digit(digit))
}

fn bricks() -> Element {
    let brick = |width| {
        row()
            .size(width, 7.0)
            .round(1.0)
            .fill(paint(colour::BRICK).lighter(0.08))
    };
    let course = |widths: &[f32]| row().gap(2.0).children(widths.iter().copied().map(brick));
    let courses = [&[12.0, 12.0][..], &[5.0, 12.0, 5.0], &[12.0, 12.0]];
    column().gap(2.0).children(courses.map(course))
}
