//! Where the tray lies, which is wherever it leaves the house largest.

use bevy::prelude::*;

use crate::game::core::{Form, Viewport};
use crate::game::ui::widgets::{snow_cap, tray};
use crate::game::ui::{Element, column, row, theme};
use crate::picture::geometry::house;
use crate::rules::Size;

/// The height of the top line in a wide window.
pub const TOP_LINE: f32 = 50.0;
/// The width of a tray in a corner, and the most that it needs of the window's height.
pub const CORNER: Vec2 = Vec2::new(296.0, 150.0);
/// The space round a tray in a corner, and round a card.
pub const INSET: f32 = 10.0;
/// The tray under the house is no wider than this.
const WIDEST_TRAY: f32 = 1000.0;
/// The width of the sheet beside the house, on a phone that lies on its side.
const SHEET: f32 = 284.0;

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Layout {
    /// One tray under the house.
    Below,
    /// A tray in each bottom corner, beside a house as tall as the window.
    Corners,
    Portrait,
    Landscape,
}

impl Layout {
    /// For a room of `size`, which may have a designer's strip under it.
    pub fn of(viewport: &Viewport, size: Size, has_strip: bool) -> Self {
        let house = house(size).size();
        let width = (viewport.size.y - TOP_LINE) * house.x / house.y;
        let leaves_corners = width + 2.0 * (CORNER.x + 2.0 * INSET) <= viewport.size.x;
        match viewport.form {
            Form::Wide if leaves_corners && !has_strip => Self::Corners,
            Form::Wide => Self::Below,
            Form::Portrait => Self::Portrait,
            Form::Landscape => Self::Landscape,
        }
    }
}

/// The tray under the house, which rises from the window's foot.
pub fn tray_below(parts: impl IntoIterator<Item = Element>) -> Element {
    let tray = (tray()
        .grow()
        .wrapping()
        .pad(12.0, 4.0)
        .gap(6.0)
        .children(parts))
    .style(|node| {
        (node.max_width, node.border_radius) = (px(WIDEST_TRAY), BorderRadius::top(px(20)));
        node.padding.top = px(10);
    });
    (row().centred().pad(INSET, 0.0).child(tray)).style(|node| node.margin.top = px(4))
}

/// The trays in the two bottom corners, each with these lines.
pub fn trays_in_corners(left: Vec<Element>, right: Vec<Element>) -> Element {
    let corner = |lines: Vec<Element>| {
        let lines = column().grow().gap(8.0).children(lines);
        tray().width(CORNER.x).child(lines)
    };
    let both = row().at(px(INSET), Val::Auto).align(AlignItems::End);
    (both.justify(JustifyContent::SpaceBetween))
        .style(|node| (node.right, node.bottom) = (px(INSET), px(INSET)))
        .children([corner(left), corner(right)])
}

/// An upright phone's sheet, under the house.
pub fn sheet_below(parts: impl IntoIterator<Item = Element>) -> Element {
    let sheet = column().fill(theme::PANEL).pad(12.0, 10.0).gap(8.0);
    (sheet.child(snow_cap()).children(parts)).style(|node| node.margin.top = px(6))
}

/// The sheet beside the house, on a phone that lies on its side.
pub fn sheet_beside(parts: impl IntoIterator<Item = Element>) -> Element {
    let sheet = column().width(SHEET).fill(theme::PANEL).pad(10.0, 8.0);
    sheet.gap(6.0).children(parts)
}
