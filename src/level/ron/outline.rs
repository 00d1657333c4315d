//! Where each value of a RON text stands.

use super::lexer::{Bracket, Kind, tokens, unraw};
use crate::level::report::Span;

/// A value, with its key if it is a field or an entry of a map.
#[derive(Clone, Debug, Default)]
pub struct Node<'a> {
    /// The whole text, in which every span lies.
    pub text: &'a str,
    pub key: Option<Span>,
    pub span: Span,
    /// Its opening bracket and where that is, which may be after a name such as `Level`.
    pub open: Option<(Bracket, usize)>,
    pub members: Vec<Self>,
    /// Where the comma after it is.
    pub comma: Option<usize>,
}

impl<'a> Node<'a> {
    /// The value as it was typed.
    pub fn source(&self) -> &'a str {
        &self.text[self.span.clone()]
    }

    /// The value up to the byte `end`, with only the white space and line ends that `ron` knows.
    pub fn plain(&self, end: usize) -> String {
        let tokens = tokens(&self.text[..end], self.span.start);
        let tokens = tokens.filter(|token| token.kind != Kind::Comment);
        let words: Vec<_> = tokens.map(|token| token.text).collect();
        words.join(" ").replace("\r\n", "\n").replace('\r', "\n")
    }

    pub fn key(&self) -> Option<&'a str> {
        self.key.clone().map(|span| unraw(&self.text[span]))
    }

    /// Its key, or its value if it has none.
    pub fn head(&self) -> Span {
        self.key.clone().unwrap_or(self.span.clone())
    }

    /// Where it ends, comma and all.
    pub fn end(&self) -> usize {
        self.comma.map_or(self.span.end, |comma| comma + 1)
    }

    pub fn is_in(&self, bracket: Bracket) -> bool {
        self.open.is_some_and(|open| open.0 == bracket)
    }

    /// The word before its opening bracket, or nothing.
    pub fn name(&self) -> &'a str {
        let before = self
            .open
            .map_or("", |(_, at)| &self.text[self.span.start..at]);
        let mut words = unraw(before).split(|c: char| !c.is_alphanumeric() && c != '_');
        words.next().unwrap_or_default()
    }

    /// The value within `Some(…)`, or else this one.
    pub fn unwrapped(&self) -> &Self {
        match (self.name(), &self.members[..]) {
            ("Some", [only]) if only.key.is_none() => only,
            _ => self,
        }
    }

    /// The first member with this key, however a character in it is spelt.
    pub fn member(&self, key: &str) -> Option<&Self> {
        let wanted = character(key);
        let is_it = |other| other == key || wanted.is_some() && character(other) == wanted;
        self.members.iter().find(|it| it.key().is_some_and(is_it))
    }
}

/// What the key of a map stands for.
pub fn character(key: &str) -> Option<char> {
    ron::from_str(key).ok()
}
