//! One value read by `ron`, and its complaints put in a designer's words.

use ron::error::{Error, Position, SpannedError};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::lexer::{Bracket, Kind, tokens};
use super::outline::Node;
use crate::level::limits;
use crate::level::report::{Finding, Span, quoted};
use crate::rules::Power;

/// Reads the value at `node`. `role` is the field that it belongs to, for [`expectation`].
pub fn read<T: DeserializeOwned>(text: &str, node: &Node, role: &str) -> Result<T, Finding> {
    let source = without_comments(text, &node.span);
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options
        .from_str(&source)
        .map_err(|error| explain(text, node, role, &source, error))
}

/// The text at `span` with spaces for all that lies between its tokens, and `\n` for its line
/// ends: `ron` knows neither a non-breaking space nor a lone CR.
fn without_comments(text: &str, span: &Span) -> String {
    let mut source = String::with_capacity(span.len());
    for token in tokens(&text[..span.end], span.start).filter(|token| token.kind != Kind::Comment) {
        source.extend(std::iter::repeat_n(
            ' ',
            token.span.start - span.start - source.len(),
        ));
        source.push_str(&text[token.span]);
    }
    source.replace("\r\n", "\n").replace('\r', "\n")
}

fn explain(text: &str, node: &Node, role: &str, source: &str, error: SpannedError) -> Finding {
    let stopped = node.span.start + offset(source, error.span.end);
    let is_record = node.members_in(Bracket::Round).is_some();
    let member = node
        .members()
        .iter()
        .rfind(|member| member.head().start < stopped);
    let member = member.filter(|member| member.key.is_some() && is_record);
    let key = member.map_or(node.span.clone(), |member| member.head());
    let value = member.map_or(node, |member| &member.value).unwrapped(text);
    match error.code {
        Error::NoSuchStructField {
            expected, found, ..
        } => unknown(key, "field", &found, expected),
        Error::NoSuchEnumVariant {
            expected, found, ..
        } => unknown(value.span.clone(), &text[key], &found, expected),
        Error::DuplicateStructField { field, .. } => repeated(key, field),
        Error::MissingStructField { field, .. } => Finding::error(
            node.span.clone(),
            format_args!("the field `{field}` is missing"),
        )
        .help(format_args!("`{field}` takes {}", expectation(field))),
        Error::InvalidEscape(_) => {
            let before = &text[node.span.start..text.floor_char_boundary(stopped)];
            let at = node.span.start + before.rfind('\\').unwrap_or(0);
            Finding::error(
                at..text.ceil_char_boundary(at + 2),
                "this escape means nothing",
            )
            .help("write a backslash as `\\\\`")
        }
        _ => {
            let mut keys = node
                .members()
                .iter()
                .filter_map(|member| member.key.clone());
            match keys.find(|key| text[key.clone()].starts_with(['"', '\''])) {
                Some(key) => Finding::error(key, "a field's name takes no quotes"),
                None => mismatch(
                    text,
                    value,
                    member.and_then(|m| m.key(text)).unwrap_or(role),
                ),
            }
        }
    }
}

fn offset(source: &str, Position { line, col }: Position) -> usize {
    let start: usize = source
        .split_inclusive('\n')
        .take(line - 1)
        .map(str::len)
        .sum();
    let columns = source[start..].chars().take(col - 1);
    start + columns.map(char::len_utf8).sum::<usize>()
}

/// The error for a value of the wrong kind or out of range.
pub fn mismatch(text: &str, value: &Node, role: &str) -> Finding {
    let found = text[value.span.clone()]
        .split_whitespace()
        .take(12)
        .collect::<Vec<_>>()
        .join(" ");
    let message = format_args!(
        "`{role}` takes {}, not {}",
        expectation(role),
        quoted(found)
    );
    let finding = Finding::error(value.span.clone(), message);
    let is_list = value.members_in(Bracket::Square).is_some();
    let after_colon = text[..value.span.start].trim_end().ends_with(':');
    match (role, text[value.span.clone()].parse::<usize>()) {
        ("heaters", Ok(count @ 1..=limits::HEATERS)) if after_colon => {
            let powers = vec![Power::CLASSIC.to_string(); count].join(", ");
            finding.help(format_args!(
                "for that many classic heaters, write `[{powers}]`"
            ))
        }
        ("map", _) if is_list => finding
            .help("drop the list's brackets, commas and inner quotes: a string can span lines"),
        _ => finding,
    }
}

/// The error for a name that is none of `known`.
pub fn unknown(span: Span, what: &str, found: &str, known: &[&str]) -> Finding {
    let finding = Finding::error(span, format_args!("there is no {what} {}", quoted(found)));
    let typed: String = found
        .trim_matches(['"', '\''])
        .to_lowercase()
        .chars()
        .take(24)
        .collect();
    let likeness = |name: &&str| strsim::jaro_winkler(&typed, &name.to_lowercase());
    let nearest = known
        .iter()
        .copied()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest.filter(|name| likeness(name) > 0.8) {
        Some(name) => finding.help(format_args!("did you mean `{name}`?")),
        None => finding.help(format_args!("choose from {}", known.join(", "))),
    }
}

/// The error for a field or a key that was given before.
pub fn repeated(span: Span, name: impl std::fmt::Display) -> Finding {
    Finding::error(span, format_args!("`{name}` is given twice")).help("delete one of the two")
}

/// What a field takes, to follow "takes".
pub fn expectation(role: &str) -> String {
    let whole = |least: i64, most: i64| format!("a whole number from {least} to {most}");
    match role {
        "deadline" => whole(
            (*limits::DEADLINE.start()).into(),
            (*limits::DEADLINE.end()).into(),
        ),
        "min" | "max" => whole(
            (*limits::DEGREES.start()).into(),
            (*limits::DEGREES.end()).into(),
        ),
        "row" | "col" => whole(1, (*limits::SIDE.end()).into()),
        "power" => whole(1, 9),
        "version" => format!("the number {}", super::VERSION),
        "heaters" => "a list with a power from 1 to 9 for each heater, such as `[5, 3]`".into(),
        "goals" => "a range for each letter, such as `{'A': (min: 20, max: 26)}`".into(),
        "solution" | "decoy" => "a list such as `[(row: 2, col: 4, facing: Left)]`".into(),
        "facing" => "`Up`, `Down`, `Left` or `Right`, with no quotes".into(),
        "picture" => "a name such as `Fern`, `Cat` or `Ice`, with no quotes".into(),
        "map" => "the whole drawing in one pair of double quotes".into(),
        _ => "text in double quotes".into(),
    }
}
