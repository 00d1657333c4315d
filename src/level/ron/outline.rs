//! Where each value of a RON text stands.

use super::lexer::Bracket;
use crate::level::report::Span;

/// A value.
#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    /// What it holds, if it is in brackets.
    pub group: Option<Group>,
}

/// The inside of a value in brackets.
#[derive(Clone, Debug)]
pub struct Group {
    pub bracket: Bracket,
    /// Where the opening bracket is. Before it there may be a name, such as `Level` or `Some`.
    pub open: usize,
    pub members: Vec<Member>,
}

/// A field, an entry of a map, or an item of a list.
#[derive(Clone, Debug)]
pub struct Member {
    pub key: Option<Span>,
    pub value: Node,
    /// Where the comma after it is.
    pub comma: Option<usize>,
}

impl Node {
    /// The value within `Some(…)`, or else this one.
    pub fn unwrapped(&self, text: &str) -> &Self {
        match (self.name(text), self.members()) {
            ("Some", [only]) if only.key.is_none() => &only.value,
            _ => self,
        }
    }

    /// The word before its opening bracket, or nothing.
    pub fn name<'a>(&self, text: &'a str) -> &'a str {
        let end = self
            .group
            .as_ref()
            .map_or(self.span.start, |group| group.open);
        let before = &text[self.span.start..end];
        before
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap_or_default()
    }

    /// What it holds, or nothing.
    pub fn members(&self) -> &[Member] {
        self.group.as_ref().map_or(&[], |group| &group.members)
    }

    /// What it holds, if it is in this kind of bracket.
    pub fn members_in(&self, bracket: Bracket) -> Option<&[Member]> {
        let group = self
            .group
            .as_ref()
            .filter(|group| group.bracket == bracket)?;
        Some(&group.members)
    }

    /// The first member with this key.
    pub fn member(&self, text: &str, key: &str) -> Option<&Member> {
        self.members()
            .iter()
            .find(|member| member.key(text) == Some(key))
    }
}

impl Member {
    pub fn key<'a>(&self, text: &'a str) -> Option<&'a str> {
        self.key.clone().map(|span| &text[span])
    }

    /// Its key, or its value if it has none.
    pub fn head(&self) -> Span {
        self.key.clone().unwrap_or(self.value.span.clone())
    }

    /// Where it ends, comma and all.
    pub fn end(&self) -> usize {
        self.comma.map_or(self.value.span.end, |comma| comma + 1)
    }
}
