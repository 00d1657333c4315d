//! The page of everything that the solver has found.

use bevy::prelude::*;

use super::parts::{Panels, note};
use crate::game::core::Shortcut;
use crate::game::screens::editor::edit::Edit;
use crate::game::shared::WinBars;
use crate::game::shared::analysis::Findings;
use crate::game::ui::widgets::{Tone, chip, divider, entry, grouped, heading, spacer};
use crate::game::ui::{Element, column, row, text, theme};
use crate::rules::{Ending, Outcome, Piece};
use crate::solver::Histogram;

const BARS: u32 = 30;
const BAR_HEIGHT: f32 = 56.0;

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
    let yes_or_no = |answer: bool, wanted: bool| {
        let is_good = answer == wanted;
        let ink = if is_good { theme::GOOD } else { theme::ACCENT };
        value(if answer { "yes" } else { "no" }, ink)
    };
    let key_move = findings.key_move.map(|piece| match piece {
        Some(Piece::Screen(edge)) => value(edge.to_string(), theme::GOOD),
        Some(Piece::Heater(fan) | Piece::Cooler(fan)) => value(fan.pos.to_string(), theme::GOOD),
        None => value("none", theme::ACCENT),
    });
    let stable = findings.stable.map(|it| yes_or_no(it, true));
    let obvious = findings.obvious.map(|it| yes_or_no(it, false));
    let tests = [
        ("Stable if numbers move by 2°", stable),
        ("Key move", key_move),
        ("Par by facing the goals", obvious),
    ];
    let tests = (tests.into_iter().filter(|_| par.is_some()))
        .map(|(name, answer)| entry(name, answer.unwrap_or_else(open)));
    let census = findings.census.as_ref();
    let census = census.map_or_else(|| entry("Placements that win", open()), |it| wins(it, par));
    let page = column().gap(6.0).child(entry("Par", par_line));
    (page.children(tests)).children([divider(), census, divider(), decoy(panels, findings)])
}

fn value(words: impl Into<String>, ink: Color) -> Element {
    text(words, theme::DETAIL).bold().ink(ink)
}

fn wins(census: &Histogram, par: Option<u32>) -> Element {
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
        .child(chart(census, par))
}

/// The wins by tick. Heights are square roots, so that the few at par can be seen.
fn chart(census: &Histogram, par: Option<u32>) -> Option<Element> {
    let &earliest = census.wins.keys().next()?;
    let wins = WinBars::new(census, par.unwrap_or(earliest).min(earliest), BARS);
    let bars = wins.view(|bar, share, is_first| {
        let least = if share > 0.0 { 2.0 } else { 0.0 };
        let slower = theme::COLD.with_alpha(0.6);
        let bar = bar.height((share.sqrt() * BAR_HEIGHT).max(least));
        bar.fill(if is_first { theme::GOOD } else { slower })
    });
    let tick = |tick| text(format!("tick {tick}"), 11.0).muted();
    let ends = row().children([tick(wins.first), spacer(), tick(wins.last)]);
    Some(column().gap(2.0).children([bars.height(BAR_HEIGHT), ends]))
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
    let (words, ink) = match findings.decoy.clone() {
        None => ("Running it…".into(), theme::MUTED),
        Some(Err(refusal)) => (format!("It is illegal: {refusal}."), theme::BAD),
        Some(Ok(Ending {
            outcome: Outcome::Won,
            tick,
        })) => match par {
            Some(par) if tick >= par + 2 => (format!("It wins late, at tick {tick}."), theme::GOOD),
            _ => (format!("It wins at tick {tick}, too near par."), theme::BAD),
        },
        Some(Ok(Ending { tick, .. })) => (format!("It loses at tick {tick}."), theme::GOOD),
    };
    part.child(row().gap(6.0).children([
        text(words, theme::DETAIL).ink(ink).grow(),
        chip("Remove", Tone::Plain).on_press(Edit::Decoy(None)),
    ]))
}
