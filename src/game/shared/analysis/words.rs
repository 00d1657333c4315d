//! The solver's findings in words.

use bevy::prelude::*;

use super::case::search_on;
use super::inquiry::Findings;
use crate::game::core::run;
use crate::game::ui::widgets::{Tone, chip, grouped};
use crate::game::ui::{Element, column, row, text, theme};
use crate::solver::Histogram;

/// The bar under the board that holds a verdict, for the caller to add its buttons to.
pub fn strip(headline: String, detail: String, ink: Color) -> Element {
    let lines = column().grow().gap(1.0).children([
        text(headline, theme::BODY).bold().ink(ink),
        text(detail, theme::SMALL).muted(),
    ]);
    let light = row().size(10.0, 10.0).plate(ink, 5.0);
    let bar = row()
        .style(|node| node.min_height = px(52))
        .pad(14.0, 4.0)
        .gap(6.0)
        .round(12.0);
    bar.fill(theme::PANEL)
        .child(light.style(|node| node.margin.right = px(6)))
        .child(lines)
}

/// The [`strip`] that sums up `findings`.
pub fn verdict(findings: &Findings) -> Element {
    let (headline, ink) = match (&findings.best, findings.is_proven) {
        (Some(best), true) => (format!("Proven best: {}", best.words), theme::GOOD),
        (Some(best), false) => (format!("Best so far: {}", best.words), theme::ACCENT),
        (None, true) => ("Unsolvable".into(), theme::BAD),
        (None, false) => ("No win found so far".into(), theme::ACCENT),
    };
    let state = match findings.stopped_short {
        true => "Unproven, stopped",
        false => "Unproven, searching…",
    };
    let detail = match (&findings.best, findings.is_proven, findings.no_win_by) {
        (None, true, _) => "It is proven that no placement wins by the deadline.".into(),
        (_, false, 0) => state.into(),
        (_, false, tick) => format!("{state} · nothing wins by tick {tick}"),
        (Some(best), true, _) if best.pieces.is_empty() => "The player need place nothing.".into(),
        (Some(best), true, _) => {
            let stability = match findings.stable {
                Some(true) => "Stable",
                Some(false) => "Unstable",
                None => "Stability open",
            };
            let rarity = findings.census.as_ref().map_or("counting…".into(), |all| {
                let at_par = share(all, all.wins_by(best.score.ticks));
                format!("wins: {} · at par: {at_par}", share(all, all.total_wins()))
            });
            format!("{stability} · {rarity}")
        }
    };
    let go_on = || chip("Search on", Tone::Plain).on_press(run(search_on));
    strip(headline, detail, ink).child(findings.stopped_short.then(go_on))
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
