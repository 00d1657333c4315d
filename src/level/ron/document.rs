//! A RON text that is edited in place, one member at a time, and never loses a comment.

use super::lexer::{Kind, tokens};
use super::outline::{Member, Node};
use super::write::{Key, Layout, Value};
use super::{parser, read};
use crate::level::encoding::{LINE_ENDS, is_blank, line_end, line_start};
use crate::level::report::{Findings, Span};

/// A text and its outline. An edit fails if it names nothing, or leaves the text unreadable.
pub struct Document {
    text: String,
    root: Node,
}

impl Document {
    pub fn new(text: String) -> Option<Self> {
        let root = parser::parse(&text, &mut Findings::default())?;
        Some(Self { text, root })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn has(&self, path: &[Key]) -> bool {
        self.member(path).is_some()
    }

    pub fn holds_members(&self, path: &[Key]) -> bool {
        self.node(path)
            .is_some_and(|node| !node.members().is_empty())
    }

    pub fn replace(&mut self, path: &[Key], value: &Value) -> Option<()> {
        let span = self.node(path)?.span.clone();
        let layout = self.layout(span.start);
        let text = self.comments(&span) + &value.render(layout);
        self.splice(span, &text)
    }

    /// Adds a member after the last of the `earlier` keys that its group has, or else first.
    pub fn insert(&mut self, path: &[Key], earlier: &[Key], value: &Value) -> Option<()> {
        let (key, path) = path.split_last()?;
        let parent = self.node(path)?;
        let anchor = earlier
            .iter()
            .rev()
            .find_map(|&key| self.child(parent, key));
        let after = anchor.map_or(parent.group.as_ref()?.open + 1, Member::end);
        let neighbour = anchor.or(parent.members().first())?.head().start;
        let layout = self.layout(neighbour);
        let member = key.label() + &value.render(layout);
        let lacks_comma = anchor.is_some_and(|anchor| anchor.comma.is_none());
        let (comma_before, comma_after) = if lacks_comma { (",", "") } else { ("", ",") };
        match self
            .rest_of_line(after)
            .filter(|_| self.begins_line(neighbour))
        {
            Some(end) => {
                let (
                    remark,
                    Layout {
                        indent, line_end, ..
                    },
                ) = (&self.text[after..end], layout);
                let text = format!("{comma_before}{remark}{line_end}{indent}{member}{comma_after}");
                self.splice(after..end, &text)
            }
            None if anchor.is_none() => self.splice(after..after, &format!("{member}, ")),
            None => self.splice(
                after..after,
                &format!("{comma_before} {member}{comma_after}"),
            ),
        }
    }

    pub fn remove(&mut self, path: &[Key]) -> Option<()> {
        let member = self.member(path)?;
        let span = member.head().start..member.end();
        let mut comments = self.comments(&span);
        let line = line_start(&self.text, span.start)..line_end(&self.text, span.end);
        let rest = self.text[span.end..line.end].trim_start_matches(is_blank);
        let before = self.text[line.start..span.start].trim_end_matches(is_blank);
        let gone = if !comments.is_empty() {
            if rest.is_empty() {
                comments.truncate(comments.trim_end_matches(is_blank).len());
            }
            span
        } else if before.is_empty() && rest.is_empty() {
            let line_break = if self.text[line.end..].starts_with("\r\n") {
                2
            } else {
                1
            };
            line.start..line.end + line_break
        } else if let Some(kept) = before.strip_suffix(',').filter(|_| member.comma.is_none()) {
            line.start + kept.len()..span.end
        } else {
            span.start..line.end - rest.len()
        };
        self.splice(gone, &comments)
    }

    fn splice(&mut self, span: Span, text: &str) -> Option<()> {
        self.text.replace_range(span, text);
        self.root = parser::parse(&self.text, &mut Findings::default())?;
        Some(())
    }

    fn child<'a>(&self, parent: &'a Node, key: Key) -> Option<&'a Member> {
        match key {
            Key::Field(name) => parent.member(&self.text, name),
            Key::Index(index) => parent.members().get(index),
            Key::Letter(letter) => {
                let mut entries = parent.members().iter();
                entries.find(|entry| entry.key(&self.text).and_then(read::letter) == Some(letter))
            }
        }
    }

    fn member(&self, path: &[Key]) -> Option<&Member> {
        let (&key, path) = path.split_last()?;
        self.child(self.node(path)?, key)
    }

    fn node(&self, path: &[Key]) -> Option<&Node> {
        match path {
            [] => Some(&self.root),
            _ => Some(self.member(path)?.value.unwrapped(&self.text)),
        }
    }

    /// The comments within `span`, ready to stand where it begins.
    fn comments(&self, span: &Span) -> String {
        let Layout {
            indent, line_end, ..
        } = self.layout(span.start);
        let within = tokens(&self.text[..span.end], span.start);
        let comments = within.filter(|token| token.kind == Kind::Comment);
        let with_gap = |comment: &str| match comment.starts_with("//") {
            true => format!("{comment}{line_end}{indent}"),
            false => format!("{comment} "),
        };
        comments
            .map(|token| with_gap(&self.text[token.span]))
            .collect()
    }

    /// Where the line ends, if there are only comments between `from` and there.
    fn rest_of_line(&self, mut from: usize) -> Option<usize> {
        for token in tokens(&self.text, from) {
            if self.text[from..token.span.start].contains(LINE_ENDS) {
                return Some(line_end(&self.text, from));
            } else if token.kind != Kind::Comment {
                break;
            }
            from = token.span.end;
        }
        None
    }

    fn indent(&self, offset: usize) -> &str {
        let line = &self.text[line_start(&self.text, offset)..offset];
        &line[..line.len() - line.trim_start_matches(is_blank).len()]
    }

    fn begins_line(&self, offset: usize) -> bool {
        line_start(&self.text, offset) + self.indent(offset).len() == offset
    }

    /// The layout for a value that begins at `offset`.
    fn layout(&self, offset: usize) -> Layout<'_> {
        let first_field = self
            .root
            .members()
            .first()
            .map(|field| self.indent(field.head().start));
        let first_break = &self.text[line_end(&self.text, 0)..];
        let line_end = ["\r\n", "\r"]
            .into_iter()
            .find(|end| first_break.starts_with(end));
        Layout {
            indent: self.indent(offset),
            step: first_field
                .filter(|step| !step.is_empty())
                .unwrap_or("    "),
            line_end: line_end.unwrap_or("\n"),
        }
    }
}
