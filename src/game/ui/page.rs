//! The shapes that the menus share.

use bevy::prelude::*;

use super::element::{Element, column, row, text};
use super::theme;
use super::widgets::{dialog, key_chip, panel};
use crate::game::core::Shortcut;
use crate::game::input::Bindings;

/// The widest that a page's content grows.
pub const WIDEST: f32 = 1216.0;
/// The space at a page's sides.
pub const MARGIN: f32 = 2.0 * theme::MARGIN;

/// A whole screen of menu: the way back, a name and `corner` along the top, and `body` below.
pub fn page(name: &str, corner: Element, body: Element, keys: &Bindings) -> Element {
    let header = row().height(48.0).gap(18.0).children([
        key_chip("Back", Shortcut::Back, keys).height(34.0),
        text(name, theme::TITLE).bold().grow(),
        corner,
    ]);
    let content = column()
        .grow()
        .gap(18.0)
        .style(|node| (node.width, node.max_width) = (percent(100), px(WIDEST)))
        .children([header, body.grow()]);
    let screen = column().cover().centred().fill(theme::BACKDROP);
    screen.pad(MARGIN, 20.0).child(content)
}

/// A dialog of one size for all its `tabs`, with a name and a button that closes it.
pub fn sheet(name: &str, tabs: Element, body: Element, keys: &Bindings) -> Element {
    let header = row().gap(20.0).children([
        text(name, theme::TITLE).bold().one_line(),
        tabs.grow(),
        key_chip("Close", Shortcut::Back, keys).height(34.0),
    ]);
    let sheet = panel().size(880.0, 600.0).pad(28.0, 22.0).gap(18.0);
    let body = body.style(|node| node.flex_grow = 1.0);
    dialog(sheet.children([header, column().grow().scrolling().child(body)]))
}
