//! Keys, pointer and touch become intents, one a frame and in the order they came.
//!
//! Taking one at a time means that every input meets the screen that the last one left, however
//! slow the frames are.

mod chord;
mod focus;
mod intent;
mod keyboard;
mod pointer;
mod shortcut;

use std::collections::VecDeque;

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::window::WindowEvent;

pub use chord::Chord;
pub use focus::Focus;
pub use intent::{Asked, Intent, on};
pub use keyboard::{Arrow, Confirm, Digit, FieldKey, KeyCapture};
pub use pointer::{Gesture, Pointing, Stage, StagePointer};
pub use shortcut::{Bindings, Scope, Shortcut};

use super::motion::Motion;
use super::screen::{Overlay, Screen, Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inputs>().init_resource::<Asked>();
    app.add_plugins((
        shortcut::plugin,
        keyboard::plugin,
        pointer::plugin,
        focus::plugin,
    ));
    let interpret = (keyboard::interpret, pointer::interpret);
    app.add_systems(
        Update,
        (gather, take_next, interpret).chain().in_set(Step::Input),
    );
}

/// One thing that the user did.
#[derive(Clone)]
pub enum Input {
    /// A key went down.
    Key(Chord),
    /// The pointer moved to this point of the window, in logical pixels.
    Move(Vec2),
    /// The pointer left the window.
    Leave,
    /// A mouse button or a finger went down.
    Press(MouseButton),
    /// A mouse button or a finger came up.
    Release(MouseButton),
    /// The wheel turned by this many notches.
    Wheel(f32),
    /// A request that needs no interpreting.
    Intent(Intent),
}

/// The inputs that wait their turn.
#[derive(Resource, Default)]
pub struct Inputs {
    waiting: VecDeque<Input>,
    current: Option<Input>,
}

impl Inputs {
    /// Queues `input` behind the others.
    pub fn push(&mut self, input: Input) {
        match (self.waiting.back_mut(), input) {
            (Some(Input::Move(last)), Input::Move(to)) => *last = to,
            (Some(Input::Wheel(last)), Input::Wheel(notches)) => *last += notches,
            (_, input) => self.waiting.push_back(input),
        }
    }

    /// Whether this frame has no input and none waits.
    pub fn is_idle(&self) -> bool {
        !self.is_waiting() && self.current.is_none()
    }

    /// Whether any input is still to be taken.
    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }
}

/// A touchpad reports pixels, and this many stand for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 60.0;

fn gather(
    mut events: MessageReader<WindowEvent>,
    mut inputs: ResMut<Inputs>,
    mut motion: ResMut<Motion>,
    mut modifiers: Local<chord::Modifiers>,
    mut finger: Local<Option<u64>>,
    fields: Query<(), With<EditableText>>,
) {
    for event in events.read() {
        motion.keep_awake();
        match event {
            WindowEvent::KeyboardInput(key) => {
                // A held key must not run ahead of the frames.
                let backlog = key.repeat && inputs.is_waiting();
                // A text field has had its keys already, and the one that leaves it must not lag.
                let is_typed = |chord: &Chord| {
                    !fields.is_empty()
                        && !chord.ctrl
                        && !["Enter", "Esc", "Tab"].contains(&chord.key())
                };
                if let Some(chord) = modifiers.read(key).filter(|it| !backlog && !is_typed(it)) {
                    inputs.push(Input::Key(chord));
                }
            }
            WindowEvent::KeyboardFocusLost(_) => *modifiers = default(),
            WindowEvent::CursorMoved(moved) => inputs.push(Input::Move(moved.position)),
            WindowEvent::CursorLeft(_) => inputs.push(Input::Leave),
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                inputs.push(Input::Press(click.button));
            }
            WindowEvent::MouseButtonInput(click) => inputs.push(Input::Release(click.button)),
            WindowEvent::MouseWheel(wheel) => inputs.push(Input::Wheel(match wheel.unit {
                MouseScrollUnit::Line => wheel.y,
                MouseScrollUnit::Pixel => wheel.y / PIXELS_A_NOTCH,
            })),
            WindowEvent::TouchInput(touch) => {
                pointer::follow_finger(touch, &mut finger, &mut inputs)
            }
            _ => {}
        }
    }
}

fn take_next(
    mut inputs: ResMut<Inputs>,
    mut asked: ResMut<Asked>,
    mut motion: ResMut<Motion>,
    screen: Res<State<Screen>>,
    overlay: Res<State<Overlay>>,
    fields: Query<&EditableText>,
) {
    // A screen or an overlay has no controls until the end of its first frame.
    let arriving = screen.is_changed() || overlay.is_changed();
    // What was typed before an input reaches its field only at the end of this frame.
    let typing = fields.iter().any(|field| !field.pending_edits.is_empty());
    inputs.current = inputs.waiting.pop_front_if(|_| !arriving && !typing);
    asked.0 = match &inputs.current {
        Some(Input::Intent(intent)) => Some(intent.clone()),
        _ => None,
    };
    if arriving || !inputs.is_idle() {
        motion.keep_awake();
    }
}
