//! What an element leaves until the window is known.

use bevy::prelude::*;

use super::{Element, row};
use crate::game::core::Viewport;
use crate::game::ui::theme;

impl Element {
    /// Leaves `change` until the window is known, so that a widget fits it without being told.
    pub fn adapt(
        mut self,
        change: impl FnOnce(Self, &Viewport) -> Self + Send + Sync + 'static,
    ) -> Self {
        self.adaptations.push(Box::new(change));
        self
    }

    /// Makes `change` in either of a phone's forms.
    pub fn on_phone(self, change: impl FnOnce(Self) -> Self + Send + Sync + 'static) -> Self {
        self.adapt(|it, viewport| if viewport.is_phone() { change(it) } else { it })
    }

    /// Leaves it out of any window but one that `suits`.
    pub fn shown_if(self, suits: fn(&Viewport) -> bool) -> Self {
        self.adapt(move |it, viewport| match suits(viewport) {
            true => it,
            false => row().style(|node| node.display = Display::None),
        })
    }

    /// With every change that was left for the window made.
    pub(in crate::game::ui) fn adapted(mut self, viewport: &Viewport) -> Self {
        while !self.adaptations.is_empty() {
            let changes = std::mem::take(&mut self.adaptations).into_iter();
            self = changes.fold(self, |it, change| change(it, viewport));
        }
        if viewport.has_large_targets() && (self.control.is_some() || self.is_disabled) {
            for least in [&mut self.node.min_width, &mut self.node.min_height] {
                if !matches!(*least, Val::Px(theme::TARGET..)) {
                    *least = px(theme::TARGET);
                }
            }
        }
        self
    }
}
