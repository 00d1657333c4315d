//! What the pointer is on, and what a press, drag or release there means.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack};

use super::control::{Control, Scrolls, Stage};
use super::queue::Inputs;
use super::raw::Input;
use crate::game::core::{
    Asked, Gesture, Intent, Modal, Motion, Scope, Screen, StagePointer, Viewport,
};

/// A held button asks again after this many seconds, and from then on this often.
const FIRST_REPEAT: f32 = 0.45;
const NEXT_REPEAT: f32 = 0.08;
/// A finger that rests on the stage for this many seconds is held there.
const HOLD: f32 = 0.45;
/// A press that moves further than this many logical pixels is a drag.
pub(super) const SLACK: f32 = 8.0;

/// Where the pointer is and what it holds.
#[derive(Resource, Default)]
pub struct Pointing {
    /// The node under the pointer, if that is a control or the stage.
    pub over: Option<Entity>,
    /// The node under the pointer, whatever it is.
    pub(super) top: Option<Entity>,
    pub(super) at: Option<Vec2>,
    pub(super) held: Option<(MouseButton, Entity)>,
    /// Whether a button or a finger is down, on anything or on nothing.
    pub(super) is_down: bool,
    /// How long it has been held.
    seconds: f32,
    /// Where it was pressed, until it strays from there.
    resting: Option<Vec2>,
}

impl Pointing {
    /// The node that is being pressed.
    pub fn pressed(&self) -> Option<Entity> {
        self.held.map(|(_, node)| node)
    }
}

#[derive(SystemParam)]
pub(super) struct Nodes<'w, 's> {
    stack: Res<'w, UiStack>,
    boxes: Query<
        'w,
        's,
        (
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
        ),
    >,
    /// What is marked [`Pickable::IGNORE`] lets the pointer through.
    fills: Query<'w, 's, &'static BackgroundColor, Without<Pickable>>,
    used: Query<'w, 's, (), Or<(With<Control>, With<Stage>, With<Scrolls>)>>,
    controls: Query<'w, 's, &'static Control>,
    stages: Query<'w, 's, (), With<Stage>>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Nodes<'_, '_> {
    /// The node at a point in physical pixels. One that is only there for layout shields nothing.
    fn top(&self, point: Vec2) -> Option<Entity> {
        let is_painted = |node| self.fills.get(node).is_ok_and(|fill| fill.0.alpha() > 0.0);
        let is_under = |node| {
            self.boxes
                .get(node)
                .is_ok_and(|(computed, transform, clip)| {
                    computed.contains_point(*transform, point)
                        && clip.is_none_or(|it| it.clip.contains(point))
                })
        };
        let mut nodes = self.stack.uinodes.iter().rev().copied();
        nodes.find(|&node| (self.used.contains(node) || is_painted(node)) && is_under(node))
    }

    /// The stage or the control that `top` is, or is part of.
    fn target(&self, top: Entity) -> Option<Entity> {
        let mut outwards = [top].into_iter().chain(self.parents.iter_ancestors(top));
        let control = outwards.find(|&node| self.controls.contains(node));
        control.or(self.stages.contains(top).then_some(top))
    }

    /// How far along `node` a point is, from 0 at its left to 1 at its right.
    fn along(&self, node: Entity, point: Vec2) -> f32 {
        self.boxes
            .get(node)
            .map_or(0.0, |(computed, transform, _)| {
                (point.x - transform.translation.x) / computed.size.x.max(1.0) + 0.5
            })
    }
}

pub(super) fn interpret(
    inputs: Res<Inputs>,
    mut pointing: ResMut<Pointing>,
    mut asked: ResMut<Asked>,
    mut focus: ResMut<InputFocus>,
    screen: Res<State<Screen>>,
    modal: Res<Modal>,
    nodes: Nodes,
    viewport: Res<Viewport>,
    window: Single<&Window>,
) {
    let (mut was_at, was_over, held) = (pointing.at, pointing.over, pointing.held);
    match inputs.current {
        Some(Input::Move(to)) => {
            pointing.at = Some(to);
            pointing.resting.take_if(|at| at.distance(to) > SLACK);
        }
        Some(Input::Pinch(pinch)) => (was_at, pointing.at) = (Some(pinch.from), Some(pinch.to)),
        Some(Input::Press(_)) => pointing.is_down = true,
        Some(Input::Release(_) | Input::Cancel) => pointing.is_down = false,
        Some(Input::Leave) if held.is_none() => pointing.at = None,
        _ => {}
    }
    let point = pointing.at.map(|at| at * window.scale_factor());
    pointing.top = point.and_then(|point| nodes.top(point));
    pointing.over = pointing.top.and_then(|top| nodes.target(top));
    let over = pointing.over;
    let (gesture, node) = match (&inputs.current, held) {
        (Some(Input::Move(_)), Some((button, node))) => (Gesture::Drag(button), Some(node)),
        (Some(Input::Move(_) | Input::Leave), None)
            if was_over != over && was_over.is_some_and(|node| nodes.stages.contains(node)) =>
        {
            (Gesture::Leave, was_over)
        }
        (Some(Input::Move(_)), None) => (Gesture::Hover, over),
        (Some(Input::Wheel(notches)), _) => (Gesture::Wheel(*notches), over),
        (Some(Input::Pinch(pinch)), _) => (Gesture::Pinch(pinch.factor), over),
        (Some(Input::Press(button)), _) => {
            pointing.resting = pointing.at;
            (pointing.held, pointing.seconds) = (over.map(|node| (*button, node)), 0.0);
            if screen.scope() != Scope::Anywhere && !modal.0 {
                // The mouse has taken over, so the arrows belong to the board again.
                if focus
                    .get()
                    .is_some_and(|node| nodes.controls.contains(node))
                {
                    focus.clear();
                }
            }
            (Gesture::Press(*button), over)
        }
        (Some(Input::Cancel), Some((_, node))) => {
            pointing.held = None;
            (Gesture::Cancel, Some(node))
        }
        (Some(Input::Release(released)), Some((button, node))) if *released == button => {
            pointing.held = None;
            (Gesture::Release(button), Some(node))
        }
        _ => return,
    };
    let Some(node) = node else { return };
    // A click in the field that is being typed into only moves its caret.
    let is_typed_in = focus
        .get()
        .is_some_and(|text| nodes.parents.iter_ancestors(text).any(|it| it == node));
    // A first touch takes the keys' names off the buttons, which may move them from under it.
    let is_on_it = over == Some(node) || pointing.resting.is_some() && viewport.by_finger;
    match (nodes.controls.get(node), gesture) {
        (Ok(Control::Button(intent)), Gesture::Release(MouseButton::Left))
            if is_on_it && !is_typed_in && pointing.seconds < FIRST_REPEAT =>
        {
            asked.0 = Some(intent.clone());
        }
        (
            Ok(Control::Track(track)),
            Gesture::Press(MouseButton::Left) | Gesture::Drag(MouseButton::Left),
        ) => {
            asked.0 = point.map(|point| track.intent(nodes.along(node, point)));
        }
        _ if nodes.stages.contains(node) && !modal.0 => {
            let at = pointing.at.or(was_at).unwrap_or_default();
            let from = was_at.unwrap_or(at);
            asked.0 = Some(Intent::Pointer(StagePointer { gesture, at, from }));
        }
        _ => {}
    }
}

pub(super) fn repeat_held(
    inputs: Res<Inputs>,
    controls: Query<&Control>,
    mut pointing: ResMut<Pointing>,
    mut asked: ResMut<Asked>,
    mut motion: ResMut<Motion>,
) {
    if let Some((MouseButton::Left, node)) = pointing.held
        && let Ok(Control::Button(intent)) = controls.get(node)
        && intent.repeats()
        && pointing.over == Some(node)
        && inputs.is_idle()
    {
        motion.keep_awake();
        let repeats = |seconds: f32| ((seconds - FIRST_REPEAT) / NEXT_REPEAT).floor().max(-1.0);
        let before = repeats(pointing.seconds);
        pointing.seconds += motion.delta;
        asked.0 = (repeats(pointing.seconds) > before).then(|| intent.clone());
    }
}

pub(super) fn notice_hold(
    inputs: Res<Inputs>,
    stages: Query<(), With<Stage>>,
    viewport: Res<Viewport>,
    mut pointing: ResMut<Pointing>,
    mut asked: ResMut<Asked>,
    mut motion: ResMut<Motion>,
) {
    if let (Some(node), Some(at)) = (pointing.pressed(), pointing.resting)
        && viewport.by_finger
        && stages.contains(node)
        && !inputs.is_waiting()
        // A resting finger trembles, and those moves are not missed.
        && matches!(inputs.current, None | Some(Input::Move(_)))
    {
        motion.keep_awake();
        pointing.seconds += motion.delta;
        if pointing.seconds >= HOLD {
            let (gesture, from) = (Gesture::Hold, at);
            asked.0 = Some(Intent::Pointer(StagePointer { gesture, at, from }));
            pointing.resting = None;
        }
    }
}
