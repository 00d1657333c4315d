//! The name and key of a button that shows only a picture, while the mouse or the focus is on it.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::element::{Element, Tip, column, row, text};
use super::layers::{AddView, Layer};
use super::theme;
use crate::game::core::Viewport;
use crate::game::input::{Inputs, Pointing};

const HEIGHT: f32 = 28.0;
const GAP: f32 = 6.0;
/// A tip is centred on its button, unless that is this close to the window's side.
const REACH: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Layer::Tip, || true, view);
}

fn view(
    viewport: Res<Viewport>,
    pointing: Res<Pointing>,
    focus: Res<InputFocus>,
    inputs: Res<Inputs>,
    tips: Query<(&Tip, &ComputedNode, &UiGlobalTransform)>,
) -> Option<Element> {
    let focus = focus.get().filter(|_| inputs.are_by_key());
    let mut nodes = pointing.over.into_iter().chain(focus);
    let (tip, node, at) = nodes.find_map(|node| tips.get(node).ok())?;
    if viewport.by_finger || node.is_empty() {
        return None;
    }
    let [middle, size] = [at.translation, node.size].map(|it| it * node.inverse_scale_factor);
    let button = Rect::from_center_size(middle, size);
    let top = match button.min.y - GAP - HEIGHT {
        above @ 0.0.. => above,
        _ => button.max.y + GAP,
    };
    let (x, side) = if middle.x < REACH {
        (button.min.x, AlignItems::Start)
    } else if middle.x > viewport.size.x - REACH {
        (button.max.x, AlignItems::End)
    } else {
        (middle.x, AlignItems::Center)
    };
    let words = |words: &str| text(words, theme::SMALL).one_line();
    let bubble = (row().height(HEIGHT).pad(10.0, 0.0).gap(8.0))
        .plate(theme::TEXT, 8.0)
        .with(Pickable::IGNORE)
        .child(words(&tip.name).bold().ink(theme::INK))
        .child(tip.key.as_deref().map(|key| words(key).ink(theme::RAISED)));
    let point = column().at(px(x), px(top)).width(0.0);
    Some(point.align(side).child(bubble))
}
