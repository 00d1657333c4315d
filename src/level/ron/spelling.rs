//! Where a level file is spelt otherwise than `ron` would have it by default.

use ron::ser::PrettyConfig;
use ron::value::RawValue;
use serde::{Deserialize, Serialize, Serializer, ser};

use crate::level::printable;

/// What each level of nesting is indented by.
pub const INDENT: &str = "    ";

/// `value` as RON, with a line for each member of the outermost `depth` levels.
pub fn written(value: &impl Serialize, depth: usize) -> ron::Result<String> {
    let style = PrettyConfig::new().new_line("\n").indentor(INDENT);
    ron::ser::to_string_pretty(value, style.depth_limit(depth).escape_strings(false))
}

fn verbatim<S: Serializer>(ron: &str, to: S) -> Result<S::Ok, S::Error> {
    let raw = RawValue::from_ron(ron).map_err(ser::Error::custom)?;
    raw.serialize(to)
}

/// A list or a map that is written on one line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Inline<T>(pub T);

impl<T: Serialize> Serialize for Inline<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        verbatim(&written(&self.0, 0).map_err(ser::Error::custom)?, to)
    }
}

/// Words for a player, escaped only where a terminal would obey them: `ron` would also escape
/// every apostrophe, and the vowels of many scripts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Text(pub String);

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let spelt = |c: char| match c.to_string() {
            plain if !matches!(c, '"' | '\\') && printable(&plain) == plain => plain,
            _ => c.escape_default().to_string(),
        };
        let inside: String = self.0.chars().map(spelt).collect();
        verbatim(&format!("\"{inside}\""), to)
    }
}
