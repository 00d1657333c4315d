//! What the pointer is on, and what a press, drag or release there means.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack};

use super::control::{Control, Stage};
use super::queue::{Input, Inputs};
use crate::game::core::{Asked, Gesture, Intent, Modal, Scope, Screen, StagePointer};

/// Where the pointer is and what it holds.
#[derive(Resource, Default)]
pub struct Pointing {
    /// The node under the pointer, if that is a control or the stage.
    pub over: Option<Entity>,
    at: Option<Vec2>,
    held: Option<(MouseButton, Entity)>,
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
    fills: Query<'w, 's, &'static BackgroundColor>,
    controls: Query<'w, 's, &'static Control>,
    stages: Query<'w, 's, (), With<Stage>>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Nodes<'_, '_> {
    /// The control or stage at a point in physical pixels. Anything painted on top shields it.
    fn hit(&self, point: Vec2) -> Option<Entity> {
        let active = |node: Entity| self.controls.contains(node) || self.stages.contains(node);
        let painted = |node: Entity| self.fills.get(node).is_ok_and(|fill| fill.0.alpha() > 0.0);
        let is_under = |node: Entity| {
            let (computed, transform, clip) = self.boxes.get(node).ok()?;
            let is_shown = clip.is_none_or(|clip| clip.clip.contains(point));
            (is_shown && computed.contains_point(*transform, point)).then_some(node)
        };
        let mut nodes = self
            .stack
            .uinodes
            .iter()
            .rev()
            .copied()
            .filter_map(is_under);
        let top = nodes.find(|&node| active(node) || painted(node))?;
        let mut controls = self
            .parents
            .iter_ancestors(top)
            .filter(|&node| self.controls.contains(node));
        active(top).then_some(top).or_else(|| controls.next())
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
    window: Single<&Window>,
) {
    let (was_at, was_over, held) = (pointing.at, pointing.over, pointing.held);
    match inputs.current {
        Some(Input::Move(to)) => pointing.at = Some(to),
        Some(Input::Leave) if held.is_none() => pointing.at = None,
        _ => {}
    }
    let point = pointing.at.map(|at| at * window.scale_factor());
    pointing.over = point.and_then(|point| nodes.hit(point));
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
        (Some(Input::Press(button)), _) => {
            pointing.held = over.map(|node| (*button, node));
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
    match (nodes.controls.get(node), gesture) {
        (Ok(Control::Button(intent)), Gesture::Release(MouseButton::Left))
            if over == Some(node) && !is_typed_in =>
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
