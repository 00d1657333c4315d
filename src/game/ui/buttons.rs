//! Every kind of button. All stand on a lip, and all grow to suit a finger.

use bevy::prelude::*;

use super::element::{Element, column, icon, row, text};
use super::icon::Icon;
use super::theme;
use crate::game::core::Shortcut;
use crate::game::input::Bindings;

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

    /// The colour of words on it, which is `plain` on a plain one.
    pub fn ink(self, plain: Color) -> Color {
        match self {
            Self::Primary => theme::ON_ACCENT,
            Self::Plain => plain,
        }
    }

    /// Paints `face` as a key that stands `depth` proud of its panel.
    fn raise(self, face: Element, radius: f32, depth: f32) -> Element {
        let (fill, lip) = match self {
            Self::Primary => (theme::ACCENT, theme::ACCENT_LIP),
            Self::Plain => (theme::RAISED, theme::RAISED_LIP),
        };
        let face = face.centred().plate(fill, radius).border(0.0, lip);
        face.style(|node| node.border.bottom = px(depth))
    }

    fn label(self, label: impl Into<String>, size: f32) -> Element {
        let label = text(label, size).bold().one_line();
        label.ink(self.ink(theme::TEXT))
    }
}

/// A blank button, for children that stand side by side.
pub fn key_face(tone: Tone) -> Element {
    tone.raise(row(), 14.0, 3.0)
}

/// The face of a button. `on_press` makes it one.
pub fn button(label: impl Into<String>, tone: Tone) -> Element {
    let face = column().height(48.0).pad(16.0, 0.0);
    (tone.raise(face, 14.0, 3.0)).child(tone.label(label, theme::BODY))
}

/// The face of a button with a picture before its label.
pub fn pictured_button(picture: Icon, label: impl Into<String>, tone: Tone) -> Element {
    let face = key_face(tone).height(48.0).pad(14.0, 0.0).gap(8.0);
    let picture = icon(picture, 20.0).ink(tone.ink(theme::TEXT));
    face.children([picture, tone.label(label, theme::BODY)])
}

/// The face of a screen's one great button, such as Run.
pub fn main_button(picture: Icon, label: impl Into<String>) -> Element {
    let gleam = (row().at(px(14), px(3)).height(2.5))
        .plate(theme::TEXT.with_alpha(0.6), 1.25)
        .style(|node| node.right = px(14));
    let face = row().height(52.0).pad(22.0, 0.0).gap(8.0);
    Tone::Primary.raise(face, 16.0, 4.0).children([
        gleam,
        icon(picture, 22.0).ink(theme::ON_ACCENT),
        Tone::Primary.label(label, theme::HEADLINE),
    ])
}

/// The face of a square button that shows only `picture`, and is called `name`.
pub fn icon_button(picture: Icon, name: impl Into<String>, tone: Tone) -> Element {
    let face = key_face(tone)
        .size(theme::TARGET, theme::TARGET)
        .named(name);
    face.child(icon(picture, 22.0).ink(tone.ink(theme::TEXT)))
}

/// A square button for `shortcut`, whose name and key show when it is pointed at.
pub fn key_icon(
    picture: Icon,
    name: impl Into<String>,
    shortcut: Shortcut,
    keys: &Bindings,
) -> Element {
    icon_button(picture, name, Tone::Plain).on_shortcut(shortcut, keys)
}

/// The face of a small button.
pub fn chip(label: impl Into<String>, tone: Tone) -> Element {
    let face = row().height(30.0).pad(10.0, 0.0);
    (tone.raise(face, 10.0, 2.0)).child(tone.label(label, theme::SMALL))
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

/// The key of `shortcut`, for a button of this tone. A finger has no use for it, nor a phone room.
fn key_label(shortcut: Shortcut, tone: Tone, keys: &Bindings) -> Element {
    let key = text(keys.chord(shortcut).to_string(), theme::SMALL);
    let key = key.one_line().ink(tone.ink(theme::MUTED));
    key.shown_if(|viewport| !viewport.has_large_targets())
}
