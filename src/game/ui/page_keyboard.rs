//! Tells `web/page/typing.js` where the text fields are, and which is open.
//!
//! A phone raises its keyboard only while it is handling a tap, which is frames before the game
//! hears of it. So the page must know beforehand what a tap will open.

use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::CalculatedClip;
use serde_json::json;

use super::field::Keys;
use crate::game::platform::browser;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, publish);
}

fn publish(
    faces: Query<
        (
            Entity,
            &Keys,
            &ComputedNode,
            &UiGlobalTransform,
            Option<&CalculatedClip>,
        ),
        With<TabIndex>,
    >,
    open: Query<Entity, With<EditableText>>,
    parents: Query<&ChildOf>,
    window: Single<&Window>,
    mut before: Local<(String, bool)>,
) {
    let is_open = |face| (open.iter()).any(|it| parents.iter_ancestors(it).any(|it| it == face));
    let fields = faces.iter().map(|(face, keys, node, at, clip)| {
        let whole = Rect::from_center_size(at.translation, node.size);
        let seen = clip.map_or(whole, |it| whole.intersect(it.clip));
        let [min, max] = [seen.min, seen.max].map(|it| it / window.scale_factor());
        let mode = match keys {
            Keys::Letters => "text",
            Keys::Digits => "numeric",
        };
        json!({
            "left": min.x, "top": min.y, "right": max.x, "bottom": max.y,
            "mode": mode, "open": is_open(face),
        })
    });
    let now = (json!(Vec::from_iter(fields)).to_string(), !open.is_empty());
    if now != *before
        && let Some(canvas) = browser::canvas()
    {
        canvas.set_attribute("data-fields", &now.0).ok();
        (canvas.toggle_attribute_with_force("data-typing", now.1)).ok();
        *before = now;
    }
}
