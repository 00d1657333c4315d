//! Panels that scroll: by the wheel, by a drag on them or on their bar, and after the focus.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::control::{Control, Scrolls};
use super::pointer::{Pointing, SLACK};
use super::queue::Inputs;
use super::raw::Input;

/// How far a notch of the wheel scrolls, in logical pixels.
const NOTCH: f32 = 60.0;

#[derive(SystemParam)]
pub(super) struct Areas<'w, 's> {
    positions: Query<'w, 's, &'static mut ScrollPosition, With<Scrolls>>,
    boxes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Areas<'_, '_> {
    /// The innermost area round `node` that has anything to scroll.
    fn round(&self, node: Entity) -> Option<Entity> {
        let overflows = |area| {
            self.boxes
                .get(area)
                .is_ok_and(|it| Scrolls::hidden(it.0).is_some())
        };
        let mut outwards = [node].into_iter().chain(self.parents.iter_ancestors(node));
        outwards.find(|&area| self.positions.contains(area) && overflows(area))
    }

    /// In physical pixels.
    fn bounds(&self, node: Entity) -> Option<Rect> {
        let (computed, transform) = self.boxes.get(node).ok()?;
        Some(Rect::from_center_size(transform.translation, computed.size))
    }

    /// Brings this many physical pixels more of `area` into sight from below.
    fn scroll(&mut self, area: Entity, by: f32) -> Option<()> {
        let (node, mut position) = (
            self.boxes.get(area).ok()?.0,
            self.positions.get_mut(area).ok()?,
        );
        let most = Scrolls::hidden(node)? * node.inverse_scale_factor;
        position.y = (position.y.min(most) + by * node.inverse_scale_factor).clamp(0.0, most);
        Some(())
    }

    /// How far a drag that begins at `x` scrolls `area`, for each pixel that it moves down.
    fn gearing(&self, area: Entity, x: f32) -> Option<f32> {
        let node = self.boxes.get(area).ok()?.0;
        let on_bar = (self.bounds(area)?.max.x - x) * node.inverse_scale_factor < Scrolls::GUTTER;
        Some(if on_bar {
            node.content_size.y / node.size.y
        } else {
            -1.0
        })
    }

    fn reveal(&mut self, control: Entity) -> Option<()> {
        let area = self.round(control)?;
        let (window, wanted) = (self.bounds(area)?, self.bounds(control)?.inflate(4.0));
        let below = (wanted.max.y - window.max.y).max(0.0);
        self.scroll(area, below.min(wanted.min.y - window.min.y))
    }
}

/// The area that a button or a finger has hold of.
pub(super) struct Grip {
    area: Entity,
    gearing: f32,
    y: f32,
    has_moved: bool,
}

pub(super) fn interpret(
    inputs: Res<Inputs>,
    focus: Res<InputFocus>,
    controls: Query<&Control>,
    window: Single<&Window>,
    mut pointing: ResMut<Pointing>,
    mut areas: Areas,
    mut grip: Local<Option<Grip>>,
) {
    let (area, density) = (
        pointing.top.and_then(|top| areas.round(top)),
        window.scale_factor(),
    );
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
            areas.scroll(grip.area, (to.y - grip.y) * density * grip.gearing);
            (grip.y, grip.has_moved, pointing.held) = (to.y, true, None);
        }
        (Some(Input::Release(_) | Input::Cancel), ..) => *grip = None,
        _ => {}
    }
}
