//! An element's size and place, and those of its children.

use bevy::prelude::*;

use super::{Content, Element};
use crate::game::input::Scrolls;

impl Element {
    pub fn width(self, width: f32) -> Self {
        self.style(|node| node.width = px(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    /// Takes whatever room its siblings leave, and no more.
    pub fn grow(self) -> Self {
        // Bevy measures text at its minimum size where one is set, so text must have none.
        let least = if matches!(self.content, Content::Text { .. }) {
            Val::Auto
        } else {
            px(0)
        };
        self.style(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis) = (1.0, 1.0, px(0));
            (node.min_width, node.min_height) = (least, least);
        })
    }

    /// Gives up some of its width or height where its parent is short of room.
    pub fn shrink(self) -> Self {
        self.style(|node| (node.flex_shrink, node.min_width, node.min_height) = (1.0, px(0), px(0)))
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub fn pad(self, sides: f32, ends: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(sides), px(ends)))
    }

    /// Lays its children out in this many columns of one width.
    pub fn grid(self, columns: u16) -> Self {
        self.style(|node| {
            node.display = Display::Grid;
            node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
        })
    }

    /// Its height, if it has been given one.
    pub fn fixed_height(&self) -> Option<f32> {
        match self.node.height {
            Val::Px(height) => Some(height),
            _ => None,
        }
    }

    /// Lets its children go on to further lines.
    pub fn wrapping(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Centres its children both ways, or its lines of text.
    pub fn centred(mut self) -> Self {
        if let Content::Text { layout, .. } = &mut self.content {
            layout.justify = Justify::Center;
        }
        self.style(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
    }

    /// Where its children stand across its direction.
    pub fn align(self, align: AlignItems) -> Self {
        self.style(|node| node.align_items = align)
    }

    /// Where its children stand along its direction.
    pub fn justify(self, justify: JustifyContent) -> Self {
        self.style(|node| node.justify_content = justify)
    }

    /// Leaves the flow, and stands this far from its parent's top left corner.
    pub fn at(self, left: Val, top: Val) -> Self {
        self.style(|node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, left, top)
        })
    }

    /// Covers its parent.
    pub fn cover(self) -> Self {
        self.at(px(0), px(0))
            .style(|node| (node.width, node.height) = (percent(100), percent(100)))
    }

    /// Hides what does not fit.
    pub fn clipped(self) -> Self {
        self.style(|node| node.overflow = Overflow::clip())
    }

    /// Scrolls what does not fit, with a bar beside it.
    pub fn scrolling(self) -> Self {
        self.style(|node| node.overflow = Overflow::scroll_y())
            .with(Scrolls)
    }
}
