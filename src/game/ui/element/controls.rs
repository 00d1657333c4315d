//! What an element does when it is used.

use std::sync::Arc;

use bevy::prelude::*;

use super::Element;
use crate::game::core::{Intent, Shortcut};
use crate::game::input::{Bindings, Control, Track};
use crate::game::ui::theme;

impl Element {
    /// Makes it a button that asks for `request`.
    pub fn on_press(mut self, request: impl Into<Intent>) -> Self {
        self.control = Some(Control::Button(request.into()));
        self
    }

    /// Makes it a button for `shortcut`, whose key shows beside any name that it has been given.
    pub fn on_shortcut(mut self, shortcut: Shortcut, keys: &Bindings) -> Self {
        if let Some(tip) = &mut self.tip {
            tip.key = Some(keys.chord(shortcut).to_string());
        }
        self.on_press(shortcut)
    }

    /// Gives a control with no words a name, which shows when it is pointed at.
    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.tip.get_or_insert_default().name = name.into();
        self
    }

    /// Makes it a track at `value`, which asks for `request` of wherever it is dragged to.
    pub fn on_slide<T: Into<Intent>>(
        self,
        value: f32,
        step: f32,
        request: impl Fn(f32) -> T + Send + Sync + 'static,
    ) -> Self {
        let request = Arc::new(move |value| request(value).into());
        Self {
            control: Some(Control::Track(Track {
                value,
                step,
                request,
            })),
            ..self
        }
    }

    /// Takes the focus when nothing else has it.
    pub fn autofocus(self) -> Self {
        self.autofocus_if(true)
    }

    pub fn autofocus_if(self, autofocus: bool) -> Self {
        Self { autofocus, ..self }
    }

    /// Whether it, or anything in it, takes the focus so.
    pub(in crate::game::ui) fn has_autofocus(&self) -> bool {
        self.autofocus || self.children.iter().any(Self::has_autofocus)
    }

    /// Dims it and stops it from being used, unless `enabled`.
    pub fn enabled(mut self, enabled: bool) -> Self {
        if !enabled {
            self.is_disabled |= self.control.take().is_some();
            self.ink.set_alpha(self.ink.alpha() * 0.22);
            self.fill = self.fill.map(|fill| fill.mix(&theme::PANEL, 0.6));
            self.border = self.border.map(|it| it.with_alpha(it.alpha() * 0.3));
            let children = self.children.into_iter();
            self.children = children.map(|child| child.enabled(false)).collect();
        }
        self
    }
}
