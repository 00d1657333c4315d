//! The panels while a run is on show.

use bevy::prelude::*;

use super::frame::{Frame, Parts};
use super::layout::{Layout, tray_below, trays_in_corners};
use super::verdict::Verdict;
use crate::game::core::Shortcut;
use crate::game::screens::play::coach::Situation;
use crate::game::shared::playback::{Playback, play_button, steps, timeline};
use crate::game::ui::widgets::{key_icon, main_button};
use crate::game::ui::{Element, Icon, row};
use crate::rules::Outcome;

pub(super) fn view(
    mut frame: Frame,
    playback: Res<Playback>,
    verdict: Verdict,
    mut has_ended: Local<bool>,
) -> Element {
    let ending = playback.ending();
    // The house stays aside once the card has been seen, or it would swing as the timeline is dragged.
    *has_ended = ending.is_some() || *has_ended && !playback.is_added();
    let parts = Parts {
        situation: ending.map_or(Situation::Running, |it| Situation::Ended(it.outcome)),
        tray: tray(&frame, &playback),
        cards: Vec::from_iter(ending.map(|ending| verdict.card(&frame, ending))),
        make_way: *has_ended,
        subjects: verdict.result.failed().collect(),
        note: None,
    };
    frame.screen(parts)
}

/// What is most likely wanted next, where Run was.
fn main(frame: &Frame, playback: &Playback) -> Element {
    let (picture, label, shortcut) = match playback.ending().map(|ending| ending.outcome) {
        None => return play_button(playback, &frame.keys),
        Some(Outcome::Won) if frame.session.origin.has_next() => {
            (Icon::Right, "Next", Shortcut::Next)
        }
        Some(Outcome::Won) if frame.session.origin.day().is_some() => {
            (Icon::Calendar, "Result", Shortcut::Next)
        }
        Some(_) => (Icon::Edit, "Retry", Shortcut::Edit),
    };
    let face = main_button(picture, label).pad(0.0, 0.0).width(128.0);
    face.named(label).on_shortcut(shortcut, &frame.keys)
}

fn tray(frame: &Frame, playback: &Playback) -> Vec<Element> {
    let edit = key_icon(Icon::Edit, "Edit", Shortcut::Edit, &frame.keys);
    let buttons = [edit].into_iter().chain(steps(playback, &frame.keys));
    let spread = |button: Element| button.style(|node| node.flex_grow = 1.0);
    let buttons = row().gap(6.0).children(buttons.map(spread));
    let timeline = timeline(playback, frame.session.level.par().map(|par| par.ticks));
    let main = main(frame, playback);
    let whole = |main: Element| row().child(main.grow());
    match frame.layout() {
        Layout::Below => vec![tray_below([buttons, timeline.pad(22.0, 0.0).grow(), main])],
        Layout::Corners => vec![trays_in_corners(vec![buttons], vec![timeline, whole(main)])],
        Layout::Portrait => vec![
            row().height(48.0).child(buttons.grow()),
            row()
                .gap(6.0)
                .children([timeline.grow(), main.width(112.0)]),
        ],
        Layout::Landscape => vec![timeline, buttons.gap(4.0), whole(main.height(48.0))],
    }
}
