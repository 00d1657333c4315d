//! The solver's findings in words.

use bevy::prelude::*;

use super::case::{Analysis, search_on};
use super::exhibit::Exhibit;
use super::findings::Findings;
use super::showing::{put_away, step};
use crate::game::core::{Viewport, call, run};
use crate::game::ui::widgets::{Tone, chip, grouped, icon_button, shortened};
use crate::game::ui::{Element, Icon, column, row, text, theme};
use crate::solver::Histogram;

/// A window this wide has room in the verdict for its reason, and for more buttons.
const ROOMY: f32 = 1180.0;
/// The characters of a reason that fit two lines there, and of any words on an exhibit.
const REASON_CHARS: usize = 185;
const EXHIBIT_CHARS: usize = 260;

pub fn is_roomy(viewport: &Viewport) -> bool {
    viewport.size.x >= ROOMY && !viewport.is_phone()
}

/// The bar under the board that holds a verdict, for the caller to add its buttons to.
pub fn strip(headline: String, detail: String, ink: Color) -> Element {
    bar(ink, lines(title(headline, ink), detail))
}

fn title(words: String, ink: Color) -> Element {
    text(words, theme::BODY).bold().ink(ink)
}

fn lines(headline: Element, detail: String) -> Element {
    let detail = text(detail, theme::SMALL).muted();
    column().grow().gap(1.0).children([headline, detail])
}

fn bar(ink: Color, lines: Element) -> Element {
    let light = row().size(10.0, 10.0).plate(ink, 5.0);
    let bar = row().pad(14.0, 4.0).gap(6.0).round(12.0);
    // It is as high with a reason as without, or the board would move as the solver works.
    let bar = bar.adapt(|bar, viewport| {
        bar.style(|node| node.min_height = px(if is_roomy(viewport) { 64 } else { 52 }))
    });
    bar.fill(theme::PANEL)
        .child(light.style(|node| node.margin.right = px(6)))
        .child(lines)
}

/// The [`strip`] that sums up what the solver has found.
pub fn verdict(findings: &Findings) -> Element {
    let (headline, ink) = match (&findings.best, findings.is_proven) {
        (Some(best), true) => (format!("Proven best: {}", best.words), theme::GOOD),
        (Some(best), false) => (format!("Best so far: {}", best.words), theme::ACCENT),
        (None, true) => ("Unsolvable".into(), theme::BAD),
        (None, false) => ("No win found so far".into(), theme::ACCENT),
    };
    let trouble = findings.trouble().filter(|_| findings.is_proven);
    let state = trouble
        .as_ref()
        .map_or_else(|| state(findings), |it| it.title.clone());
    let rarity = rarity(findings);
    let why = (trouble.clone()).map(|it| chip("Why", Tone::Plain).on_press(it).shown_if(is_roomy));
    let lines = column().adapt(move |_, viewport| match (trouble, is_roomy(viewport)) {
        (trouble, true) => {
            let rarity = rarity.map(|it| text(it, theme::SMALL).muted().one_line());
            let top = row().wrapping().style(|node| node.column_gap = px(12));
            let reason = trouble.map(|it| format!("{state}. {}", it.words));
            let detail = shortened(&reason.unwrap_or(state), REASON_CHARS);
            lines(top.child(title(headline, ink)).child(rarity), detail)
        }
        (Some(trouble), false) => {
            let face = lines(title(headline, ink), format!("{state} · see why"));
            face.round(8.0).on_press(trouble)
        }
        (None, false) => {
            let parts = Vec::from_iter([state].into_iter().chain(rarity));
            lines(title(headline, ink), parts.join(" · "))
        }
    });
    let go_on = || chip("Search on", Tone::Plain).on_press(run(search_on));
    let bar = bar(ink, lines).child(findings.stopped_short.then(go_on));
    bar.child(why)
}

/// How the level stands, when nothing is known to be wrong with it.
fn state(findings: &Findings) -> String {
    let is_open = findings.points().iter().any(|it| it.answer.is_none());
    let work = match findings.stopped_short {
        true => "stopped",
        false => "searching…",
    };
    let at_least = findings.no_win_by + 1;
    match (&findings.best, findings.is_proven) {
        (None, true) => "It is proven that no placement wins by the deadline.".into(),
        (Some(_), true) if is_open => format!("Its tests are unfinished: {work}"),
        (Some(_), true) => "Stable and fair".into(),
        (_, false) if at_least == 1 => format!("Unproven, {work}"),
        (None, false) => format!("Unproven, {work} · nothing wins before {at_least}"),
        (Some(best), false) => {
            let best = best.score.ticks;
            format!("Unproven, {work} · best is {best}; nothing wins before {at_least}")
        }
    }
}

fn rarity(findings: &Findings) -> Option<String> {
    let best = findings.best.as_ref().filter(|_| findings.is_proven)?;
    Some(findings.census.as_ref().map_or("counting…".into(), |all| {
        let at_par = share(all, all.wins_by(best.score.ticks));
        format!("wins: {} · at par: {at_par}", share(all, all.total_wins()))
    }))
}

/// The strip that stands in for the verdict while a placement is on show, with the caller's
/// `answers` to it.
pub fn exhibit(
    analysis: &Analysis,
    answers: impl FnOnce(&Exhibit) -> Vec<Element>,
) -> Option<Element> {
    let exhibit = analysis.on_show()?;
    let steps = [(Icon::Left, "Win before", -1), (Icon::Right, "Next win", 1)];
    let steps = (steps
        .into_iter()
        .filter(|_| analysis.bar_on_show().is_some()))
    .map(|(icon, name, by)| icon_button(icon, name, Tone::Plain).on_press(call(step, by)));
    let close = icon_button(Icon::Close, "Back to the verdict", Tone::Plain);
    let buttons = row().gap(6.0).children(answers(&exhibit)).children(steps);
    let words = shortened(&exhibit.words, EXHIBIT_CHARS);
    let lines = lines(title(exhibit.title, theme::ACCENT), words);
    let bar = bar(theme::ACCENT, lines.style(|node| node.min_width = px(180)));
    let bar = bar.wrapping().justify(JustifyContent::End);
    Some(bar.child(buttons.child(close.on_press(run(put_away)))))
}

/// How rare `count` placements are among those that `census` ran.
fn share(census: &Histogram, count: u64) -> String {
    let about = if census.sampled { "about " } else { "" };
    match count {
        0 => format!("under 1 in {}", grouped(census.tried)),
        _ if count * 10 > census.tried => format!("{about}{}%", 100 * count / census.tried),
        _ => format!(
            "{about}1 in {}",
            grouped((census.tried + count / 2) / count)
        ),
    }
}
