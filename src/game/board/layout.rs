//! The panels' arrangement round the board, and the board's legend.

use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::heat::Heat;
use super::room::Room;
use super::view::View;
use crate::game::core::Shortcut;
use crate::game::input::{Bindings, Stage};
use crate::game::ui::widgets::{key_chip, shortened};
use crate::game::ui::{Element, art, column, row, text, theme};
use crate::picture::{Palette, Sprite};

/// The zoom buttons' labels, with what each does.
pub const ZOOMS: [(&str, Shortcut); 3] = [
    ("+", Shortcut::ZoomIn),
    ("−", Shortcut::ZoomOut),
    ("Fit", Shortcut::ZoomToFit),
];

/// The gap in which the board is drawn.
pub fn stage() -> Element {
    column().grow().with(Stage)
}

/// A whole screen: `header` on top, `bar` at the bottom, and between them the board with `caption`
/// under it and `side` beside it. All but the stage is painted, which trims a zoomed board.
pub fn frame(header: Element, caption: Element, side: Element, bar: Element) -> Element {
    let margin = |sides, ends| column().fill(theme::BACKDROP).pad(sides, ends);
    let caption = margin(theme::MARGIN, 0.0).child(caption);
    let board = column().grow().children([stage(), caption]);
    let side = margin(theme::MARGIN, 0.0).child(side.width(theme::PANEL_WIDTH).grow());
    let middle = row().grow().align(AlignItems::Stretch);
    let bar = bar.height(76.0).pad(14.0, 0.0).plate(theme::PANEL, 16.0);
    column().cover().children([
        margin(2.0 * theme::MARGIN, 12.0).child(header),
        middle.children([board, side]),
        margin(theme::MARGIN, 12.0).child(bar),
    ])
}

/// A name with a line under it, for the header.
pub fn title(name: &str, line: &str) -> Element {
    // In the columns of a terminal, where Hangul counts double.
    const WIDEST_LARGE_NAME: usize = 36;
    let name = shortened(name, 100);
    let is_short = name.width() <= WIDEST_LARGE_NAME;
    let name = text(name, if is_short { theme::TITLE } else { theme::LARGE }).bold();
    let line = text(shortened(line, usize::MAX), theme::BODY).muted();
    let brief = column().scrolling().child(line);
    let brief = brief.style(|node| (node.min_height, node.max_height) = (px(18), px(56)));
    // Thai and Devanagari stack their marks above and below the line that our own font needs.
    let spill = |by| move |node: &mut Node| node.overflow_clip_margin.margin = by;
    let whole = column().grow().clipped().style(spill(8.0)).gap(2.0);
    whole.children([name, brief.style(spill(2.0))])
}

/// What the colours and signs mean, and the zoom buttons where they are of use.
pub fn legend(room: &Room, heat: &Heat, view: &View, palette: Palette, keys: &Bindings) -> Element {
    const STEPS: u8 = 16;
    let small = |words: String| text(words, theme::SMALL).muted().one_line();
    let stop = |step| {
        let share = f32::from(step) / f32::from(STEPS);
        ColorStop::percent(theme::paint(palette.tint(share)), 100.0 * share)
    };
    let gradient = LinearGradient::to_right((0..=STEPS).map(stop).collect());
    let ramp = row()
        .size(160.0, 8.0)
        .round(4.0)
        .with(BackgroundGradient::from(gradient))
        .keyed(palette.name());
    let scale = row().gap(8.0).children([
        small("0°".into()),
        ramp,
        small(format!("{}°", room.scale.top())),
    ]);
    let legend = row().centred().height(28.0).gap(20.0).child(scale);
    if view.is_zoomed() || view.cell < 32.0 {
        let zoom = |(label, zoom)| key_chip(label, zoom, keys);
        return legend.child(row().gap(4.0).children(ZOOMS.map(zoom)));
    }
    let sign = |sign, words: &str| row().gap(6.0).children([sign, small(words.into())]);
    let flake = art(Sprite::Frost, 13.0).ink(theme::FROST);
    let numbers = match heat.forecast {
        Some(_) => sign(text("+5", theme::SMALL).bold(), "Wind a tick"),
        None => sign(art(Sprite::Chevron, 13.0), "Mixing"),
    };
    legend.children([sign(flake, "Outer ring −1 a tick"), numbers])
}
