//! What the pointer is on, and what a press, drag or release there means.

use bevy::ecs::system::SystemParam;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack};

use super::{Asked, Focus, Input, Inputs, Scope};
use crate::game::ui::{Control, Modal};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointing>();
}

/// Marks the gap between the panels in which the board is drawn.
#[derive(Component)]
pub struct Stage;

/// What the pointer did on the stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// It moved with no button held.
    Hover,
    /// It left for a panel or another window.
    Leave,
    /// A button went down.
    Press(MouseButton),
    /// It moved with a button held since a press on the stage.
    Drag(MouseButton),
    /// That button came up.
    Release(MouseButton),
    /// The wheel turned by this many notches.
    Wheel(f32),
}

/// A gesture on the stage, with its places in the window in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StagePointer {
    /// What happened.
    pub gesture: Gesture,
    /// Where the pointer is.
    pub at: Vec2,
    /// Where it was before this input.
    pub from: Vec2,
}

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
        let top = self.stack.uinodes.iter().rev().copied().find(|&node| {
            self.boxes
                .get(node)
                .is_ok_and(|(computed, transform, clip)| {
                    computed.contains_point(*transform, point)
                        && clip.is_none_or(|clip| clip.clip.contains(point))
                        && (active(node) || painted(node))
                })
        })?;
        let mut controls = self
            .parents
            .iter_ancestors(top)
            .filter(|&node| self.controls.contains(node));
        if active(top) {
            Some(top)
        } else {
            controls.next()
        }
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
    mut focus: ResMut<Focus>,
    scope: Res<Scope>,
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
            if *scope != Scope::Anywhere && !modal.0 {
                // The mouse has taken over, so the arrows belong to the board again.
                focus.0 = None;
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
    match (nodes.controls.get(node), gesture) {
        (Ok(Control::Button(intent)), Gesture::Release(MouseButton::Left))
            if over == Some(node) =>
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
            asked.set(StagePointer {
                gesture,
                at,
                from: was_at.unwrap_or(at),
            });
        }
        _ => {}
    }
}

/// The first finger down acts as the mouse and its left button.
pub(super) fn follow_finger(touch: &TouchInput, finger: &mut Option<u64>, inputs: &mut Inputs) {
    if *finger.get_or_insert(touch.id) != touch.id {
        return;
    }
    inputs.push(Input::Move(touch.position));
    match touch.phase {
        TouchPhase::Started => inputs.push(Input::Press(MouseButton::Left)),
        TouchPhase::Moved => {}
        TouchPhase::Ended | TouchPhase::Canceled => {
            inputs.push(Input::Release(MouseButton::Left));
            *finger = None;
        }
    }
}
