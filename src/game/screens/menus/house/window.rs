//! One window, and whoever is behind it.

use bevy::prelude::*;

use crate::game::ui::{Drawing, Element, art, drawing, drawn_in, row, theme};
use crate::level::Picture;
use crate::picture::{Mood, Sprite};

/// A window's width, for each unit of its height.
const ASPECT: f32 = 1.2;

/// What can be seen of a room from outside.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Light {
    Shuttered,
    Cold,
    Warm,
}

/// A window as large as fits `room`. Its `guest` is `hop` of the way to the top of a jump.
pub fn window(light: Light, guest: Option<Picture>, hop: f32, room: Vec2) -> Element {
    let height = room.y.min(room.x / ASPECT).floor();
    let layer = |it: Drawing| drawing(it, ASPECT * height, height).at(px(0), px(0));
    let open = drawn_in!("map/window_open");
    let (pane, frame, mood) = match light {
        Light::Shuttered => (
            drawn_in!("map/pane_shut"),
            drawn_in!("map/window_shut"),
            None,
        ),
        Light::Cold => (drawn_in!("map/pane_cold"), open, Some(Mood::Cold)),
        Light::Warm => (drawn_in!("map/pane_lit"), open, Some(Mood::Content)),
    };
    let glow = (light == Light::Warm).then(|| {
        let side = 1.7 * height;
        let glow = drawing(drawn_in!("map/window_light"), side, side);
        glow.at(
            px((ASPECT * height - side) / 2.0),
            px((height - side) / 2.0),
        )
    });
    let guest = guest.zip(mood).map(|(picture, mood)| {
        let tint = if light == Light::Cold {
            theme::COLD
        } else {
            Color::WHITE
        };
        let side = 0.62 * height;
        let top = height * (0.27 - 0.12 * hop);
        (art(Sprite::Goal(picture, mood), side).ink(tint))
            .at(px((ASPECT * height - side) / 2.0), px(top))
    });
    let window = row()
        .size(ASPECT * height, height)
        .glowing(light == Light::Warm);
    window
        .child(glow)
        .child(layer(pane))
        .child(guest)
        .child(layer(frame))
}
