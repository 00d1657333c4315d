//! What a key means, given the focus and the screen.

use bevy::prelude::*;

use super::bindings::Bindings;
use super::chord::Chord;
use super::focus::Navigator;
use super::queue::Inputs;
use super::raw::Input;
use crate::game::core::{Asked, FieldKey, Intent, Modal, Scope, Screen, Shortcut};
use crate::rules::Facing;

/// While this is set, every key asks for what it makes of the key, for rebinding.
#[derive(Resource, Default)]
pub struct KeyCapture(pub Option<fn(Chord) -> Intent>);

pub(super) fn interpret(
    inputs: Res<Inputs>,
    mut asked: ResMut<Asked>,
    mut navigator: Navigator,
    bindings: Res<Bindings>,
    screen: Res<State<Screen>>,
    modal: Res<Modal>,
    capture: Res<KeyCapture>,
) {
    let Some(Input::Key(chord)) = &inputs.current else {
        return;
    };
    let place = if modal.0 {
        Scope::Anywhere
    } else {
        screen.scope()
    };
    let shortcut = bindings.find(chord, place);
    let on_board = place != Scope::Anywhere;
    // A held key goes on only where it moves the focus, or what it asks for repeats.
    let is_held = chord.is_repeat && !["Tab", "↑", "→", "↓", "←"].contains(&chord.key());
    asked.0 = match capture.0 {
        _ if is_held && (capture.0.is_some() || navigator.is_typing()) => None,
        _ if is_held && chord.key() == "Enter" => navigator.press().filter(Intent::repeats),
        _ if is_held => shortcut.map(Intent::from).filter(Intent::repeats),
        Some(request) => Some(request(chord.clone())),
        None if navigator.is_typing() => in_field(chord, shortcut, on_board, &mut navigator),
        None => elsewhere(chord, shortcut, on_board, &mut navigator),
    };
}

/// The keys that a field does not take for itself leave it, or do nothing.
fn in_field(
    chord: &Chord,
    shortcut: Option<Shortcut>,
    on_board: bool,
    navigator: &mut Navigator,
) -> Option<Intent> {
    use Shortcut::{Redo, Save, SaveAs, Undo};
    let intent = match (chord.key(), shortcut) {
        ("Enter", _) => Intent::Field(FieldKey::Enter),
        ("Esc", _) => Intent::Field(FieldKey::Esc),
        ("Tab", _) => Intent::Field(FieldKey::Tab),
        (_, Some(shortcut @ (Save | SaveAs | Undo | Redo))) if chord.ctrl => shortcut.into(),
        _ => return None,
    };
    navigator.leave_field();
    if chord.key() == "Tab" {
        navigator.cycle(chord.shift, on_board);
    }
    Some(intent)
}

fn elsewhere(
    chord: &Chord,
    shortcut: Option<Shortcut>,
    on_board: bool,
    navigator: &mut Navigator,
) -> Option<Intent> {
    let key = chord.key();
    let arrow = ["↑", "→", "↓", "←"].iter().position(|&arrow| arrow == key);
    match (key, arrow.map(|index| Facing::ALL[index]), shortcut) {
        _ if chord.alt || chord.ctrl => return shortcut.map(Intent::from),
        ("Tab", ..) => navigator.cycle(chord.shift, on_board),
        (_, Some(facing), _) if navigator.has_focus() || !on_board => {
            return navigator.steer(facing);
        }
        (_, Some(_), _) if chord.shift && chord.is_repeat => {}
        (_, Some(facing), _) if chord.shift => return Some(Intent::ShiftArrow(facing)),
        (_, Some(facing), _) => return Some(Intent::Arrow(facing)),
        ("Enter", ..) if navigator.has_focus() => return navigator.press(),
        ("Space", ..) if !on_board => return navigator.press(),
        ("Enter", ..) => return Some(Intent::Confirm),
        (.., Some(Shortcut::Back)) if on_board && navigator.has_focus() => navigator.move_to(None),
        _ => {
            return shortcut
                .map(Intent::from)
                .or(key.parse().ok().map(Intent::Digit));
        }
    }
    None
}
