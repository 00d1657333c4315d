//! The parts that panels are made of.

use bevy::prelude::*;

pub use super::buttons::{
    Tone, button, chip, icon_button, key_button, key_chip, key_face, key_icon, main_button,
    pictured_button,
};
use super::drawing::{Drawing, drawn_in};
use super::element::{Element, art, column, drawing, row, text};
use super::theme;
use crate::picture::{Sprite, font};
use crate::store::Stars;

pub fn panel() -> Element {
    let panel = column().plate(theme::PANEL, 20.0).pad(20.0, 16.0).gap(10.0);
    panel.border(1.0, theme::PANEL_EDGE)
}

/// A panel with snow on it, whose children stand side by side.
pub fn tray() -> Element {
    let tray = row().plate(theme::PANEL, 20.0).pad(12.0, 10.0).gap(8.0);
    tray.border(1.0, theme::PANEL_EDGE).child(snow_cap())
}

/// The snow along the top edge of its parent, which must not clip.
pub fn snow_cap() -> Element {
    let cap = drawing(drawn_in!("interface/snow_cap"), 0.0, 16.0).at(px(2), px(-9));
    cap.style(|node| (node.width, node.right) = (Val::Auto, px(2)))
}

/// A well in a panel, for what belongs together.
pub fn card() -> Element {
    column().plate(theme::SUNKEN, 14.0).pad(14.0, 12.0).gap(6.0)
}

/// A count on the corner of its parent, such as "×2".
pub fn badge(words: impl Into<String>) -> Element {
    let face = row()
        .centred()
        .height(18.0)
        .pad(4.0, 0.0)
        .at(Val::Auto, Val::Auto);
    (face.plate(theme::TEXT, 9.0).border(1.5, theme::INK))
        .style(|node| (node.right, node.bottom) = (px(-4), px(-4)))
        .child(text(words, theme::SMALL).bold().one_line().ink(theme::INK))
}

/// The line along the top of a screen, on a dusk that fades into whatever is behind.
pub fn top_line() -> Element {
    let dusk = [0.92, 0.7, 0.0].map(|alpha| ColorStop::auto(theme::BACKDROP.with_alpha(alpha)));
    let dusk = BackgroundGradient::from(LinearGradient::to_bottom(dusk.to_vec()));
    let line = row().gap(12.0).with(dusk);
    line.adapt(|line, viewport| {
        line.pad(
            viewport.pick(22.0, 12.0, 12.0),
            viewport.pick(3.0, 8.0, 3.0),
        )
    })
}

/// A panel with snow on it in the middle of a dimmed window, for the dialog layer. It scrolls if it
/// must.
pub fn dialog(content: Element) -> Element {
    fixed_dialog(content.scrolling())
}

/// The same, for a panel that sees to its own scrolling.
pub(super) fn fixed_dialog(content: Element) -> Element {
    // Text is given its true height only in a box whose width is known.
    let content = content.shrink().adapt(|content, viewport| {
        content.style(|node| node.max_width = px(viewport.size.x - 12.0))
    });
    let scrim = column().cover().centred().pad(6.0, 6.0).fill(theme::SCRIM);
    let scrim = scrim.style(|node| node.padding.top = px(12));
    scrim.child(column().shrink().children([content, snow_cap()]))
}

/// The small capitals over a part of a panel.
pub fn heading(words: &str) -> Element {
    text(words.to_uppercase(), theme::SMALL).bold().muted()
}

pub fn divider() -> Element {
    row().height(1.0).fill(theme::RAISED)
}

pub fn spacer() -> Element {
    row().grow()
}

/// A name on the left and its value on the right.
pub fn entry(name: impl Into<String>, value: Element) -> Element {
    row()
        .gap(8.0)
        .child(text(name, theme::DETAIL).muted().grow())
        .child(value.one_line())
}

/// A stretch of a horizontal bar, from one share of its parent's width to another.
pub fn span(from: f32, to: f32, height: f32, colour: Color) -> Element {
    let placed = row()
        .at(percent(from * 100.0), Val::Auto)
        .height(height)
        .plate(colour, height / 2.0);
    placed.style(|node| node.width = percent((to - from) * 100.0))
}

/// Centres `mark` on a share of its parent's width.
pub fn pin(share: f32, mark: Element) -> Element {
    let point = row().at(percent(share * 100.0), Val::Auto).width(0.0);
    point.centred().child(mark)
}

/// A bar filled up to `value`, with a knob there. `on_slide` makes it a control.
pub fn slider(value: f32) -> Element {
    let knob = row().size(22.0, 22.0).plate(theme::TEXT, 11.0);
    let bar = [
        span(0.0, 1.0, 8.0, theme::RAISED),
        span(0.0, value, 8.0, theme::ACCENT),
        pin(value, knob.border(2.0, theme::INK)),
    ];
    row().height(28.0).round(8.0).children(bar)
}

/// Three stars, lit as earned, and the laurel for the fewest heaters.
pub fn stars(earned: Option<Stars>, side: f32) -> Element {
    let star = |index| match earned {
        Some(stars) if index < stars.count => art(Sprite::Star, side).ink(theme::ACCENT),
        _ => art(Sprite::StarOutline, side).ink(theme::MUTED),
    };
    let laurel = earned.is_some_and(|stars| stars.fewest_heaters);
    row()
        .gap(side / 8.0)
        .children((0..3).map(star))
        .child(laurel.then(|| art(Sprite::Laurel, side).ink(theme::GOOD)))
}

/// `words` on one line, cut short with an ellipsis past `most` characters.
pub fn shortened(words: &str, most: usize) -> String {
    let ends_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let plain = |c| if ends_line(c) { ' ' } else { c };
    let mut shown: String = words.chars().take(most).map(plain).collect();
    if words.chars().nth(most).is_some() {
        shown.push('…');
    }
    shown
}

/// `words`, [`shortened`] to what a line `room` wide holds in bold letters of `size`.
pub fn cut_to_fit(words: &str, size: f32, room: f32) -> String {
    /// The longest line that is worth measuring.
    const MOST: usize = 200;
    let fits = |&kept: &usize| font::width(&shortened(words, kept)) * size <= room;
    let kept = Some(MOST).filter(fits);
    shortened(
        words,
        kept.unwrap_or_else(|| Vec::from_iter(1..=MOST).partition_point(fits)),
    )
}

/// `number` with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// What to call a level whose name may be empty.
pub fn level_title(name: &str) -> &str {
    if name.is_empty() { "Untitled" } else { name }
}

/// The colour of the border that marks the chosen one of a set.
pub fn chosen_edge(is_chosen: bool) -> Color {
    if is_chosen {
        theme::ACCENT
    } else {
        Color::NONE
    }
}

/// A message written for a terminal, with quotes in place of its backticks.
pub fn plainly(message: impl ToString) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    let plain = |c| match c {
        '`' => quotes.next().unwrap_or(c),
        _ => c,
    };
    message.to_string().chars().map(plain).collect()
}
