//! What a key means, given the focus and the screen.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;

use super::focus::Navigator;
use super::{Asked, Bindings, Input, Inputs, Scope, Shortcut};
use crate::game::ui::Modal;
use crate::rules::Facing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyCapture>();
}

/// An arrow key that no button took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// Which.
    pub facing: Facing,
    /// Whether Shift was held.
    pub shift: bool,
}

/// Enter, with no button in focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Confirm;

/// A digit key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digit(pub u8);

/// The key by which a text field has just been left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKey {
    Enter,
    Esc,
    Tab,
}

/// While true, every key arrives as a plain [`Chord`](super::Chord) intent, for rebinding.
#[derive(Resource, Default)]
pub struct KeyCapture(pub bool);

pub(super) fn interpret(
    inputs: Res<Inputs>,
    mut asked: ResMut<Asked>,
    mut navigator: Navigator,
    bindings: Res<Bindings>,
    scope: Res<Scope>,
    modal: Res<Modal>,
    capture: Res<KeyCapture>,
    mut typing_in: ResMut<InputFocus>,
    fields: Query<(), With<EditableText>>,
) {
    let Some(Input::Key(chord)) = &inputs.current else {
        return;
    };
    if capture.0 {
        return asked.set(chord.clone());
    }
    let key = chord.key.as_str();
    if typing_in.get().is_some_and(|field| fields.contains(field)) {
        use Shortcut::{Redo, Save, SaveAs, Undo};
        match (key, bindings.find(chord, *scope)) {
            ("Enter", _) => asked.set(FieldKey::Enter),
            ("Esc", _) => asked.set(FieldKey::Esc),
            ("Tab", _) => asked.set(FieldKey::Tab),
            (_, Some(shortcut @ (Save | SaveAs | Undo | Redo))) if chord.ctrl && !modal.0 => {
                asked.set(shortcut)
            }
            _ => return,
        }
        typing_in.clear();
        if key != "Tab" {
            return;
        }
    }
    let place = if modal.0 { Scope::Anywhere } else { *scope };
    let on_board = place != Scope::Anywhere;
    let arrow = ["↑", "→", "↓", "←"].iter().position(|&arrow| arrow == key);
    match (key, arrow.map(|index| Facing::ALL[index])) {
        ("Tab", _) => navigator.cycle(chord.shift, on_board),
        (_, Some(facing)) if navigator.has_focus() || !on_board => {
            asked.0 = navigator.steer(facing)
        }
        (_, Some(facing)) => asked.set(Arrow {
            facing,
            shift: chord.shift,
        }),
        ("Enter", _) if navigator.has_focus() => asked.0 = navigator.press(),
        ("Space", _) if !on_board => asked.0 = navigator.press(),
        ("Enter", _) => asked.set(Confirm),
        _ => match (bindings.find(chord, place), key.parse()) {
            (Some(Shortcut::Back), _) if on_board && navigator.has_focus() => navigator.release(),
            (Some(shortcut), _) => asked.set(shortcut),
            (None, Ok(digit)) => asked.set(Digit(digit)),
            (None, Err(_)) => {}
        },
    }
}
