//! The bar of tools.

use bevy::prelude::*;

use super::brushes::{PICTURE, label, picture};
use super::parts::{Panels, part};
use super::selection;
use crate::game::core::{Intent, Shortcut, set};
use crate::game::screens::editor::tools::{Brush, Toolbox};
use crate::game::shared::choosers::powers;
use crate::game::ui::widgets::{Tone, chosen_edge, key_button, key_icon, main_button, spacer};
use crate::game::ui::{Element, Icon, column, row, text, theme};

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
            .child(options(panels))
            .child(actions);
    }
    let tools = row().gap(4.0).children(tools);
    let actions = actions.style(|node| node.flex_grow = 1.0);
    row().wrapping().gap(12.0).children([tools, actions])
}

/// What comes with the tool in hand: a selection's buttons, or the power of what is built in.
pub(super) fn options(panels: &Panels) -> Option<Element> {
    let toolbox = *panels.toolbox;
    if toolbox.brush == Brush::Select {
        return Some(selection::buttons(panels));
    }
    let choice = powers(Some(toolbox.power), |power| {
        set(Toolbox { power, ..toolbox })
    });

    matches!(toolbox.brush, Brush::Heater | Brush::Cooler)
        .then(|| part("Power to build in", choice).pad(4.0, 0.0))
}

fn tool(panels: &Panels, tool: Brush) -> Element {
    let is_chosen = panels.toolbox.brush == tool;
    let (key, request) = match tool.key() {
        Ok(digit) => (digit.to_string(), Intent::Digit(digit)),
        Err(key) => (panels.keys.chord(key).to_string(), key.into()),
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
        .child(row().centred().height(PICTURE).child(picture(panels, tool)))
        .child(text(label(panels, tool), 11.0).bold().one_line())
        .child(key)
        .on_press(request)
}
