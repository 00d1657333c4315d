//! A line of news that passes by itself.

use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::element::{Element, column, text};
use super::layers::{AddView, Layer};
use super::theme;
use crate::game::core::{Motion, Step};
use crate::game::input::Stage;

const WIDEST: f32 = 680.0;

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

/// Over the top of the board where there is one, since no button is there, and else at the foot.
fn view(
    toast: Res<Toast>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    stage: Option<Single<(&ComputedNode, &UiGlobalTransform), With<Stage>>>,
) -> Option<Element> {
    let message = toast.message()?;
    let (area, end) = match stage.as_deref() {
        Some((node, at)) => {
            let [middle, size] =
                [at.translation, node.size].map(|it| it * node.inverse_scale_factor);
            (Rect::from_center_size(middle, size), JustifyContent::Start)
        }
        None => (
            Rect::from_corners(Vec2::ZERO, window.size() / scale.0),
            JustifyContent::End,
        ),
    };
    let edge = if toast.is_warning {
        theme::BAD
    } else {
        theme::ACCENT
    };
    let mut bubble = column()
        .plate(theme::SUNKEN, 12.0)
        .border(1.5, edge)
        .pad(18.0, 10.0);
    // Text that may wrap is given its true height only in a box of a known width.
    let room = (area.width() - 2.0 * theme::MARGIN).min(WIDEST);
    if message.width() as f32 * 0.6 * theme::BODY + 40.0 > room {
        bubble = bubble.width(room);
    }
    let words = text(message, theme::BODY).centred().with(Pickable::IGNORE);
    let place = column()
        .at(px(area.min.x), px(area.min.y))
        .size(area.width(), area.height());
    let place = place
        .centred()
        .justify(end)
        .pad(0.0, 8.0)
        .with(Pickable::IGNORE);
    Some(place.child(bubble.with(Pickable::IGNORE).child(words)))
}
