//! Panels that scroll: by the wheel, by a drag on them or on their bar, and after the focus.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::areas::Areas;
use super::control::Control;
use super::gliding::Glide;
use super::pointer::{Pointing, SLACK};
use super::queue::Inputs;
use super::raw::Input;
use crate::game::core::{Form, Motion, Viewport};

/// How far a notch of the wheel scrolls, in logical pixels.
const NOTCH: f32 = 60.0;
/// The area that a button or a finger has hold of.
pub(super) struct Grip {
    area: Entity,
    gearing: f32,
    y: f32,
    has_moved: bool,
}

/// Scrolls to the focus when it has moved or a phone has turned, once that has been laid out.
pub(super) fn follow_focus(
    focus: Res<InputFocus>,
    viewport: Res<Viewport>,
    mut areas: Areas,
    mut shown: Local<Option<(Entity, Form)>>,
) {
    if let Some(control) = focus
        .get()
        .filter(|&it| Some((it, viewport.form)) != *shown)
        && !viewport.is_changed()
        && areas.bounds(control).is_some_and(|it| !it.is_empty())
    {
        areas.reveal(control);
        *shown = Some((control, viewport.form));
    }
}

pub(super) fn interpret(
    inputs: Res<Inputs>,
    focus: Res<InputFocus>,
    controls: Query<&Control>,
    window: Single<&Window>,
    mut pointing: ResMut<Pointing>,
    mut areas: Areas,
    mut grip: Local<Option<Grip>>,
    mut glide: ResMut<Glide>,
    motion: Res<Motion>,
    viewport: Res<Viewport>,
) {
    let (area, density) = (
        pointing.top.and_then(|top| areas.round(top)),
        window.scale_factor(),
    );
    if let Some(Input::Press(_)) = inputs.current {
        glide.stop();
    }
    let is_on_track =
        (pointing.over).is_some_and(|it| matches!(controls.get(it), Ok(Control::Track(_))));
    match (&inputs.current, area.zip(pointing.at), &mut *grip) {
        (Some(Input::Key(_)), ..) => _ = focus.get().and_then(|control| areas.reveal(control)),
        (Some(Input::Wheel(notches)), Some((area, _)), _) => {
            _ = areas.scroll(area, -notches * NOTCH * density)
        }
        (Some(Input::Press(MouseButton::Left)), Some((area, at)), _) if !is_on_track => {
            *grip = (areas.gearing(area, at.x * density)).map(|gearing| Grip {
                area,
                gearing,
                y: at.y,
                has_moved: false,
            });
        }
        (Some(Input::Move(to)), _, Some(grip))
            if grip.has_moved || (to.y - grip.y).abs() > SLACK =>
        {
            let by = (to.y - grip.y) * density * grip.gearing;
            areas.scroll(grip.area, by);
            if viewport.by_finger && !motion.reduced && by != 0.0 {
                glide.push(grip.area, by, motion.delta);
            }
            (grip.y, grip.has_moved, pointing.held) = (to.y, true, None);
        }
        (Some(Input::Release(_) | Input::Cancel), ..) => *grip = None,
        _ => {}
    }
}
