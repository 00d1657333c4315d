//! A file's errors on screen.

use std::path::Path;

use bevy::prelude::*;

use crate::game::platform::files;
use crate::game::ui::widgets::{plainly, shortened};
use crate::game::ui::{Element, column, row, text, theme};
use crate::level::{Diagnostic, Excerpt, Report};

/// The characters of an excerpt that fit the smallest window: before the cause, and in all.
const BEFORE_CAUSE: usize = 28;
const EXCERPT_CHARS: usize = 58;
/// The typeface is proportional, so each character gets a box this wide and a map stays in line.
const ADVANCE: f32 = 8.5;

/// The first error of `report`, on one line.
pub fn gist(report: &Report) -> String {
    let first = report.diagnostics().first();
    first.map(placed).unwrap_or_default()
}

pub fn placed(diagnostic: &Diagnostic) -> String {
    match diagnostic.place {
        Some(place) => format!("line {}: {}", place.line, plainly(&diagnostic.message)),
        None => plainly(&diagnostic.message),
    }
}

/// A card of the errors in `report`, to lie over the top of the board.
pub fn diagnostics(report: &Report) -> Element {
    let name = shortened(&files::name(Path::new(report.origin())), 40);
    let more = (report.left_out() > 0).then(|| format!("… and {} more", report.left_out()));
    let list = column()
        .gap(12.0)
        .scrolling()
        .style(|node| node.max_height = px(230));
    let list = (list.children(report.diagnostics().iter().map(|it| entry(&name, it))))
        .child(more.map(|more| text(more, theme::DETAIL).muted()));
    let card = column().pad(16.0, 12.0).round(12.0).border(1.5, theme::BAD);
    (card.fill(theme::PANEL).child(list))
        .at(px(theme::MARGIN), px(84))
        .adapt(|card, viewport| {
            let beside = viewport.pick(theme::PANEL_WIDTH + 2.0 * theme::MARGIN, 0.0, 0.0);
            card.width(viewport.size.x - beside - 2.0 * theme::MARGIN)
        })
}

fn entry(file: &str, diagnostic: &Diagnostic) -> Element {
    let place = diagnostic.place.map_or(file.into(), |place| {
        format!("{file} · line {}, column {}", place.line, place.column)
    });
    let mend =
        |help: &String| text(format!("Mend: {}", plainly(help)), theme::DETAIL).ink(theme::GOOD);
    column()
        .gap(4.0)
        .child(text(place, theme::SMALL).bold().ink(theme::BAD))
        .child(text(shortened(&plainly(&diagnostic.message), 400), theme::BODY).bold())
        .child(diagnostic.excerpt.as_ref().map(excerpt))
        .child(diagnostic.help.as_ref().map(mend))
}

fn excerpt(Excerpt { text: line, cause }: &Excerpt) -> Element {
    let before: Vec<char> = line[..cause.start].trim_start().chars().collect();
    let cut = before.len().saturating_sub(BEFORE_CAUSE);
    let mut before = ((cut > 0).then_some('…').into_iter()).chain(before[cut..].iter().copied());
    // Where something is missing, a gap is marked.
    let fault = if cause.is_empty() {
        " "
    } else {
        &line[cause.clone()]
    };
    let mut room = EXCERPT_CHARS;
    let mut run = |chars: &mut dyn Iterator<Item = char>, ink| {
        let cells: Vec<_> = chars.take(room).map(|c| cell(c, ink)).collect();
        room -= cells.len();
        row().shrink().wrapping().children(cells)
    };
    let strip = row().pad(10.0, 4.0).plate(theme::SUNKEN, 6.0).clipped();
    strip.wrapping().children([
        run(&mut before, theme::TEXT),
        run(&mut fault.chars(), theme::SUNKEN).plate(theme::BAD, 3.0),
        run(&mut line[cause.end..].chars(), theme::TEXT),
    ])
}

fn cell(c: char, ink: Color) -> Element {
    let width = ADVANCE * unicode_width::UnicodeWidthChar::width(c).unwrap_or(1) as f32;
    row()
        .centred()
        .size(width, 20.0)
        .child(text(c, 13.0).one_line().ink(ink))
}
