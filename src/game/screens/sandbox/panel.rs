//! The sandbox's panels.

use bevy::prelude::*;

use super::hand::{Brush, Hand};
use super::plan::{Edit, Plan, SIZES};
use super::session::Sandbox;

use crate::game::board;
use crate::game::board::{Cursor, Heat, Room, View};
use crate::game::core::{Form, Intent, Preferences, Screen, Shortcut, Viewport, set};
use crate::game::input::Bindings;
use crate::game::shared::choosers::{choices, effects, powers, setting_in_words};
use crate::game::shared::playback::ledger::ledger;
use crate::game::shared::playback::{self, Playback, play_button, timeline};
use crate::game::shared::workbench::{Leaf, Workbench};
use crate::game::ui::widgets::{Tone, chip, divider, heading, key_button, key_chip, key_icon};
use crate::game::ui::{AddView, Element, Icon, Layer, column, row, text, theme};
use crate::level::limits;
use crate::rules::{Degrees, Digit, Setting};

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
    viewport: Res<Viewport>,
    leaf: Res<Leaf>,
) -> Element {
    let tools = Brush::ALL.chunks(4).map(|line| {
        choices(line.iter().map(|&brush| {
            let face = chip(format!("{brush:?}"), Tone::primary_if(brush == hand.brush));
            face.height(32.0).on_press(set(Hand { brush, ..*hand }))
        }))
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
        Some(pos) => ledger(&playback, &room, &view, pos),
        None => text(
            viewport.words(
                "Point at a cell to see what it gains and loses.",
                "Touch a cell to see what it gains and loses.",
            ),
            theme::DETAIL,
        )
        .muted(),
    };
    let side = column().grow().scrolling().gap(6.0).children([
        heading(viewport.words(
            &format!("Tool · {}", keys.chord(Shortcut::NextHeater)),
            "Tool",
        )),
        column().gap(4.0).children(tools),
        options(*hand, sandbox.plan(&playback)),
        heading("Room"),
        choices(sizes),
        choices(steps),
        divider().style(|node| node.margin = UiRect::vertical(px(4))),
        account,
    ]);

    let caption = column().children([
        board::legend(&room, &heat, &view, preferences.palette(), &keys),
        text(
            viewport.words(help(hand.brush, &keys), help_for_finger(hand.brush).into()),
            13.0,
        )
        .muted()
        .centred()
        .style(|node| node.min_height = px(viewport.words(34, 20))),
    ]);
    let cool = key_button("Cool down", Shortcut::Edit, Tone::Plain, &keys);
    let (timeline, play) = (timeline(&playback, None), play_button(&playback, &keys));
    let line = || row().gap(6.0);
    let stepping = line().children(playback::steps(&playback, &keys));
    let bar = match viewport.is_phone() {
        true => column().gap(6.0).children([
            timeline,
            line().children([stepping, cool.pad(0.0, 0.0).grow()]),
            play.style(|node| node.width = percent(100)),
        ]),
        false => line().children([cool, stepping, timeline.grow(), play]),
    };
    // It goes wherever there is room to spare, which leaves the house as large as can be.
    let (caption, side) = match viewport.form {
        Form::Wide => (None, column().gap(6.0).children([side, caption])),
        Form::Landscape | Form::Portrait => (Some(caption), side),
    };
    let workbench = Workbench {
        name: "Sandbox",
        line: "No goal and no limits. Change the room while it runs.",
        menus: vec![
            key_icon(Icon::Rules, "Rules", Shortcut::Rules, &keys),
            key_icon(Icon::Menu, "Menu", Shortcut::Back, &keys),
        ],
        caption,
        bar: ("Time", bar),
        side: ("Tools", side),
    };
    workbench.view(&viewport, *leaf)
}

/// The choice of power or, for a wired brush, of thermostat, with its setting.
fn options(hand: Hand, plan: &Plan) -> Element {
    let (part, number) = (column().gap(6.0), Intent::Digit);
    if !hand.brush.is_wired() {
        let chosen = matches!(hand.brush, Brush::Heater | Brush::Cooler).then_some(hand.power);
        return part.children([heading("Power"), powers(chosen, |it| number(it.get()))]);
    }
    let digit = |digit: Digit| {
        chip(digit.to_string(), Tone::primary_if(digit == hand.digit))
            .on_press(number(digit.number()))
    };
    let setting = plan.setting(hand.digit);
    let set = |setting| Intent::from(Edit::Setting(hand.digit, setting));
    let step = |(label, by): (&str, Degrees)| {
        let at = (setting.at + by).clamp(*limits::SETTING.start(), *limits::SETTING.end());
        chip(label, Tone::Plain).on_press(set(Setting { at, ..setting }))
    };
    part.children([
        heading("Which thermostat"),
        choices(Digit::all().map(digit)),
        choices([("−10°", -10), ("−1°", -1), ("+1°", 1), ("+10°", 10)].map(step)),
        effects(setting, set),
        text(setting_in_words(setting), theme::DETAIL).muted(),
    ])
}

fn help(tool: Brush, keys: &Bindings) -> String {
    let [rotate, remove] = [Shortcut::Rotate, Shortcut::Remove].map(|it| keys.chord(it));
    let (mouse, keyboard) = match tool {
        Brush::Screen => (
            "Click near an edge to stand a screen, and on a screen to take it back.",
            format!("Enter, {rotate} and {remove}"),
        ),
        Brush::Thermostat => ("Click the cell that it is to read.", "and Enter".into()),
        Brush::Door => (
            "Click an edge, or drag along a line, to draw or erase its doors.",
            "and Shift with an arrow for the door on that side".into(),
        ),
        Brush::Heater | Brush::Cooler => (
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

fn help_for_finger(tool: Brush) -> &'static str {
    match tool {
        Brush::Screen => "Tap near an edge to stand a screen, or take it back.",
        Brush::Thermostat => "Tap the cell that it is to read.",
        Brush::Door | Brush::Wall => "Tap an edge, or drag along a line, to draw or erase.",
        Brush::Heater | Brush::Cooler => "Tap to place, and drag to aim.",
        Brush::Solid => "Tap or drag to make cells solid, or floor again.",
        Brush::Erase => "Tap or drag over whatever should go.",
    }
}
