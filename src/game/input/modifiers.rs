//! From the system's key events to chords.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::chord::Chord;

/// The modifier keys that are held, followed event by event.
#[derive(Default)]
pub(super) struct Modifiers(Vec<(KeyCode, Key)>);

impl Modifiers {
    /// Takes note of `event`, and returns the chord if it completes one.
    pub(super) fn read(&mut self, event: &KeyboardInput, on_mac: bool) -> Option<Chord> {
        // With others held, a modifier can come up under another name than it went down with.
        self.0.retain(|(code, _)| *code != event.key_code);
        let modifier = match (event.key_code, &event.logical_key) {
            _ if !event.state.is_pressed() => return None,
            (_, key @ (Key::AltGraph | Key::Control | Key::Shift | Key::Alt)) => key.clone(),
            (KeyCode::ShiftLeft | KeyCode::ShiftRight, _) => Key::Shift,
            (KeyCode::ControlLeft | KeyCode::ControlRight, _) => Key::Control,
            (KeyCode::AltLeft, _) | (KeyCode::AltRight, Key::Meta) => Key::Alt,
            (KeyCode::SuperLeft | KeyCode::SuperRight, _) | (_, Key::Super | Key::Meta) => {
                Key::Super
            }
            _ => return self.chord(event, on_mac),
        };
        self.0.push((event.key_code, modifier));
        None
    }

    fn chord(&self, event: &KeyboardInput, on_mac: bool) -> Option<Chord> {
        let held = |modifier: Key| self.0.iter().any(|(_, key)| *key == modifier);
        // Elsewhere, whatever is pressed with this key is meant for the desktop.
        if held(Key::Super) && !on_mac {
            return None;
        }
        let (ctrl, alt) = (held(Key::Control) || held(Key::Super), held(Key::Alt));
        let text = event
            .text
            .as_deref()
            .unwrap_or_default()
            .replace(char::is_control, "");
        // Option types on a Mac, and Windows takes Ctrl with Alt for AltGr.
        let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric());
        let third_level = held(Key::AltGraph) || alt && if ctrl { !is_plain } else { on_mac };
        let key = key_name(event.key_code, &event.logical_key)?;
        // Which signs and digits need Shift differs from layout to layout.
        let is_sign = key.len() == 1 && !key.starts_with(|c: char| c.is_ascii_alphabetic());
        Some(Chord {
            key,
            shift: held(Key::Shift) && !is_sign,
            ctrl: ctrl && !third_level,
            alt: alt || third_level,
            text: if third_level || !(ctrl || alt) {
                text
            } else {
                String::new()
            },
            is_repeat: event.repeat,
        })
    }
}

/// The layout's own character where that is ASCII, so that Z is the key marked Z on any Latin
/// layout. Other scripts fall back on the key's place, which is the Latin letter on its cap.
fn key_name(code: KeyCode, logical: &Key) -> Option<String> {
    let place = format!("{code:?}");
    let digit = place.strip_prefix("Digit");
    let name = match logical {
        Key::Character(typed) => match (typed.as_str(), digit, code) {
            ("=" | "+", ..) => "+",
            ("-", ..) => "-",
            (_, Some(digit), _) => digit,
            (typed, ..) if typed.is_ascii() => return Some(typed.to_ascii_uppercase()),
            (_, _, KeyCode::Comma) => ",",
            (_, _, KeyCode::Period) => ".",
            (typed, ..) => place.strip_prefix("Key").unwrap_or(typed),
        },
        Key::Escape => "Esc",
        Key::ArrowUp => "↑",
        Key::ArrowRight => "→",
        Key::ArrowDown => "↓",
        Key::ArrowLeft => "←",
        Key::CapsLock | Key::NumLock => {
            return None;
        }
        Key::Dead(_) | Key::Unidentified(_) => digit.or(place.strip_prefix("Key"))?,
        named => return Some(format!("{named:?}")),
    };
    Some(name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_named_by_their_caps_on_any_layout() {
        for (layout, code, typed, name) in [
            ("QWERTY", KeyCode::KeyR, "r", "R"),
            ("German", KeyCode::KeyY, "z", "Z"),
            ("AZERTY", KeyCode::Digit3, "\"", "3"),
            ("AZERTY", KeyCode::Digit6, "-", "-"),
            ("Dvorak", KeyCode::KeyW, ",", ","),
            ("Russian", KeyCode::KeyR, "к", "R"),
            ("Russian", KeyCode::Period, "ю", "."),
            ("Korean", KeyCode::KeyR, "ㄱ", "R"),
        ] {
            let found = key_name(code, &Key::Character(typed.into()));
            assert_eq!(found.as_deref(), Some(name), "{layout}");
        }
    }

    /// The label and the text of the last of these keys, pressed with all before it held.
    fn pressing(keys: &[(KeyCode, Key)], on_mac: bool) -> Option<(String, String)> {
        let mut modifiers = Modifiers::default();
        let chords = keys.iter().map(|(code, key)| {
            let event = KeyboardInput {
                key_code: *code,
                logical_key: key.clone(),
                state: bevy::input::ButtonState::Pressed,
                text: if let Key::Character(text) = key {
                    Some(text.clone())
                } else {
                    None
                },
                repeat: false,
                window: Entity::PLACEHOLDER,
            };
            modifiers.read(&event, on_mac)
        });
        chords
            .collect::<Vec<_>>()
            .pop()?
            .map(|chord| (chord.to_string(), chord.text))
    }

    #[test]
    fn modifiers_mean_what_they_do_on_each_system() {
        let cmd = || (KeyCode::SuperLeft, Key::Super);
        let ctrl = || (KeyCode::ControlLeft, Key::Control);
        let alt = || (KeyCode::AltLeft, Key::Alt);
        let alt_gr = || (KeyCode::AltRight, Key::AltGraph);
        let c = |typed: &str| (KeyCode::KeyC, Key::Character(typed.into()));
        for (keys, on_mac, expected) in [
            (vec![cmd(), c("c")], false, None),
            (vec![cmd(), c("c")], true, Some(("Ctrl+C", ""))),
            (vec![alt(), c("c")], false, Some(("Alt+C", ""))),
            (vec![alt(), c("ç")], true, Some(("Alt+C", "ç"))),
            (vec![alt_gr(), c("ć")], false, Some(("Alt+C", "ć"))),
            (vec![ctrl(), alt_gr(), c("ć")], false, Some(("Alt+C", "ć"))),
            (vec![ctrl(), alt(), c("ć")], false, Some(("Alt+C", "ć"))),
            (vec![ctrl(), alt(), c("c")], false, Some(("Ctrl+Alt+C", ""))),
        ] {
            let expected = expected.map(|(label, text)| (label.to_owned(), text.to_owned()));
            assert_eq!(pressing(&keys, on_mac), expected, "{keys:?}");
        }
    }
}
