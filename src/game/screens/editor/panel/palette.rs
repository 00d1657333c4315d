//! The bar of tools.

use bevy::prelude::*;

use super::parts::Panels;
use crate::game::core::{Intent, Shortcut};
use crate::game::input::Bindings;
use crate::game::screens::editor::tools::Brush;
use crate::game::ui::theme::paint;
use crate::game::ui::widgets::{Tone, chosen_edge, key_button, spacer};
use crate::game::ui::{Element, art, column, row, text, theme};
use crate::picture::{Mood, Sprite, colour};

const ICON: f32 = 32.0;

pub(super) fn bar(panels: &Panels) -> Element {
    let (document, keys) = (&panels.document, &panels.keys);
    let tools = (1..)
        .zip(Brush::ALL)
        .map(|(digit, it)| tool(panels, it, digit));
    let plain = |label, key| key_button(label, key, Tone::Plain, keys).width(70.0);
    row().gap(6.0).children(tools).children([
        spacer(),
        plain("Undo", Shortcut::Undo).enabled(document.history().can_undo()),
        plain("Redo", Shortcut::Redo).enabled(document.history().can_redo()),
        spacer(),
        plain("Save", Shortcut::Save).width(80.0).shrink(),
        key_button("Playtest", Shortcut::Playtest, Tone::Primary, keys)
            .width(120.0)
            .shrink(),
    ])
}

/// How to use `tool`.
pub(super) fn advice(tool: Brush, keys: &Bindings) -> String {
    match tool {
        Brush::Wall => {
            "Drag along the lines to draw a wall, and over one to erase it. Or Shift+arrow.".into()
        }
        Brush::Goal => format!(
            "Paint goal cells; the right button erases. {} takes the next goal.",
            keys.chord(Shortcut::NextGoal)
        ),
        Brush::Heater => format!(
            "Click to build a heater in, and drag or press {} to aim it.",
            keys.chord(Shortcut::Rotate)
        ),
        Brush::Solid => "Paint cells that no air enters; the right button erases.".into(),
        Brush::Socket => "Once there is a socket, the player's heaters go on sockets only.".into(),
        Brush::Reserved => "Paint floor that takes no heater; the right button erases.".into(),
        Brush::Floor => "Paint plain floor over anything.".into(),
    }
}

fn tool(panels: &Panels, tool: Brush, digit: u8) -> Element {
    let sprite = |sprite| art(sprite, ICON + 2.0);
    let tile = || row().centred().size(26.0, 26.0).plate(theme::SUNKEN, 4.0);
    let letter = panels.toolbox.letter;
    let (label, icon) = match tool {
        Brush::Wall => {
            let wall = || row().at(px(0), px(0)).plate(paint(colour::WALL), 2.5);
            let corner = [wall().size(26.0, 5.0), wall().size(5.0, 26.0)];
            ("Wall".into(), tile().children(corner))
        }
        Brush::Goal => {
            let picture = panels.document.draft().goal(letter).picture();
            (
                format!("Goal {letter}"),
                sprite(Sprite::Goal(picture, Mood::Content)),
            )
        }
        Brush::Heater => ("Heater".into(), art(Sprite::FixedHeater, ICON + 10.0)),
        Brush::Solid => ("Solid".into(), bricks()),
        Brush::Socket => ("Socket".into(), tile().child(sprite(Sprite::Socket))),
        Brush::Reserved => ("No heater".into(), tile().child(sprite(Sprite::Reserved))),
        Brush::Floor => ("Floor".into(), tile()),
    };
    let is_chosen = panels.toolbox.brush == tool;
    let key = text(digit.to_string(), 10.0).muted().at(px(4), px(2));
    let face = column()
        .centred()
        .size(64.0, 60.0)
        .shrink()
        .plate(theme::RAISED, 12.0);
    face.border(2.0, chosen_edge(is_chosen))
        .child(row().centred().height(ICON + 2.0).child(icon))
        .child(text(label, 11.0).bold().one_line())
        .child(key)
        .on_press(Intent::Digit(digit))
}

fn bricks() -> Element {
    let brick = |width| {
        row()
            .size(width, 7.0)
            .plate(paint(colour::BRICK).lighter(0.08), 1.0)
    };
    let course = |widths: &[f32]| row().gap(2.0).children(widths.iter().copied().map(brick));
    let courses = [&[12.0, 12.0][..], &[5.0, 12.0, 5.0], &[12.0, 12.0]];
    column().gap(2.0).children(courses.map(course))
}
