//! The parts that panels are made of.

use bevy::prelude::*;

use super::element::{Element, art, column, row, text};
use super::theme;
use crate::game::core::Shortcut;
use crate::game::input::Bindings;
use crate::picture::Sprite;
use crate::store::Stars;

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// The one most likely to be wanted, or the chosen one of a set.
    Primary,
}

impl Tone {
    pub fn primary_if(chosen: bool) -> Self {
        if chosen { Self::Primary } else { Self::Plain }
    }

    fn fill(self) -> Color {
        match self {
            Self::Primary => theme::ACCENT,
            Self::Plain => theme::RAISED,
        }
    }

    /// The colour of words on it, which is `plain` on a plain one.
    pub fn ink(self, plain: Color) -> Color {
        match self {
            Self::Primary => theme::ON_ACCENT,
            Self::Plain => plain,
        }
    }
}

/// The face of a button. `on_press` makes it one.
pub fn button(label: impl Into<String>, tone: Tone) -> Element {
    let face = column().centred().height(48.0).pad(16.0, 0.0).round(10.0);
    let label = text(label, theme::BODY).bold().one_line();
    (face.fill(tone.fill())).child(label.ink(tone.ink(theme::TEXT)))
}

/// The face of a small button.
pub fn chip(label: impl Into<String>, tone: Tone) -> Element {
    let face = row().centred().height(28.0).pad(10.0, 0.0).round(8.0);
    let label = text(label, theme::SMALL).bold().one_line();
    (face.fill(tone.fill())).child(label.ink(tone.ink(theme::TEXT)))
}

/// A button for `shortcut`, with its key under the label.
pub fn key_button(
    label: impl Into<String>,
    shortcut: Shortcut,
    tone: Tone,
    keys: &Bindings,
) -> Element {
    button(label, tone)
        .child(key_label(shortcut, tone, keys))
        .on_press(shortcut)
}

/// A small button for `shortcut`, with its key after the label.
pub fn key_chip(label: impl Into<String>, shortcut: Shortcut, keys: &Bindings) -> Element {
    chip(label, Tone::Plain)
        .gap(6.0)
        .child(key_label(shortcut, Tone::Plain, keys))
        .on_press(shortcut)
}

fn key_label(shortcut: Shortcut, tone: Tone, keys: &Bindings) -> Element {
    let key = text(keys.chord(shortcut).to_string(), theme::SMALL);
    key.one_line().ink(tone.ink(theme::MUTED))
}

pub fn panel() -> Element {
    column().plate(theme::PANEL, 16.0).pad(20.0, 16.0).gap(10.0)
}

/// A panel in the middle of a dimmed window, for the dialog layer.
pub fn dialog(content: Element) -> Element {
    let content = content
        .shrink()
        .scrolling()
        .style(|node| node.max_width = percent(100));
    let scrim = column().cover().centred().pad(8.0, 8.0).fill(theme::SCRIM);
    scrim.child(content)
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
    let knob = row().size(16.0, 16.0).plate(theme::TEXT, 8.0);
    let bar = [
        span(0.0, 1.0, 6.0, theme::RAISED),
        span(0.0, value, 6.0, theme::ACCENT),
        pin(value, knob),
    ];
    row().height(28.0).round(8.0).children(bar)
}

/// Three stars, lit as earned, and the laurel for the fewest heaters.
pub fn stars(earned: Option<Stars>, side: f32) -> Element {
    let star = |index| match earned {
        Some(stars) if index < stars.count => art(Sprite::Star, side).ink(theme::ACCENT),
        _ => art(Sprite::StarOutline, side).ink(theme::MUTED.with_alpha(0.5)),
    };
    let laurel = earned.is_some_and(|stars| stars.fewest_heaters);
    row()
        .gap(side / 8.0)
        .children((0..3).map(star))
        .child(laurel.then(|| art(Sprite::Laurel, side).ink(theme::GOOD)))
}

/// `words` on one line, cut short with an ellipsis past `most` characters.
pub fn shortened(words: &str, most: usize) -> String {
    let plain = |c: char| if c.is_control() { ' ' } else { c };
    let mut shown: String = words.chars().take(most).map(plain).collect();
    if words.chars().nth(most).is_some() {
        shown.push('…');
    }
    shown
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
