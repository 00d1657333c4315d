//! What `ron` objects to, put in a designer's words.

use std::fmt::Display;
use std::ops::RangeInclusive;

use ron::error::Error;

use super::file::VERSION;
use super::lexer::Bracket;
use super::literal;
use super::outline::Node;
use crate::level::limits;
use crate::level::piece_entry::SCREEN_WITH_POWER;
use crate::level::report::{Finding, Span, quoted};
use crate::rules::Power;

const QUOTES: [char; 2] = ['"', '\''];

/// The cause of `error` in the value at `node`, which belongs to `field`. `objection` puts another
/// value to `ron` in its place.
pub fn explain(
    node: &Node,
    field: &str,
    error: Error,
    objection: impl Fn(&str) -> Option<Error>,
) -> Finding {
    if let Some(at) = literal::bad_escape(node.source()).filter(|_| objection("\"\"").is_none()) {
        let at = node.span.start + at;
        let span = at..node.text.ceil_char_boundary(at + 2);
        return Finding::error(span, "this escape means nothing")
            .help("write a backslash as `\\\\`");
    }
    // A record is cut off after one member and then the next, until it fails for more than a lack.
    let cut_at = |end| match objection(&(node.plain(end) + ")"))? {
        Error::MissingStructField { .. } => None,
        error => Some(error),
    };
    let is_record = matches!(node.open, Some((Bracket::Round, at)) if cut_at(at + 1).is_none());
    let members = if is_record { &node.members[..] } else { &[] };
    let culprit =
        (0..members.len()).find_map(|at| Some((&members[..=at], cut_at(members[at].span.end)?)));
    let (members, error) = culprit.unwrap_or((&[], error));
    let is_word = |it: &Node| it.key.is_none() && it.source().starts_with(char::is_alphabetic);
    // A number with no key is the rest of the value before it, as in `max: 1,000`.
    let member = members.iter().rfind(|it| it.key.is_some() || is_word(it));
    let name = member.map(|it| it.key().unwrap_or(it.source()));
    let member = member.filter(|member| member.key.is_some());
    let key = member.map_or(node.span.clone(), Node::head);
    if let Some(Error::NoSuchStructField { expected, .. }) = objection("(_: 0)")
        && let Some(name) = name.filter(|it| !expected.contains(it) && !it.starts_with(QUOTES))
    {
        return unknown(key, "field", name, expected);
    }
    let value = member.unwrap_or(node).unwrapped();
    let role = member.and_then(Node::key).unwrap_or(field);
    let is_quoted = |it: &&Node| it.key().is_some_and(|key| key.starts_with(QUOTES));
    match (error, node.members.iter().find(is_quoted)) {
        (
            Error::NoSuchEnumVariant {
                expected, found, ..
            },
            _,
        ) => unknown(value.span.clone(), role, &found, expected),
        (Error::Message(message), _) if message.contains(SCREEN_WITH_POWER) => {
            let power = node.member("power").map_or(key, Node::head);
            Finding::error(power, SCREEN_WITH_POWER).help("delete `power`")
        }
        (Error::DuplicateStructField { field, .. }, _) => repeated(key, field),
        (Error::MissingStructField { field, .. }, _) => missing(key, field),
        (_, Some(quoted)) => Finding::error(quoted.head(), "a field's name takes no quotes"),
        _ => mismatch(value, role),
    }
}

/// The error for a value of the wrong kind or out of range.
pub fn mismatch(value: &Node, role: &str) -> Finding {
    let words: Vec<_> = value.source().split_whitespace().take(12).collect();
    let (wanted, found) = (expectation(role), quoted(words.join(" ")));
    let message = format!("`{role}` takes {wanted}, not {found}");
    let finding = Finding::error(value.span.clone(), message);
    let after_colon = value.text[..value.span.start].trim_end().ends_with(':');
    match (role, value.source().parse::<usize>()) {
        ("heaters" | "coolers", Ok(count @ 1..=limits::HEATERS)) if after_colon => {
            let powers = vec![Power::CLASSIC.to_string(); count].join(", ");
            finding.help(format!("for that many classic {role}, write `[{powers}]`"))
        }
        ("map", _) if value.is_in(Bracket::Square) => finding
            .help("drop the list's brackets, commas and inner quotes: a string can span lines"),
        _ => finding,
    }
}

/// The error for a name that is none of `known`.
pub fn unknown(span: Span, what: &str, found: &str, known: &[&str]) -> Finding {
    let finding = Finding::error(span, format_args!("there is no {what} {}", quoted(found)));
    let typed = found.trim_matches(QUOTES).to_lowercase();
    let typed: String = typed.chars().take(24).collect();
    let likeness = |name: &&&str| strsim::jaro_winkler(&typed, &name.to_lowercase());
    let alike = known.iter().filter(|name| likeness(name) > 0.8);
    match alike.max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(name) => finding.help(format_args!("did you mean `{name}`?")),
        None => finding.help(format_args!("choose from {}", known.join(", "))),
    }
}

/// The error for a field or a key that was given before.
pub fn repeated(span: Span, name: &str) -> Finding {
    Finding::error(span, format_args!("`{name}` is given twice")).help("delete one of the two")
}

pub fn missing(span: Span, field: &str) -> Finding {
    Finding::error(span, format_args!("the field `{field}` is missing"))
        .help(format_args!("`{field}` takes {}", expectation(field)))
}

/// What a field takes, to follow "takes".
fn expectation(role: &str) -> String {
    fn whole(range: RangeInclusive<impl Display>) -> String {
        format!("a whole number from {} to {}", range.start(), range.end())
    }
    match role {
        "deadline" => whole(limits::DEADLINE),
        "hold" => "a whole number from 1 to the deadline".into(),
        "screens" => whole(0..=limits::HEATERS),
        "at" => whole(limits::SETTING),
        "does" => "`Open`, `Shut` or `Cut`, with no quotes".into(),
        "latch" => "`true` or `false`".into(),
        "piece" => "`Heater`, `Cooler` or `Screen`, with no quotes".into(),
        "theme" => "a name such as `Cottage`, `Kitchen` or `Parlour`, with no quotes".into(),
        "coolers" => "a list with a power from 1 to 9 for each cooler, such as `[4]`".into(),
        "thermostats" => "a setting for each digit, such as `{'1': (at: 14, does: Open)}`".into(),
        "min" | "max" => whole(limits::DEGREES),
        "row" | "col" => whole(1..=*limits::SIDE.end()),
        "power" => whole(1..=Power::MAX.get()),
        "version" => format!("the number {VERSION}"),
        "heaters" => "a list with a power from 1 to 9 for each heater, such as `[5, 3]`".into(),
        "goals" => "a range for each letter, such as `{'A': (min: 20, max: 26)}`".into(),
        "solution" | "decoy" | "fixed" => {
            "a list such as `[(row: 2, col: 4, facing: Left)]`".into()
        }
        "facing" => "`Up`, `Down`, `Left` or `Right`, with no quotes".into(),
        "picture" => "a name such as `Fern`, `Cat` or `Ice`, with no quotes".into(),
        "map" => "the whole drawing in one pair of double quotes".into(),
        _ => "text in double quotes".into(),
    }
}
