//! A key with its modifiers, named by what is printed on it.

use std::fmt;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

/// A key press such as `R`, `Shift+Z` or `Ctrl+S`. It displays as the label that the player sees.
#[derive(Clone, Debug)]
pub struct Chord {
    pub(super) key: String,
    pub(super) shift: bool,
    pub(super) ctrl: bool,
    /// What it types into a field, which is no part of what it is bound to.
    pub(super) text: String,
}

impl PartialEq for Chord {
    fn eq(&self, other: &Self) -> bool {
        (&self.key, self.shift, self.ctrl) == (&other.key, other.shift, other.ctrl)
    }
}

impl Chord {
    /// The key's name, without the modifiers.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Reads a chord as it displays.
    pub fn named(name: &str) -> Self {
        let (ctrl, name) = name
            .strip_prefix("Ctrl+")
            .map_or((false, name), |rest| (true, rest));
        let (shift, name) = name
            .strip_prefix("Shift+")
            .map_or((false, name), |rest| (true, rest));
        Self {
            key: name.to_owned(),
            shift,
            ctrl,
            text: name.parse::<char>().map_or(String::new(), String::from),
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ctrl = if self.ctrl { "Ctrl+" } else { "" };
        let shift = if self.shift { "Shift+" } else { "" };
        write!(f, "{ctrl}{shift}{}", self.key)
    }
}

/// The modifiers that are held, followed event by event.
#[derive(Default)]
pub(super) struct Modifiers {
    shift: bool,
    ctrl: bool,
}

impl Modifiers {
    /// Takes note of `event`, and returns the chord if it completes one.
    pub(super) fn read(&mut self, event: &KeyboardInput) -> Option<Chord> {
        use KeyCode::*;
        let down = event.state.is_pressed();
        match (event.key_code, &event.logical_key) {
            (ShiftLeft | ShiftRight, _) => self.shift = down,
            (ControlLeft | ControlRight, _) | (_, Key::Control) => self.ctrl = down,
            (SuperLeft | SuperRight, _) if cfg!(target_os = "macos") => self.ctrl = down,
            (code, logical) if down => {
                let key = key_name(code, logical)?;
                // Which signs and digits need Shift differs from layout to layout.
                let is_sign = key.len() == 1 && !key.starts_with(|c: char| c.is_ascii_alphabetic());
                return Some(Chord {
                    key,
                    shift: self.shift && !is_sign,
                    ctrl: self.ctrl,
                    text: event
                        .text
                        .as_deref()
                        .unwrap_or_default()
                        .replace(char::is_control, ""),
                });
            }
            _ => {}
        }
        None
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
        Key::Alt | Key::AltGraph | Key::Super | Key::Meta | Key::CapsLock | Key::NumLock => {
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

    #[test]
    fn a_chord_reads_back_from_its_label() {
        for name in ["R", "+", "Shift+Z", "Ctrl++", "Ctrl+Shift+S", "Space"] {
            assert_eq!(Chord::named(name).to_string(), name);
        }
    }
}
