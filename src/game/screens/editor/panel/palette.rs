//! The bar of tools.

use bevy::prelude::*;

use super::parts::{Panels, part};
use crate::game::core::{Intent, Shortcut, set};
use crate::game::screens::editor::tools::{Brush, Toolbox};
use crate::game::shared::choosers::powers;
use crate::game::ui::theme::paint;
use crate::game::ui::widgets::{Tone, chosen_edge, key_button, key_icon, main_button, spacer};
use crate::game::ui::{Element, Icon, art, column, row, text, theme};
use crate::picture::{Mood, Sprite, colour};

const ICON: f32 = 32.0;

pub(super) fn bar(panels: &Panels) -> Element {
    let (document, keys) = (&panels.document, &panels.keys);
    let tools = Brush::ALL.map(|it| tool(panels, it));
    let history = document.history();
    let playtest = main_button(Icon::Play, "Playtest").named("Playtest");
    let actions = row().gap(6.0).children([
        key_icon(Icon::Undo, "Undo", Shortcut::Undo, keys).enabled(history.can_undo()),
        key_icon(Icon::Redo, "Redo", Shortcut::Redo, keys).enabled(history.can_redo()),
        spacer(),
        key_button("Save", Shortcut::Save, Tone::Plain, keys).width(72.0),
        playtest
            .pad(14.0, 0.0)
            .on_shortcut(Shortcut::Playtest, keys),
    ]);
    if panels.viewport.is_phone() {
        let tools = row().wrapping().gap(4.0).children(tools);
        return column()
            .gap(8.0)
            .child(tools)
            .child(power(panels))
            .child(actions);
    }
    let tools = row().gap(4.0).children(tools);
    let actions = actions.style(|node| node.flex_grow = 1.0);
    row().wrapping().gap(12.0).children([tools, actions])
}

/// The choice of power, while the tool builds something that has one.
pub(super) fn power(panels: &Panels) -> Option<Element> {
    let toolbox = *panels.toolbox;
    let choice = powers(Some(toolbox.power), |power| {
        set(Toolbox { power, ..toolbox })
    });

    matches!(toolbox.brush, Brush::Heater | Brush::Cooler)
        .then(|| part("Power to build in", choice).pad(4.0, 0.0))
}

/// How to use `tool`.
pub(super) fn advice(panels: &Panels) -> String {
    let (tool, keys) = (panels.toolbox.brush, &panels.keys);
    let for_finger = match tool {
        Brush::Wall => Some("Drag along the lines to draw a wall, and over one to erase it."),
        Brush::Goal => Some("Paint goal cells. Floor paints them out."),
        Brush::Heater | Brush::Cooler => Some("Tap to build one in, and drag to aim it."),
        Brush::Thermostat => Some("Tap the cell that it is to read."),
        Brush::Door => Some("Draw doors as you would walls."),
        Brush::Solid => Some("Paint cells that no air enters."),
        Brush::Reserved => Some("Paint floor that takes no heater."),
        Brush::Rail | Brush::Socket | Brush::Floor => None,
    };
    if let Some(words) = for_finger.filter(|_| panels.viewport.by_finger) {
        return words.into();
    }
    match tool {
        Brush::Wall => {
            "Drag along the lines to draw a wall, and over one to erase it. Or Shift+arrow.".into()
        }
        Brush::Goal => format!(
            "Paint goal cells; the right button erases. {} takes the next goal.",
            keys.chord(Shortcut::NextGoal)
        ),
        Brush::Heater | Brush::Cooler => format!(
            "Click to build one in, and drag or press {} to aim it. {} changes the power.",
            keys.chord(Shortcut::Rotate),
            keys.chord(Shortcut::NextPower)
        ),
        Brush::Thermostat => format!(
            "Click the cell that it is to read. {} takes the next thermostat.",
            keys.chord(Shortcut::NextThermostat)
        ),
        Brush::Door => format!(
            "Draw doors as you would walls. {} takes the next thermostat.",
            keys.chord(Shortcut::NextThermostat)
        ),
        Brush::Rail => "Once there is a rail, the player's screens go on rails only.".into(),
        Brush::Solid => "Paint cells that no air enters; the right button erases.".into(),
        Brush::Socket => "Once there is a socket, heaters and coolers go on sockets only.".into(),
        Brush::Reserved => "Paint floor that takes no heater; the right button erases.".into(),
        Brush::Floor => "Paint plain floor over anything.".into(),
    }
}

fn tool(panels: &Panels, tool: Brush) -> Element {
    let sprite = |sprite| art(sprite, ICON + 2.0);
    let tile = || row().centred().size(26.0, 26.0).plate(theme::SUNKEN, 4.0);
    let Toolbox { letter, digit, .. } = *panels.toolbox;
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
        Brush::Cooler => ("Cooler".into(), art(Sprite::Cooler, ICON + 10.0)),
        Brush::Thermostat => ("Thermostat".into(), art(Sprite::Thermostat, ICON + 10.0)),
        Brush::Door => (format!("Door {digit}"), sprite(Sprite::Door)),
        Brush::Rail => ("Rail".into(), sprite(Sprite::Rail)),
        Brush::Solid => ("Solid".into(), sprite(Sprite::Bookcase)),
        Brush::Socket => ("Socket".into(), tile().child(sprite(Sprite::Socket))),
        Brush::Reserved => ("No heater".into(), tile().child(sprite(Sprite::Reserved))),
        Brush::Floor => ("Floor".into(), tile()),
    };
    let is_chosen = panels.toolbox.brush == tool;
    let (key, request) = match tool.key() {
        Some(digit) => (digit.to_string(), Intent::Digit(digit)),
        None => (
            panels.keys.chord(Shortcut::DrawRails).to_string(),
            Shortcut::DrawRails.into(),
        ),
    };
    let key = text(key, 11.0).muted().at(px(4), px(1));
    let key = key.shown_if(|viewport| !viewport.by_finger);
    let width = if tool == Brush::Thermostat {
        74.0
    } else {
        60.0
    };
    let face = column()
        .centred()
        .size(width, 60.0)
        .plate(theme::RAISED, 12.0);
    // Six to a line, each as wide as its label and a share of what is left.
    let face = face.on_phone(|face| {
        face.height(54.0).pad(1.0, 0.0).style(|node| {
            (node.width, node.min_width, node.flex_grow) = (Val::Auto, px(50), 1.0);
        })
    });
    face.border(2.0, chosen_edge(is_chosen))
        .child(row().centred().height(ICON + 2.0).child(icon))
        .child(text(label, 11.0).bold().one_line())
        .child(key)
        .on_press(request)
}
