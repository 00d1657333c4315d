//! The panels while heaters are being placed.

use bevy::prelude::*;

use super::frame::Common;
use super::gauges;
use crate::game::core::{Intent, Shortcut};
use crate::game::screens::play::attempts::{Attempt, Attempts, sorted};
use crate::game::screens::play::coach::Situation;
use crate::game::screens::play::hints::Advice;
use crate::game::screens::play::placing::{Hand, Previewed, restore};
use crate::game::shared::playback::ledger::signed;
use crate::game::ui::widgets::{Tone, chosen_edge, divider, heading, key_button, panel, spacer};
use crate::game::ui::{Element, art, column, row, text, theme};
use crate::picture::{Sprite, colour, geometry};
use crate::rules::{Heater, Outcome, Power};

pub(super) fn view(
    mut common: Common,
    hand: Res<Hand>,
    previewed: Previewed,
    attempts: Res<Attempts>,
    advice: Res<Advice>,
) -> Element {
    let keys = &common.keys;
    let help = format!(
        "Click places, drag aims, right-click takes back.\nOr use the arrows, Enter, {} and {}.",
        keys.chord(Shortcut::Rotate),
        keys.chord(Shortcut::Remove)
    );
    let parts = [
        gauges::gauges(&common.room, &common.heat),
        divider(),
        wind(&common, previewed.heater()),
    ];
    let (hint, attempts) = (
        advice.view(&common.session, &common.placement, keys),
        attempt_list(&common, &attempts),
    );
    let page = column().grow().scrolling().gap(10.0);
    let parts = page.child(hint).children(parts).child(attempts);
    let side = panel().child(parts).child(text(help, 13.0).muted());
    let situation = if common.placement.heaters().is_empty() {
        Situation::Empty
    } else {
        Situation::Placed
    };
    let bar = bar(&common, &hand);
    common.screen(situation, side, bar)
}

/// The wind on each goal: from the previewed heater, or else from all that are standing.
fn wind(common: &Common, previewed: Option<Heater>) -> Element {
    let room = &common.room;
    let cone = previewed.map(|heater| heater.cone(room.puzzle.openings()));
    let rows = gauges::listed(room, &common.heat).into_iter().map(|goal| {
        let gain = match &cone {
            Some(cone) => cone
                .iter()
                .find(|gust| gust.pos == goal.pos)
                .map(|gust| gust.gain),
            None => common
                .heat
                .wind(room.size().index(goal.pos))
                .filter(|&gain| gain > 0),
        };
        let gain = gain.map_or(text("no wind", theme::DETAIL).muted(), |gain| {
            text(signed(gain), theme::BODY).bold().ink(theme::ACCENT)
        });
        gauges::goal_row(room, &common.heat, goal)
            .child(text(goal.pos.to_string(), theme::DETAIL).muted().grow())
            .child(gain)
    });
    let title = if cone.is_some() {
        "This heater, each tick"
    } else {
        "All heaters, each tick"
    };
    column().child(heading(title).height(18.0)).children(rows)
}

fn attempt_list(common: &Common, attempts: &Attempts) -> Option<Element> {
    let now = sorted(&common.placement.heaters());
    let line = |attempt: &Attempt| {
        let (result, ink) = match attempt.ending.map(|ending| (ending.outcome, ending.tick)) {
            Some((Outcome::Won, tick)) => (format!("Won at tick {tick}"), theme::GOOD),
            Some((Outcome::Overheated, tick)) => (format!("Too warm at tick {tick}"), theme::BAD),
            Some((_, tick)) => (format!("Too cold at tick {tick}"), theme::COLD),
            None => (format!("Left at tick {}", attempt.reached), theme::MUTED),
        };
        let is_now = attempt.placement == now;
        let action = if is_now { "on the board" } else { "restore" };
        let parts = [
            text(attempt.number.to_string(), theme::SMALL)
                .muted()
                .width(18.0),
            text(result, theme::DETAIL).ink(ink).grow(),
            text(action, theme::SMALL).muted(),
        ];
        let face = row().height(26.0).pad(10.0, 0.0).round(8.0).children(parts);
        (face.fill(theme::SUNKEN)).on_press(restore(attempt.placement.clone()))
    };
    let list = column()
        .gap(4.0)
        .pad(3.0, 3.0)
        .children(attempts.list.iter().map(line));
    let title = heading("Earlier attempts").style(|node| node.margin.top = px(7));
    (!attempts.list.is_empty()).then(|| column().gap(3.0).children([divider(), title, list]))
}

fn bar(common: &Common, hand: &Hand) -> Element {
    let (puzzle, placement, keys) = (common.session.puzzle(), &common.placement, &common.keys);
    let powers: Vec<Power> = Power::all()
        .rev()
        .filter(|power| puzzle.stock().contains(power))
        .collect();
    let side = if powers.len() > 5 { 34.0 } else { 56.0 };
    let chosen = hand.kind(puzzle, placement.now()).and_then(|it| it.power());
    let left = |power| puzzle.left(&placement.heaters(), power);
    let tray = (powers.into_iter()).map(|it| heater_button(it, left(it), chosen == Some(it), side));
    let any = !placement.heaters().is_empty();
    let tools = [
        ("Rotate", Shortcut::Rotate, !puzzle.stock().is_empty()),
        ("Undo", Shortcut::Undo, placement.can_undo()),
        ("Redo", Shortcut::Redo, placement.can_redo()),
        ("Clear", Shortcut::Clear, any),
        ("Hint", Shortcut::Hint, !puzzle.stock().is_empty()),
    ];
    let tools = tools.map(|(label, shortcut, enabled)| {
        key_button(label, shortcut, Tone::Plain, keys)
            .width(66.0)
            .shrink()
            .enabled(enabled)
    });
    let width = if side < 56.0 { 96.0 } else { 130.0 };
    let run = key_button("Run", Shortcut::Run, Tone::Primary, keys)
        .width(width)
        .shrink();
    row().gap(14.0).children([
        row().gap(6.0).children(tray),
        row().gap(6.0).shrink().children(tools),
        spacer(),
        run,
    ])
}

fn heater_button(power: Power, left: usize, chosen: bool, side: f32) -> Element {
    let digit = text(power.to_string(), (side * 0.26).max(11.0))
        .bold()
        .ink(theme::paint(colour::ON_HEATER));
    let shifted = |by: f32| row().cover().centred().style(|node| node.left = px(by));
    let offset = |by: f32| shifted(by * side / geometry::HEATER);
    let fan = art(Sprite::Fan, side * geometry::FAN / geometry::HEATER);
    let heater = shifted(-side * 0.05).children([
        art(Sprite::Heater, side),
        offset(geometry::FAN_OFFSET).child(fan),
        offset(-geometry::POWER_OFFSET).child(digit),
    ]);
    let count = text(format!("×{left}"), 11.0).bold().style(|node| {
        (node.position_type, node.right, node.bottom) = (PositionType::Absolute, px(3), px(0))
    });
    let edge = chosen_edge(chosen);
    let face = row()
        .size(side, 56.0)
        .plate(theme::RAISED, 12.0)
        .border(2.0, edge);
    face.child(heater)
        .child(count)
        .on_press(Intent::Digit(power.get()))
        .enabled(left > 0)
}
