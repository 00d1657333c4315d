//! Panels that scroll: by the wheel, by a drag on them or on their bar, and after the focus.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::control::{Control, Scrolls};
use super::pointer::{Pointing, SLACK};
use super::queue::Inputs;
use super::raw::Input;
use crate::game::core::{Motion, Viewport};

/// How far a notch of the wheel scrolls, in logical pixels.
const NOTCH: f32 = 60.0;
/// How quickly a flick dies away, as the rate of an exponential, and the speed at which it stops.
const FRICTION: f32 = 4.0;
const SLOWEST: f32 = 30.0;
/// A finger that rests for this many seconds before it lifts has flicked nothing.
const LONGEST_REST: f32 = 0.12;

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

/// An area that a finger has moved, and may have flicked.
#[derive(Resource, Default)]
pub(super) struct Glide(Option<Flick>);

struct Flick {
    area: Entity,
    /// In physical pixels a second.
    speed: f32,
    /// The seconds for which the finger has been still since.
    rested: f32,
}

pub(super) fn glide(
    mut glide: ResMut<Glide>,
    mut areas: Areas,
    mut motion: ResMut<Motion>,
    pointing: Res<Pointing>,
) {
    let Some(flick) = &mut glide.0 else { return };
    motion.keep_awake();
    let goes_on = if pointing.is_down {
        flick.rested += motion.delta;
        flick.rested < LONGEST_REST
    } else {
        flick.speed *= (-FRICTION * motion.delta).exp();
        flick.speed.abs() > SLOWEST
            && areas
                .scroll(flick.area, flick.speed * motion.delta)
                .is_some()
    };
    if !goes_on {
        glide.0 = None;
    }
}

/// Scrolls to a control that has just taken the focus, once it has been laid out.
pub(super) fn follow_focus(
    focus: Res<InputFocus>,
    mut areas: Areas,
    mut shown: Local<Option<Entity>>,
) {
    if let Some(control) = focus.get().filter(|&it| Some(it) != *shown)
        && areas.bounds(control).is_some_and(|it| !it.is_empty())
    {
        areas.reveal(control);
        *shown = Some(control);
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
        glide.0 = None;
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
                // A frame that follows a sleep stands for no time.
                let speed = by / motion.delta.max(1.0 / 120.0);
                glide.0 = Some(Flick {
                    area: grip.area,
                    speed,
                    rested: 0.0,
                });
            }
            (grip.y, grip.has_moved, pointing.held) = (to.y, true, None);
        }
        (Some(Input::Release(_) | Input::Cancel), ..) => *grip = None,
        _ => {}
    }
}
