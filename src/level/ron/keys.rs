//! The keys of the two fields that are maps.

use crate::level::Field;
use crate::level::report::{Finding, Span, quoted};
use crate::rules::{Digit, Letter};

#[derive(Clone, Copy)]
pub enum Keys {
    Letters,
    Digits,
}

impl Keys {
    /// What the map in `field` is keyed by.
    pub fn of(field: &str) -> Self {
        match field == Field::Thermostats.name() {
            true => Self::Digits,
            false => Self::Letters,
        }
    }

    pub fn allow(self, c: char) -> bool {
        match self {
            Self::Letters => Letter::new(c).is_some(),
            Self::Digits => Digit::new(c).is_some(),
        }
    }

    /// The error for a `key` that is none of these.
    pub fn refuse(self, span: Span, key: &str) -> Finding {
        let rule = match self {
            Self::Letters => "a key of `goals` is one capital letter, A to Z",
            Self::Digits => "a key of `thermostats` is one digit, 1 to 9",
        };
        let typed = key.trim_matches(['"', '\'']).parse::<char>().ok();
        let meant = typed
            .map(|c| c.to_ascii_uppercase())
            .filter(|&c| self.allow(c));
        let message = format_args!("{rule}, in single quotes, not {}", quoted(key));
        Finding::error(span, message).help_if(meant.map(|c| format!("write `'{c}'`")))
    }

    /// The error for a key that has one quote and not the other.
    pub fn lacks_a_quote(self, span: Span) -> Finding {
        let (what, help) = match self {
            Self::Letters => ("letter", "a key of `goals` is written `'A'`"),
            Self::Digits => ("digit", "a key of `thermostats` is written `'1'`"),
        };
        Finding::error(span, format_args!("this {what} lacks one of its quotes")).help(help)
    }
}
