//! The page of everything that the solver has found.

use bevy::prelude::*;

use super::parts::{Panels, note};
use super::{verdict, wins};
use crate::game::core::Shortcut;
use crate::game::screens::editor::edit::Edit;
use crate::game::shared::analysis::{Findings, Point};
use crate::game::ui::widgets::{Tone, chip, divider, entry, grouped, heading};
use crate::game::ui::{Element, column, row, text, theme};
use crate::rules::{Ending, Outcome};
use crate::solver::{CLEAR_LEAD, Histogram};

pub(super) fn page(panels: &Panels) -> Element {
    let Some(findings) = panels.analysis.findings() else {
        return note("The solver starts once the draft is a level.");
    };
    let open = || match findings.stopped_short {
        true => value("unfinished", theme::MUTED),
        false => value("working…", theme::MUTED),
    };
    let par = findings.best.as_ref().map(|best| best.score.ticks);
    let par_line = match (par, findings.is_proven) {
        (Some(par), true) => value(format!("{par}, proven"), theme::GOOD),
        (Some(par), false) => value(format!("{par} so far"), theme::ACCENT),
        (None, true) => value("nothing wins", theme::BAD),
        (None, false) => open(),
    };
    let line = |Point { name, answer }| {
        let Some(answer) = answer else {
            return entry(name, open());
        };
        let ink = if answer.is_good {
            theme::GOOD
        } else {
            theme::ACCENT
        };
        let reason = (!answer.is_good).then(|| text(&answer.exhibit.words, theme::SMALL).muted());
        let face = column().gap(2.0).round(6.0).justify(JustifyContent::Center);
        (face
            .child(entry(name, value(answer.value, ink)))
            .child(reason))
        .on_press(answer.exhibit)
    };
    let census = findings.census.as_ref();
    let census = census.map_or_else(
        || entry("Placements that win", open()),
        |it| counts(panels, it, par),
    );
    let top = row()
        .gap(10.0)
        .children([entry("Par", par_line).grow(), verdict::tune(panels)]);
    let page = column()
        .gap(6.0)
        .child(top)
        .child(panels.tuner.report(panels.document.draft()).map(note));
    let page = page
        .children([census, divider()])
        .children(findings.points().into_iter().map(line));
    page.children([divider(), decoy(panels, findings)])
}

fn value(words: impl Into<String>, ink: Color) -> Element {
    text(words, theme::DETAIL).bold().ink(ink)
}

fn counts(panels: &Panels, census: &Histogram, par: Option<u32>) -> Element {
    let count = |name, count| entry(name, value(grouped(count), theme::TEXT));
    let all = if census.sampled {
        "Placements, a random sample"
    } else {
        "Placements"
    };
    column()
        .gap(6.0)
        .child(count(all, census.tried))
        .child(count("that win", census.total_wins()))
        .child(par.map(|par| count("that win at par", census.wins_by(par))))
        .child(wins::chart(panels, census, par))
}

fn decoy(panels: &Panels, findings: &Findings) -> Element {
    let part = column().gap(4.0).child(heading("Decoy"));
    if panels.document.draft().decoy.is_none() {
        let key = panels.keys.chord(Shortcut::KeepDecoy);
        return part.child(note(format!(
            "None. In a playtest, place what a newcomer would try first and press {key}."
        )));
    }
    let par = findings.best.as_ref().map(|best| best.score.ticks);
    let (words, ink) = match findings.decoy.clone().map(|it| it.1) {
        None => ("Running it…".into(), theme::MUTED),
        Some(Err(refusal)) => (format!("It is illegal: {refusal}."), theme::BAD),
        Some(Ok(Ending {
            outcome: Outcome::Won,
            tick,
        })) => match par {
            Some(par) if tick >= par + CLEAR_LEAD => {
                (format!("It wins late, at tick {tick}."), theme::GOOD)
            }
            _ => (format!("It wins at tick {tick}, too near par."), theme::BAD),
        },
        Some(Ok(Ending { tick, .. })) => (format!("It loses at tick {tick}."), theme::GOOD),
    };
    part.child(row().gap(6.0).children([
        text(words, theme::DETAIL).ink(ink).grow(),
        chip("Remove", Tone::Plain).on_press(Edit::Decoy(None)),
    ]))
}
