//! A line of news that passes by itself.

use bevy::prelude::*;

use super::element::{Element, row, text};
use super::layers::{AddView, Layer};
use super::theme;
use crate::game::core::{Motion, Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toast>();
    app.add_systems(Update, expire.in_set(Step::Advance));
    app.add_view(Layer::Toast, || true, view);
}

/// The message on show, if any.
#[derive(Resource, Default)]
pub struct Toast {
    message: Option<String>,
    is_warning: bool,
    seconds_left: f32,
}

impl Toast {
    /// Shows `message` for long enough to read it.
    pub fn tell(&mut self, message: impl Into<String>) {
        let message = message.into();
        let seconds_left = 2.0 + message.chars().count() as f32 / 20.0;
        *self = Self {
            message: Some(message),
            is_warning: false,
            seconds_left,
        };
    }

    /// The same, for something that went wrong.
    pub fn warn(&mut self, message: impl Into<String>) {
        self.tell(message);
        self.is_warning = true;
    }

    /// Takes the message away early.
    pub fn dismiss(&mut self) {
        self.message = None;
    }

    /// The message on show.
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }
}

fn expire(mut toast: ResMut<Toast>, mut motion: ResMut<Motion>) {
    if toast.message.is_some() {
        motion.keep_awake();
        toast.seconds_left -= motion.delta;
        if toast.seconds_left <= 0.0 {
            toast.dismiss();
        }
    }
}

fn view(toast: Res<Toast>) -> Option<Element> {
    let edge = if toast.is_warning {
        theme::BAD
    } else {
        theme::ACCENT
    };
    let words = text(toast.message()?, theme::BODY)
        .centred()
        .style(|node| node.max_width = px(640));
    let bubble = row()
        .fill(theme::SUNKEN)
        .border(1.5, edge)
        .round(12.0)
        .pad(18.0, 10.0)
        .child(words);
    Some(row().centred().pad(0.0, theme::MARGIN).child(bubble))
}
