//! A key with its modifiers, named by what is printed on it.

use std::fmt;

/// A key press such as `R`, `Shift+Z` or `Ctrl+S`. It displays as the label that the player sees.
#[derive(Clone, Debug)]
pub struct Chord {
    pub(super) key: String,
    pub(super) shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub(super) ctrl: bool,
    pub(super) alt: bool,
    /// What it types into a field. This and the next are no part of what it is bound to.
    pub(super) text: String,
    /// Whether the key is only being held.
    pub(super) is_repeat: bool,
}

impl PartialEq for Chord {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key && self.modifiers() == other.modifiers()
    }
}

const PREFIXES: [&str; 3] = ["Ctrl+", "Alt+", "Shift+"];

impl Chord {
    /// The key's name, without the modifiers.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Reads a chord as it displays.
    pub fn named(name: &str) -> Self {
        let mut key = name;
        let [ctrl, alt, shift] =
            PREFIXES.map(|prefix| key.strip_prefix(prefix).map(|rest| key = rest).is_some());
        let text = key.parse::<char>().ok().filter(|_| !ctrl && !alt);
        Self {
            key: key.to_owned(),
            shift,
            ctrl,
            alt,
            text: String::from_iter(text),
            is_repeat: false,
        }
    }

    fn modifiers(&self) -> [bool; 3] {
        [self.ctrl, self.alt, self.shift]
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (prefix, is_held) in PREFIXES.into_iter().zip(self.modifiers()) {
            f.write_str(if is_held { prefix } else { "" })?;
        }
        f.write_str(&self.key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chord_reads_back_from_its_label() {
        for name in [
            "R",
            "+",
            "Shift+Z",
            "Ctrl++",
            "Ctrl+Shift+S",
            "Space",
            "Ctrl+Alt+Shift+X",
        ] {
            assert_eq!(Chord::named(name).to_string(), name);
        }
    }
}
