//! RON text as tokens. Nothing stops it, so that a file of any version can be looked through.

use crate::level::report::Span;
use crate::level::text::{LINE_ENDS, is_blank};

/// A kind of bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
}

impl Bracket {
    /// The one that opens and the one that closes.
    pub fn pair(self) -> [char; 2] {
        match self {
            Self::Round => ['(', ')'],
            Self::Square => ['[', ']'],
            Self::Curly => ['{', '}'],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Open(Bracket),
    Close(Bracket),
    Colon,
    Comma,
    /// A name or a number.
    Word,
    /// A string, plain or raw.
    Text,
    /// Something in single quotes.
    Char,
    /// Something in a word processor's quotes.
    CurlyQuoted,
    Comment,
    /// `#![enable(…)]`.
    Attribute,
    /// A string or a comment that runs to the end of the file.
    Unclosed,
    /// A character that has no place in RON.
    Stray,
    End,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub span: Span,
    pub text: &'a str,
}

pub const CURLY_DOUBLES: [char; 3] = ['“', '”', '„'];
pub const CURLY_SINGLES: [char; 3] = ['‘', '’', '‚'];

/// The tokens of `text` from the byte `from`, comments among them.
pub fn tokens(text: &str, mut from: usize) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let start = from + text[from..].find(|c| !is_blank(c))?;
        let (kind, length) = first_token(&text[start..])?;
        from = start + length;
        let (span, text) = (start..from, &text[start..from]);
        Some(Token { kind, span, text })
    })
}

/// The next token from the byte `from` that is not a comment or an attribute.
pub fn significant(text: &str, from: usize) -> Token<'_> {
    let found = tokens(text, from).find(|t| !matches!(t.kind, Kind::Comment | Kind::Attribute));
    let (kind, span, text) = (Kind::End, from..from, "");
    found.unwrap_or(Token { kind, span, text })
}

/// `word` without the `r#` of a raw identifier.
pub fn unraw(word: &str) -> &str {
    let name = word.strip_prefix("r#");
    name.filter(|it| it.starts_with(is_word)).unwrap_or(word)
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.' | '+' | '-')
}

fn first_token(rest: &str) -> Option<(Kind, usize)> {
    let first = rest.chars().next()?;
    let closed =
        |kind, length: Option<usize>| length.map_or((Kind::Unclosed, rest.len()), |n| (kind, n));
    let marks = rest.chars().filter(|&c| !is_blank(c)).take(3);
    Some(match first {
        '(' => (Kind::Open(Bracket::Round), 1),
        '[' => (Kind::Open(Bracket::Square), 1),
        '{' => (Kind::Open(Bracket::Curly), 1),
        ')' => (Kind::Close(Bracket::Round), 1),
        ']' => (Kind::Close(Bracket::Square), 1),
        '}' => (Kind::Close(Bracket::Curly), 1),
        ':' => (Kind::Colon, 1),
        ',' => (Kind::Comma, 1),
        '/' if rest.starts_with("//") => {
            (Kind::Comment, rest.find(LINE_ENDS).unwrap_or(rest.len()))
        }
        '/' if rest.starts_with("/*") => closed(Kind::Comment, block_comment(rest)),
        '#' if marks.eq(['#', '!', '[']) => {
            closed(Kind::Attribute, rest.find(']').map(|at| at + 1))
        }
        '"' => closed(Kind::Text, quoted(rest, |c| c == '"')),
        'r' if rest[1..].trim_start_matches('#').starts_with('"') => closed(Kind::Text, raw(rest)),
        '\'' => closed(Kind::Char, quoted(rest, ends_single)),
        c if CURLY_SINGLES.contains(&c) => closed(Kind::CurlyQuoted, quoted(rest, ends_single)),
        c if CURLY_DOUBLES.contains(&c) => {
            let ends = |c| c == '"' || CURLY_DOUBLES.contains(&c);
            closed(Kind::CurlyQuoted, quoted(rest, ends))
        }
        c if is_word(c) => (Kind::Word, word(rest)),
        c => (Kind::Stray, c.len_utf8()),
    })
}

fn word(rest: &str) -> usize {
    rest.len() - unraw(rest).trim_start_matches(is_word).len()
}

fn ends_single(c: char) -> bool {
    c == '\'' || CURLY_SINGLES.contains(&c)
}

fn quoted(rest: &str, ends: impl Fn(char) -> bool) -> Option<usize> {
    let mut chars = rest.char_indices().skip(1);
    loop {
        match chars.next()? {
            (_, '\\') => drop(chars.next()),
            (at, c) if ends(c) => return Some(at + c.len_utf8()),
            _ => {}
        }
    }
}

fn raw(rest: &str) -> Option<usize> {
    let quote = rest.find('"')?;
    let closer = format!("\"{}", &rest[1..quote]);
    Some(quote + 1 + rest[quote + 1..].find(&closer)? + closer.len())
}

fn block_comment(rest: &str) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        match rest.as_bytes().get(at..at + 2)? {
            b"/*" => (at, depth) = (at + 2, depth + 1),
            b"*/" => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    Some(at)
}
