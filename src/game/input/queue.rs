//! The inputs that wait their turn, and how window events become them.

use std::collections::VecDeque;

use bevy::clipboard::ClipboardRead;
use bevy::input::ButtonState;
use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::window::WindowEvent;

use super::modifiers::Modifiers;
use super::raw::Input;
use super::touch::Fingers;
use super::typing;
use crate::game::core::{Asked, Motion, Overlay, Screen, Viewport};
use crate::game::platform::{Clipboard, IN_BROWSER, on_mac};

/// The inputs that wait their turn.
#[derive(Resource, Default)]
pub struct Inputs {
    waiting: VecDeque<Input>,
    /// The paste that a field is waiting for, ahead of them all.
    pasting: Option<ClipboardRead>,
    passed: typing::Passed,
    pub(super) current: Option<Input>,
    are_by_key: bool,
}

impl Inputs {
    /// Queues `input` behind the others.
    pub fn push(&mut self, input: Input) {
        match (self.waiting.back_mut(), input) {
            (Some(Input::Move(last)), Input::Move(to)) => *last = to,
            (Some(Input::Wheel(last)), Input::Wheel(notches)) => *last += notches,
            (Some(Input::Pinch(last)), Input::Pinch(next)) => {
                (last.to, last.factor) = (next.to, last.factor * next.factor)
            }
            (_, input) => self.waiting.push_back(input),
        }
    }

    /// Gives `field` the inputs at the head of the queue that are for it.
    fn type_into(&mut self, field: &mut EditableText, clipboard: &mut Clipboard) {
        loop {
            if let Some(pasting) = &mut self.pasting {
                let Some(pasted) = pasting.poll_result() else {
                    return;
                };
                self.waiting
                    .push_front(Input::Text(pasted.unwrap_or_default()));
                self.pasting = None;
            }
            match self.waiting.front() {
                _ if self.passed.is_waiting(field) => return,
                Some(Input::Key(chord)) if chord.ctrl && chord.key() == "V" => {
                    self.pasting = Some(clipboard.paste())
                }
                Some(Input::Key(chord)) if let Some(edit) = typing::edit(chord) => {
                    self.passed.edit(edit, field)
                }
                // The room for it is known only once the edits before it are made.
                Some(Input::Text(text)) if field.pending_edits.is_empty() => {
                    self.passed.insert(text, field)
                }
                Some(&Input::Retract(count)) => self.passed.retract(count, field),
                _ => return,
            }
            self.waiting.pop_front();
        }
    }

    /// Whether a key has been used since the last press, so that the focus should be seen.
    pub fn are_by_key(&self) -> bool {
        self.are_by_key
    }

    /// Whether this frame has no input and none waits.
    pub fn is_idle(&self) -> bool {
        !self.is_waiting() && self.current.is_none()
    }

    /// Whether any input is still to be taken.
    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty() || self.pasting.is_some()
    }
}

/// A touchpad reports physical pixels, and this many logical ones stand for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 60.0;

pub(super) fn gather(
    mut events: MessageReader<WindowEvent>,
    mut inputs: ResMut<Inputs>,
    mut motion: ResMut<Motion>,
    mut modifiers: Local<Modifiers>,
    mut fingers: Local<Fingers>,
    mut viewport: ResMut<Viewport>,
    fields: Query<(), With<EditableText>>,
    window: Single<&Window>,
) {
    for event in events.read() {
        motion.keep_awake();
        let by_finger = match event {
            WindowEvent::TouchInput(_) => true,
            WindowEvent::CursorMoved(_) | WindowEvent::MouseButtonInput(_) => false,
            // A field's keys may be drawn on the screen.
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() && fields.is_empty() => false,
            _ => viewport.by_finger,
        };
        viewport.set_if_neq(Viewport {
            by_finger,
            ..*viewport
        });
        match event {
            // The page hands over composed and pasted text as a key that is on no keyboard,
            // after a backspace for each character that it replaces.
            WindowEvent::KeyboardInput(KeyboardInput {
                key_code: KeyCode::Unidentified(_),
                text: Some(text),
                state: ButtonState::Pressed,
                ..
            }) if IN_BROWSER => {
                let all = text.trim_start_matches('\0');
                let new = all.trim_start_matches('\u{8}');
                let retraction = (all != new).then(|| Input::Retract(all.len() - new.len()));
                let text = (!new.is_empty()).then(|| Input::Text(new.into()));
                retraction
                    .into_iter()
                    .chain(text)
                    .for_each(|it| inputs.push(it));
            }
            WindowEvent::KeyboardInput(key) => {
                // A held key must not run ahead of the frames.
                let backlog = key.repeat && inputs.is_waiting();
                if let Some(chord) = modifiers.read(key, on_mac()).filter(|_| !backlog) {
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
                MouseScrollUnit::Pixel => wheel.y / window.scale_factor() / PIXELS_A_NOTCH,
            })),
            WindowEvent::TouchInput(touch) => {
                fingers
                    .follow(touch)
                    .into_iter()
                    .for_each(|it| inputs.push(it));
            }
            _ => {}
        }
    }
}

pub(super) fn take_next(
    mut inputs: ResMut<Inputs>,
    mut asked: ResMut<Asked>,
    mut motion: ResMut<Motion>,
    screen: Res<State<Screen>>,
    overlay: Res<State<Overlay>>,
    focus: Res<InputFocus>,
    mut fields: Query<&mut EditableText>,
    mut clipboard: Clipboard,
) {
    // A screen or an overlay has no controls until the end of its first frame.
    let mut must_wait = screen.is_changed() || overlay.is_changed();
    if let Some(mut field) = focus.get().and_then(|field| fields.get_mut(field).ok()) {
        inputs.type_into(&mut field, &mut clipboard);
        // What was typed before an input reaches its field only at the end of this frame.
        must_wait |= !field.pending_edits.is_empty() || inputs.pasting.is_some();
    } else {
        (inputs.pasting, inputs.passed) = default();
    }
    inputs.current = inputs.waiting.pop_front_if(|_| !must_wait);
    inputs.are_by_key = match inputs.current {
        Some(Input::Key(_)) => true,
        Some(Input::Press(_)) => false,
        _ => inputs.are_by_key,
    };
    asked.0 = match &inputs.current {
        Some(Input::Intent(intent)) => Some(intent.clone()),
        _ => None,
    };
    if must_wait || !inputs.is_idle() {
        motion.keep_awake();
    }
}
