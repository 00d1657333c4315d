//! From tokens to an outline.

use super::lexer::{Bracket, CURLY_SINGLES, Kind};
use super::outline::Node;
use super::slips::Cursor;
use crate::level::limits;
use crate::level::report::{Finding, Findings};

/// The outline of a level file. It reads on past a missing comma or a curly quote, noting each.
pub fn file<'a>(text: &'a str, findings: &mut Findings) -> Option<Node<'a>> {
    let mut at = Cursor::new(text, 0);
    let root = at.check_start().and_then(|()| value(&mut at, findings));
    let root = root.and_then(|root| at.check_end().and(Ok(root)));
    root.map_err(|fatal| findings.push(fatal)).ok()
}

/// The outline of the one value that begins at the byte `start`.
pub fn value_at(text: &str, start: usize) -> Option<Node<'_>> {
    value(&mut Cursor::new(text, start), &mut Findings::default()).ok()
}

fn value<'a>(at: &mut Cursor<'a>, findings: &mut Findings) -> Result<Node<'a>, Finding> {
    let (text, span) = (at.text, at.next.span.clone());
    at.values += 1;
    if at.values > limits::VALUES {
        let message = format!(
            "the file holds more values than the limit of {}",
            limits::VALUES
        );
        return Err(Finding::error(span, message));
    }
    let mut node = Node {
        text,
        span,
        ..Node::default()
    };
    match at.next.kind {
        Kind::Word if at.following().kind == Kind::Open(Bracket::Round) => _ = at.take(),
        Kind::Open(_) | Kind::Word | Kind::Text => {}
        Kind::Char if !at.next.text.ends_with(CURLY_SINGLES) => {}
        Kind::Char | Kind::CurlyQuoted => findings.extend(at.curly_quote(&node.span)),
        _ => return Err(at.unexpected("a value")),
    }
    let first = at.take();
    let Kind::Open(bracket) = first.kind else {
        return Ok(node);
    };
    if at.open.len() == limits::NESTING {
        let message = format!("brackets nest deeper than the limit of {}", limits::NESTING);
        return Err(Finding::error(first.span, message));
    }
    at.open.push((bracket, first.span.start));
    while at.next.kind != Kind::Close(bracket) {
        node.members.push(member(at, bracket, findings)?);
    }
    (node.open, node.span.end) = (at.open.pop(), at.take().span.end);
    Ok(node)
}

fn member<'a>(
    at: &mut Cursor<'a>,
    bracket: Bracket,
    findings: &mut Findings,
) -> Result<Node<'a>, Finding> {
    let is_key = |at: &Cursor, node: &Node| at.next.kind == Kind::Colon && node.open.is_none();
    at.check_still_open(bracket)?;
    let mut node = value(at, findings)?;
    if is_key(at, &node) && bracket != Bracket::Square {
        at.take();
        node = Node {
            key: Some(node.span),
            ..value(at, findings)?
        };
    }
    if is_key(at, &node) && (node.key.is_none() || at.stray_quote(&node.span).is_none()) {
        return Err(at.misplaced_key(node.span));
    }
    if at.next.kind == Kind::Comma {
        node.comma = Some(at.take().span.start);
    } else if at.next.kind != Kind::Close(bracket) {
        findings.push(at.missing_comma(bracket, &node)?);
    }
    Ok(node)
}
