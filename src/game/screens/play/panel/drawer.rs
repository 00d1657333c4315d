//! The drawer of earlier attempts.

use super::frame::Frame;
use crate::game::core::Shortcut;
use crate::game::screens::play::attempts::{Attempt, Attempts};
use crate::game::screens::play::placing::restore;
use crate::game::ui::widgets::{chosen_edge, heading, key_chip};
use crate::game::ui::{Element, column, row, text, theme};
use crate::rules::Outcome;

pub fn drawer(frame: &Frame, attempts: &Attempts) -> Element {
    let (session, now) = (&frame.session, frame.placement.now().sorted());
    let line = |attempt: &Attempt| {
        let (result, ink) = match attempt.ending.map(|ending| (ending.outcome, ending.tick)) {
            Some((Outcome::Won, tick)) => (format!("Won at tick {tick}"), theme::GOOD),
            Some((Outcome::Overheated, tick)) => (format!("Too warm at tick {tick}"), theme::BAD),
            Some((Outcome::TimedOut, _)) => match attempt.miss {
                Some(_) => ("Too cold in the end".into(), theme::COLD),
                None => ("Not held long enough".into(), theme::COLD),
            },
            None => (format!("Left at tick {}", attempt.reached), theme::MUTED),
        };
        let miss = attempt
            .miss
            .map(|by| text(format!("by {by}°"), theme::SMALL).muted().one_line());
        let number = text(attempt.number.to_string(), theme::SMALL).muted();
        (row()
            .height(30.0)
            .pad(8.0, 0.0)
            .gap(8.0)
            .plate(theme::SUNKEN, 10.0))
        .border(1.5, chosen_edge(attempt.placement == now))
        .children([
            number.one_line(),
            text(result, theme::DETAIL).ink(ink).one_line(),
        ])
        .child(miss)
        .on_press(restore(&attempt.placement))
    };
    let best = session.best.map(|best| best.in_words(session.puzzle()));
    let best = best.map_or("Not solved yet".into(), |best| format!("Best: {best}"));
    let title = column().grow().gap(2.0);
    let title = title.children([heading("Attempts"), text(best, theme::SMALL)]);
    let close = key_chip("Close", Shortcut::Attempts, &frame.keys);
    let note = match attempts.list.is_empty() {
        true => "Each placement that you run is kept here.",
        false => "Choose one to put it back.",
    };
    (column()
        .gap(4.0)
        .child(row().gap(6.0).children([title, close])))
    .children(attempts.list.iter().map(line))
    .child(text(note, theme::SMALL).muted())
}
