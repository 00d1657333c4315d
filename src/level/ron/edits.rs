//! Edits to one member of a RON text, which follow its layout and never lose a comment.

use super::lexer::{Kind, tokens};
use super::outline::Node;
use super::spelling::INDENT;
use crate::level::report::Span;
use crate::level::text::{LINE_ENDS, is_blank, line_end, line_start};

/// Some bytes of a text, and what takes their place.
pub struct Edit(Span, String);

impl Edit {
    pub fn apply(self, text: &mut String) {
        text.replace_range(self.0, &self.1);
    }
}

/// The white space of the file being edited.
pub struct Layout {
    /// What each level of nesting is indented by.
    step: String,
    line_end: &'static str,
}

impl Layout {
    pub fn of(root: &Node) -> Self {
        let first_field = root.members.first();
        let step = first_field.map(|field| indent(root.text, field.head().start));
        let first_break = &root.text[line_end(root.text, 0)..];
        let mut line_ends = ["\r\n", "\r"].into_iter();
        Self {
            step: step.filter(|it| !it.is_empty()).unwrap_or(INDENT).into(),
            line_end: line_ends
                .find(|it| first_break.starts_with(it))
                .unwrap_or("\n"),
        }
    }

    pub fn replace(&self, old: &Node, new: &Node) -> Edit {
        let value = self.moved(new, new.span.start, indent(old.text, old.span.start));
        Edit(
            old.span.clone(),
            self.comments(old.text, &old.span) + &value,
        )
    }

    /// Adds `new` to `group` after `anchor`, or else first.
    pub fn insert(&self, group: &Node, anchor: Option<&Node>, new: &Node) -> Option<Edit> {
        let (text, line_end) = (group.text, self.line_end);
        let after = anchor.map_or(group.open?.1 + 1, Node::end);
        let neighbour = anchor.or(group.members.first())?.head().start;
        let indent = indent(text, neighbour);
        let member = self.moved(new, new.head().start, indent);
        let lacks_comma = anchor.is_some_and(|anchor| anchor.comma.is_none());
        let (before, behind) = if lacks_comma { (",", "") } else { ("", ",") };
        let begins_line = line_start(text, neighbour) + indent.len() == neighbour;
        Some(match rest_of_line(text, after).filter(|_| begins_line) {
            Some(end) => {
                let remark = &text[after..end];
                let lines = format!("{before}{remark}{line_end}{indent}{member}{behind}");
                Edit(after..end, lines)
            }
            None if anchor.is_none() => Edit(after..after, format!("{member}, ")),
            None => Edit(after..after, format!("{before} {member}{behind}")),
        })
    }

    pub fn remove(&self, member: &Node) -> Edit {
        let (text, span) = (member.text, member.head().start..member.end());
        let mut comments = self.comments(text, &span);
        let line = line_start(text, span.start)..line_end(text, span.end);
        let rest = text[span.end..line.end].trim_start_matches(is_blank);
        let before = text[line.start..span.start].trim_end_matches(is_blank);
        let gone = if !comments.is_empty() {
            if rest.is_empty() {
                comments.truncate(comments.trim_end_matches(is_blank).len());
            }
            span
        } else if before.is_empty() && rest.is_empty() {
            line.start..line.end + 1 + usize::from(text[line.end..].starts_with("\r\n"))
        } else if let Some(kept) = before.strip_suffix(',').filter(|_| member.comma.is_none()) {
            line.start + kept.len()..span.end
        } else {
            span.start..line.end - rest.len()
        };
        Edit(gone, comments)
    }

    /// `node` as Warmfront wrote it, from the byte `start`, laid out for a line with `new_indent`.
    fn moved(&self, node: &Node, start: usize, new_indent: &str) -> String {
        let mut lines = node.text[start..node.span.end].lines();
        let first = lines.next().unwrap_or_default().to_owned();
        lines.fold(first, |moved, line| {
            let body = line.trim_start();
            let depth = (line.len() - body.len() - indent(node.text, start).len()) / INDENT.len();
            moved + self.line_end + new_indent + &self.step.repeat(depth) + body
        })
    }

    /// The comments within `span`, ready to stand where it begins.
    fn comments(&self, text: &str, span: &Span) -> String {
        let new_line = self.line_end.to_owned() + indent(text, span.start);
        let gap = |comment: &str| {
            if comment.starts_with("//") {
                &*new_line
            } else {
                " "
            }
        };
        let comments = tokens(&text[..span.end], span.start).filter(|it| it.kind == Kind::Comment);
        comments.flat_map(|it| [it.text, gap(it.text)]).collect()
    }
}

/// Where the line ends, if there are only comments between `from` and there.
fn rest_of_line(text: &str, mut from: usize) -> Option<usize> {
    for token in tokens(text, from) {
        if text[from..token.span.start].contains(LINE_ENDS) {
            return Some(line_end(text, from));
        } else if token.kind != Kind::Comment {
            break;
        }
        from = token.span.end;
    }
    None
}

/// What the line that holds `offset` is indented by.
fn indent(text: &str, offset: usize) -> &str {
    let line = &text[line_start(text, offset)..offset];
    &line[..line.len() - line.trim_start_matches(is_blank).len()]
}
