//! The page of everything that the solver has found.

use bevy::prelude::*;

use super::{Desk, note};
use crate::game::editor::appraisal::Findings;
use crate::game::editor::edit::Edit;
use crate::game::input::Shortcut;
use crate::game::ui::widgets::{Tone, chip, divider, entry, grouped, heading, spacer};
use crate::game::ui::{Element, column, row, text, theme};
use crate::rules::{Ending, Outcome};
use crate::solver::Histogram;

const BARS: u32 = 30;
const BAR_HEIGHT: f32 = 56.0;

pub(super) fn page(desk: &Desk) -> Element {
    let Some(findings) = desk.appraisal.findings() else {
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
        let ink = if answer == wanted {
            theme::GOOD
        } else {
            theme::ACCENT
        };
        value(if answer { "yes" } else { "no" }, ink)
    };
    let key_move = findings.key_move.map(|heater| match heater {
        Some(heater) => value(heater.pos.to_string(), theme::GOOD),
        None => value("none", theme::ACCENT),
    });
    let tests = [
        (
            "Stable if goals move by 2°",
            findings.stable.map(|it| yes_or_no(it, true)),
        ),
        ("Key move", key_move),
        (
            "Par by facing the goals",
            findings.obvious.map(|it| yes_or_no(it, false)),
        ),
    ];
    let tests = (tests.into_iter().filter(|_| par.is_some()))
        .map(|(name, answer)| entry(name, answer.unwrap_or_else(open)));
    let census = findings.census.as_ref();
    (column()
        .gap(6.0)
        .child(entry("Par", par_line))
        .children(tests))
    .child(divider())
    .child(census.map_or_else(|| entry("Placements that win", open()), |it| wins(it, par)))
    .child(divider())
    .child(decoy(desk, findings))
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
    let (&earliest, &last) = census
        .wins
        .keys()
        .next()
        .zip(census.wins.keys().next_back())?;
    let first = par.map_or(earliest, |par| par.min(earliest));
    let width = (last - first + 1).div_ceil(BARS);
    let total = |from: u32| {
        census
            .wins
            .range(from..from + width)
            .map(|(_, wins)| wins)
            .sum()
    };
    let counts: Vec<u64> = (first..=last).step_by(width as usize).map(total).collect();
    let most = *counts.iter().max()? as f32;
    let bar = |(index, &count): (usize, &u64)| {
        let height = (count as f32 / most).sqrt() * BAR_HEIGHT;
        let fill = if index == 0 {
            theme::GOOD
        } else {
            theme::COLD.with_alpha(0.6)
        };
        row()
            .grow()
            .height(if count > 0 { height.max(2.0) } else { 0.0 })
            .round(2.0)
            .fill(fill)
    };
    let bars = row()
        .height(BAR_HEIGHT)
        .gap(2.0)
        .style(|node| node.align_items = AlignItems::End);
    let tick = |tick| text(format!("tick {tick}"), 11.0).muted();
    Some(column().gap(2.0).children([
        bars.children(counts.iter().enumerate().map(bar)),
        row().children([tick(first), spacer(), tick(last)]),
    ]))
}

fn decoy(desk: &Desk, findings: &Findings) -> Element {
    let part = column().gap(4.0).child(heading("Decoy"));
    if desk.bench.draft().decoy.is_none() {
        let key = desk.keys.chord(Shortcut::KeepDecoy);
        return part.child(note(format!(
            "None. In a playtest, place what a newcomer would try first and press {key}."
        )));
    }
    let par = findings.best.as_ref().map(|best| best.score.ticks);
    let (words, ink) = match findings.decoy {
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
