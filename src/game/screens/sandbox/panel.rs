//! The sandbox's panels.

use bevy::prelude::*;

use super::plan::{Edit, SIZES};
use super::session::Sandbox;
use super::tools::{Brush, Hand};
use crate::game::board;
use crate::game::board::{Cursor, Heat, Room, View};
use crate::game::core::{Intent, Preferences, Screen, Shortcut, set};
use crate::game::input::Bindings;
use crate::game::shared::playback::ledger::ledger;
use crate::game::shared::playback::{Playback, transport};
use crate::game::ui::widgets::{Tone, chip, divider, heading, key_button, key_chip, panel};
use crate::game::ui::{AddView, Element, Layer, column, row, text, theme};
use crate::rules::Power;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Layer::Screen, in_state(Screen::Sandbox), view);
}

fn view(
    sandbox: Res<Sandbox>,
    playback: Res<Playback>,
    hand: Res<Hand>,
    room: Res<Room>,
    heat: Res<Heat>,
    view: Res<View>,
    cursor: Res<Cursor>,
    keys: Res<Bindings>,
    preferences: Res<Preferences>,
) -> Element {
    let menus = [("Rules", Shortcut::Rules), ("Menu", Shortcut::Back)];
    let menus = menus.map(|(label, open)| key_chip(label, open, &keys).height(24.0));
    let brief = "No goal and no limits. Change the room while it runs.";
    let header = row().gap(16.0).children([
        board::title("Sandbox", brief),
        column().gap(4.0).children(menus),
    ]);

    let tools = Brush::ALL.map(|tool| {
        let face = chip(name(tool), Tone::primary_if(tool == hand.brush));
        face.height(36.0).on_press(set(Hand {
            brush: tool,
            ..*hand
        }))
    });
    let powers = Power::all().map(|power| {
        let chosen = hand.brush == Brush::Heater && power == hand.power;
        chip(power.to_string(), Tone::primary_if(chosen)).on_press(Intent::Digit(power.get()))
    });
    let sizes = SIZES.map(|size| {
        let label = format!("{} × {}", size.rows, size.cols);
        chip(label, Tone::primary_if(size == room.size())).on_press(Edit::Resize(size))
    });
    let steps = [
        key_chip("Undo", Shortcut::Undo, &keys).enabled(sandbox.can_undo()),
        key_chip("Redo", Shortcut::Redo, &keys).enabled(sandbox.can_redo()),
        key_chip("Clear", Shortcut::Clear, &keys),
    ];
    let account = match cursor.cell.filter(|&pos| room.size().contains(pos)) {
        Some(pos) => ledger(&playback, &room, pos),
        None => text(
            "Point at a cell to see what it gains and loses.",
            theme::DETAIL,
        )
        .muted(),
    };
    let side = column().grow().scrolling().gap(6.0).children([
        heading(&format!("Tool · {}", keys.chord(Shortcut::NextHeater))),
        choices(tools),
        heading("Power"),
        choices(powers),
        heading("Room"),
        choices(sizes),
        choices(steps),
        divider().style(|node| node.margin = UiRect::vertical(px(4))),
        account,
    ]);

    let caption = column().children([
        board::legend(&room, &heat, &view, preferences.palette(), &keys),
        text(help(hand.brush, &keys), 13.0)
            .muted()
            .centred()
            .style(|node| node.min_height = px(34)),
    ]);
    let bar = row().gap(8.0).children([
        key_button("Cool down", Shortcut::Edit, Tone::Plain, &keys),
        transport(&playback, None, &keys),
    ]);
    board::frame(header, caption, panel().child(side), bar)
}

/// Buttons of one width that fill a line.
fn choices(buttons: impl IntoIterator<Item = Element>) -> Element {
    let even = |button: Element| button.pad(0.0, 0.0).clipped().grow();
    row().gap(4.0).children(buttons.into_iter().map(even))
}

fn name(tool: Brush) -> &'static str {
    match tool {
        Brush::Heater => "Heater",
        Brush::Wall => "Wall",
        Brush::Solid => "Solid",
        Brush::Erase => "Erase",
    }
}

fn help(tool: Brush, keys: &Bindings) -> String {
    let [rotate, remove] = [Shortcut::Rotate, Shortcut::Remove].map(|it| keys.chord(it));
    let (mouse, keyboard) = match tool {
        Brush::Heater => (
            "Click places, drag aims, right-click takes back.",
            format!("Enter, {rotate} and {remove}"),
        ),
        Brush::Wall => (
            "Click an edge, or drag along a line, to draw or erase walls.",
            "and Shift with an arrow for the wall on that side".into(),
        ),
        Brush::Solid => (
            "Click or drag to make cells solid, or floor again.",
            "and Enter".into(),
        ),
        Brush::Erase => ("Click or drag over whatever should go.", "and Enter".into()),
    };
    format!("{mouse}\nOr use the arrows, {keyboard}.")
}
