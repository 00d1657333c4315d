//! An element's colours, corners and lettering.

use bevy::prelude::*;

use super::{Content, Element};
use crate::game::ui::theme;

impl Element {
    /// Draws it and its children this many times as large, about its middle, with no new layout.
    pub fn scaled(self, scale: f32) -> Self {
        let transform = Some(UiTransform::from_scale(Vec2::splat(scale)));
        Self { transform, ..self }
    }

    /// Paints the background, which also shields whatever is behind from the pointer.
    pub fn fill(mut self, colour: Color) -> Self {
        self.fill = Some(colour);
        self
    }

    /// A filled box with round corners.
    pub fn plate(self, colour: Color, radius: f32) -> Self {
        self.fill(colour).round(radius)
    }

    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn border(mut self, width: f32, colour: Color) -> Self {
        self.border = Some(colour);
        self.style(|node| node.border = UiRect::all(px(width)))
    }

    /// Colours its text, or tints its picture.
    pub fn ink(self, ink: Color) -> Self {
        Self { ink, ..self }
    }

    /// Shows it, and all that is in it, by a light that is this share of the way to `colour`.
    pub fn shaded(mut self, colour: Color, share: f32) -> Self {
        if self.glows {
            return self;
        }
        let light = Color::WHITE.to_srgba().mix(&colour.to_srgba(), share);
        let shade = |it: Color| Srgba::from_vec4(it.to_srgba().to_vec4() * light.to_vec4()).into();
        (self.ink, self.fill) = (shade(self.ink), self.fill.map(shade));
        let children = self.children.into_iter();
        self.children = children.map(|it| it.shaded(colour, share)).collect();
        self
    }

    /// Gives it a light of its own, which no shade dims.
    pub fn glowing(self, glows: bool) -> Self {
        Self { glows, ..self }
    }

    pub fn muted(self) -> Self {
        self.ink(theme::MUTED)
    }

    pub fn bold(mut self) -> Self {
        if let Content::Text { bold, .. } = &mut self.content {
            *bold = true;
        }
        self
    }

    pub fn one_line(mut self) -> Self {
        if let Content::Text { layout, .. } = &mut self.content {
            layout.linebreak = LineBreak::NoWrap;
        }
        self
    }
}
