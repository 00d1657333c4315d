//! The panels while pieces are being placed.

use bevy::prelude::*;

use super::drawer::drawer;
use super::frame::{Frame, Parts};
use super::layout::{Layout, tray_below, trays_in_corners};
use super::slots::slots;
use super::top_line::terms;
use crate::game::core::Shortcut;
use crate::game::screens::play::attempts::Attempts;
use crate::game::screens::play::coach::Situation;
use crate::game::screens::play::hints::{Advice, hint_card};
use crate::game::screens::play::placing::{Hand, Readout};
use crate::game::ui::widgets::{key_icon, main_button, spacer};
use crate::game::ui::{Element, Icon, column, row, text, theme};

/// The height of what the tray says.
const SAID: f32 = 52.0;

pub(super) fn view(
    mut frame: Frame,
    hand: Res<Hand>,
    readout: Res<Readout>,
    attempts: Res<Attempts>,
    advice: Res<Advice>,
) -> Element {
    let placed = frame.placement.now();
    let hint = hint_card(&advice, &frame.session, placed, &frame.view, &frame.keys);
    let drawer = attempts.drawer_is_open.then(|| drawer(&frame, &attempts));
    let parts = Parts {
        situation: if placed.is_empty() {
            Situation::Empty
        } else {
            Situation::Placed
        },
        tray: tray(&frame, &hand, &readout),
        make_way: hint.is_some() || drawer.is_some(),
        cards: hint.into_iter().chain(drawer).collect(),
        subjects: advice.subjects(),
        note: said_of_piece(&readout),
    };
    frame.screen(parts)
}

fn said_of_piece(readout: &Readout) -> Option<Element> {
    let total = text(readout.total.clone()?, theme::DETAIL);
    let warning = readout
        .warning
        .clone()
        .map(|it| text(it, theme::DETAIL).bold().ink(theme::BAD));
    Some(column().child(total).child(warning))
}

/// How pieces are handled, for as long as there is nothing to say of one.
fn help(frame: &Frame) -> Element {
    let words = frame.viewport.words(
        "Press and drag to place and aim. Click to turn, drag to move.",
        "Touch and drag to place and aim. Tap to turn, drag to move.",
    );
    let words = match frame.session.puzzle().piece_name() {
        "screen" => "Put a screen between two cells. Drag it to move it.",
        _ => words,
    };
    text(words, theme::SMALL).muted()
}

fn tray(frame: &Frame, hand: &Hand, readout: &Readout) -> Vec<Element> {
    let (puzzle, placed, keys) = (frame.session.puzzle(), &frame.placement, &frame.keys);
    let (offers_any, any) = (puzzle.offered().next().is_some(), !placed.now().is_empty());
    let [turn, take_back, undo, redo, clear, hint] = [
        (
            Icon::Rotate,
            "Rotate",
            Shortcut::Rotate,
            puzzle.offered().any(|it| it.power().is_some()),
        ),
        (Icon::TakeBack, "Take back", Shortcut::Remove, any),
        (Icon::Undo, "Undo", Shortcut::Undo, placed.can_undo()),
        (Icon::Redo, "Redo", Shortcut::Redo, placed.can_redo()),
        (Icon::Close, "Clear", Shortcut::Clear, any),
        (Icon::Hint, "Hint", Shortcut::Hint, offers_any),
    ]
    .map(|(picture, name, shortcut, can)| key_icon(picture, name, shortcut, keys).enabled(can));
    let slots = |side| {
        let slots = slots(puzzle, placed.now(), hand, side);
        row().wrapping().shrink().gap(8.0).children(slots)
    };
    let run = main_button(Icon::Play, "Run").pad(0.0, 0.0).width(128.0);
    let (run, terms) = (
        run.named("Run").on_shortcut(Shortcut::Run, keys),
        terms(&frame.session),
    );
    let said = said_of_piece(readout)
        .or(offers_any.then(|| help(frame)))
        .map(kept_low);
    let line = || row().gap(6.0);
    match frame.layout() {
        Layout::Below => {
            let said =
                (column().grow().pad(8.0, 0.0).child(said)).style(|node| node.min_width = px(150));
            let tools = line()
                .pad(6.0, 0.0)
                .children([turn, take_back, undo, redo, clear]);
            vec![tray_below([
                slots(50.0),
                tools,
                said,
                hint,
                terms.pad(8.0, 0.0),
                run,
            ])]
        }
        Layout::Corners => {
            let tools = line().justify(JustifyContent::SpaceBetween);
            let left = match puzzle.offered().count() {
                0 | 1 => vec![tools.children([slots(52.0), turn, take_back, undo, redo])],
                _ => vec![
                    slots(58.0),
                    tools.children([turn, take_back, undo, redo, clear]),
                ],
            };
            let said = said
                .filter(|_| readout.total.is_some() || !any)
                .map(over_tray);
            let go = line().gap(10.0).children([hint, terms.grow(), run]);
            vec![trays_in_corners(left, vec![go.child(said)])]
        }
        Layout::Portrait => {
            let tools = line().children([turn, take_back, undo, hint]);
            let go = line().children([terms.width(84.0), redo, clear, run.grow()]);
            vec![line().children([slots(48.0), spacer(), tools]), go]
        }
        Layout::Landscape => {
            let tools = line().justify(JustifyContent::SpaceBetween);
            vec![
                line().children([slots(46.0), spacer(), terms]),
                tools.children([turn, take_back, undo, redo, clear]),
                line().children([hint, run.height(48.0).grow()]),
            ]
        }
    }
}

/// Keeps `words` from making the tray taller, which would move the house under the pointer.
fn kept_low(words: Element) -> Element {
    let lines = column().scrolling().child(words);
    lines.style(|node| node.max_height = px(SAID))
}

/// Floats `words` over a tray in a corner.
fn over_tray(words: Element) -> Element {
    let plate = column()
        .plate(theme::PANEL, 14.0)
        .pad(14.0, 8.0)
        .child(words);
    plate.at(px(-12), Val::Auto).style(|node| {
        (node.right, node.bottom, node.margin.bottom) = (px(-12), percent(100), px(26))
    })
}
