//! The panels' arrangement round the board, and the board's legend.

use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::heat::Heat;
use super::room::Room;
use super::view::View;
use crate::game::core::{Form, Shortcut};
use crate::game::input::{Bindings, Stage};
use crate::game::ui::widgets::{key_chip, panel, shortened, snow_cap, top_line, tray};
use crate::game::ui::{Element, art, column, row, text, theme};
use crate::picture::{Palette, Sprite};

/// The zoom buttons' labels, with what each does.
pub const ZOOMS: [(&str, Shortcut); 3] = [
    ("+", Shortcut::ZoomIn),
    ("−", Shortcut::ZoomOut),
    ("Fit", Shortcut::ZoomToFit),
];

/// The sheet beside the board, on a phone that lies on its side.
const SHEET_WIDTH: f32 = 380.0;

/// The gap in which the board is drawn.
pub fn stage() -> Element {
    column().grow().with(Stage)
}

/// A whole screen: `header` on top, `bar` at the bottom, and between them the board with `caption`
/// under it and the panel `side` beside it. On a phone `bar` and `side` share a sheet, below the
/// board or beside it, and the bar's children wrap.
pub fn frame(header: Element, caption: Element, side: Element, bar: Element) -> Element {
    column().cover().adapt(|screen, viewport| {
        let header = top_line().child(column().grow().pad(0.0, 4.0).child(header));
        let caption = column().pad(10.0, 2.0).child(caption);
        let caption = caption.plate(theme::PANEL.with_alpha(0.85), 14.0);
        let margin = viewport.pick(theme::MARGIN, 6.0, 6.0);
        let board = (column().grow()).children([stage(), column().pad(margin, 0.0).child(caption)]);
        let middle = row().grow().align(AlignItems::Stretch);
        if viewport.form == Form::Wide {
            let side = side.width(theme::PANEL_WIDTH).grow().child(snow_cap());
            let side = column()
                .style(|node| node.padding = UiRect::new(px(0), px(margin), px(8), px(0)))
                .child(side);
            let bar = column()
                .pad(margin, 12.0)
                .child(tray().child(bar.grow().wrapping()));
            return screen.children([header, middle.children([board, side]), bar]);
        }
        let side = side.grow().pad(0.0, 0.0).border(0.0, Color::NONE);
        let sheet = panel().pad(8.0, 10.0).gap(8.0).child(snow_cap());
        let sheet = sheet.children([bar.wrapping(), side]);
        if viewport.form == Form::Portrait {
            let sheet = sheet.height(0.44 * viewport.size.y).round(0.0);
            screen.children([header, board, row().height(12.0), sheet])
        } else {
            let board = column()
                .grow()
                .children([header, board, row().height(margin)]);
            let sheet = sheet
                .width(SHEET_WIDTH)
                .style(|node| node.margin.top = px(12));
            screen.child(middle.children([board, sheet]))
        }
    })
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
        small(format!("{}°", heat.top(room).round())),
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
