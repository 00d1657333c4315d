//! The shapes that the menus share.

use bevy::prelude::*;

use super::element::{Element, column, row, text};
use super::icon::Icon;
use super::night::{night, snowfall};
use super::theme;
use super::widgets::{fixed_dialog, key_icon, panel, top_line};
use crate::game::core::{Form, Shortcut};
use crate::game::input::Bindings;

/// The widest that a page's content grows.
const WIDEST: f32 = 1000.0;

/// The line along the top of a menu: the way back, `name`, and `corner` on the right.
pub fn header(name: Element, corner: Element, keys: &Bindings) -> Element {
    let back = key_icon(Icon::Back, "Back", Shortcut::Back, keys);
    let line = top_line().children([back, name.grow(), corner]);
    line.adapt(|line, viewport| line.height(viewport.pick(64.0, 60.0, 52.0)))
}

/// What a screen or a dialog is called.
pub fn name(words: &str) -> Element {
    let words = words.to_owned();
    row().adapt(move |line, viewport| {
        let size = viewport.pick(theme::TITLE, theme::HEADLINE, theme::HEADLINE);
        line.child(text(words, size).bold().one_line())
    })
}

/// A whole screen of menu on the snowy night: a [`header`], and `body` below.
pub fn page(title: &str, corner: Element, body: Element, keys: &Bindings) -> Element {
    let content = column()
        .grow()
        .style(|node| (node.width, node.max_width) = (percent(100), px(WIDEST)))
        .child(body.grow());
    let below = column().grow().centred().child(content);
    let below = below.adapt(|it, viewport| {
        it.pad(
            viewport.pick(32.0, 8.0, 12.0),
            viewport.pick(20.0, 10.0, 8.0),
        )
    });
    night(90.0).children([snowfall(), header(name(title), corner, keys), below])
}

/// A dialog with a name and a button that closes it, `width` wide where there is room.
pub fn notice(title: &str, width: f32, body: Element, keys: &Bindings) -> Element {
    headed(title, None, body, keys, move |card| card.width(width))
}

/// A dialog of one size for all its `tabs`, with a name and a button that closes it.
pub fn sheet(title: &str, tabs: Element, body: Element, keys: &Bindings) -> Element {
    let body = body.style(|node| node.flex_grow = 1.0);
    headed(title, Some(tabs), body, keys, |card| {
        card.adapt(|card, viewport| card.size(900.0, viewport.pick(650.0, 900.0, 650.0)))
    })
}

fn headed(
    title: &str,
    tabs: Option<Element>,
    body: Element,
    keys: &Bindings,
    size: impl FnOnce(Element) -> Element,
) -> Element {
    let close = key_icon(Icon::Close, "Close", Shortcut::Back, keys);
    let close = close.autofocus_if(tabs.is_none() && !body.has_autofocus());
    let title = name(title);
    let top = column().gap(8.0).adapt(move |top, viewport| {
        let line = row().gap(viewport.pick(20.0, 8.0, 12.0));
        match tabs {
            Some(tabs) if viewport.form != Form::Portrait => {
                top.child(line.children([title, tabs.grow(), close]))
            }
            _ => top.child(line.children([title.grow(), close])).child(tabs),
        }
    });
    // The padding leaves room for the focus ring, which would otherwise be clipped.
    let leaf = column().shrink().scrolling().pad(4.0, 4.0);
    let leaf = leaf.keyed(body.identity).child(body);
    let leaf = leaf.style(|node| node.flex_grow = 1.0);
    let card = panel().adapt(|card, viewport| {
        let space = viewport.pick(22.0, 10.0, 8.0);
        card.pad(space + 2.0, space).gap(0.6 * space)
    });
    fixed_dialog(size(card).children([top, leaf]))
}
