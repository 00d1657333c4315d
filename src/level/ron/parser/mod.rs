//! From tokens to an outline.

mod slips;

use super::lexer::{Bracket, CURLY_SINGLES, Kind, Token, significant};
use super::outline::{Group, Member, Node};
use crate::level::limits;
use crate::level::report::{Finding, Findings};

/// The outline of `text`. It reads on past a missing comma or a curly quote, noting each.
pub fn parse(text: &str, findings: &mut Findings) -> Option<Node> {
    let (next, open) = (significant(text, 0), Vec::new());
    let mut parser = Parser {
        text,
        next,
        open,
        values: 0,
        findings,
    };
    parser.file().map_err(|fatal| findings.push(fatal)).ok()
}

struct Parser<'a> {
    text: &'a str,
    next: Token,
    /// The brackets that are open, outermost first, and where.
    open: Vec<(Bracket, usize)>,
    values: usize,
    findings: &'a mut Findings,
}

impl Parser<'_> {
    fn take(&mut self) -> Token {
        let following = self.following();
        std::mem::replace(&mut self.next, following)
    }

    fn following(&self) -> Token {
        significant(self.text, self.next.span.end)
    }

    fn file(&mut self) -> Result<Node, Finding> {
        let help = "a level file is `Level(name: \"…\", goals: {…}, map: \"…\")`";
        let first = self.next.span.clone();
        match (self.next.kind, self.following().kind) {
            (Kind::End, _) => {
                return Err(
                    Finding::error(first, "the file is empty: it holds no level").help(help),
                );
            }
            (Kind::Open(Bracket::Round), _) | (Kind::Word, Kind::Open(Bracket::Round)) => {}
            (Kind::Word, _) if &self.text[first.clone()] == "Level" => {
                let message = "a bracket `(` is missing after `Level`";
                return Err(Finding::error(first.end..first.end, message));
            }
            (Kind::Stray | Kind::Unclosed, _) => return Err(self.unexpected("`Level(`")),
            _ => return Err(self.unexpected("`Level(`").help(help)),
        }
        let root = self.value()?;
        if self.next.kind == Kind::End {
            return Ok(root);
        }
        let message = "there is more after the `)` that ends the level";
        let help = "delete it, or look above for a `)` too many or a `(` too few";
        Err(Finding::error(self.next.span.clone(), message).help(help))
    }

    fn value(&mut self) -> Result<Node, Finding> {
        let span = self.next.span.clone();
        self.values += 1;
        if self.values > limits::VALUES {
            let message = format!(
                "the file holds more values than the limit of {}",
                limits::VALUES
            );
            return Err(Finding::error(span, message));
        }
        match self.next.kind {
            Kind::Open(bracket) => return self.group(bracket, span.start),
            Kind::Word if self.following().kind == Kind::Open(Bracket::Round) => {
                self.take();
                return self.group(Bracket::Round, span.start);
            }
            Kind::Word | Kind::Text => {}
            Kind::Char if !self.text[span.clone()].ends_with(CURLY_SINGLES) => {}
            Kind::Char | Kind::CurlyQuoted => self.findings.extend(self.curly_quote(&span)),
            _ => return Err(self.unexpected("a value")),
        }
        self.take();
        Ok(Node { span, group: None })
    }

    fn group(&mut self, bracket: Bracket, start: usize) -> Result<Node, Finding> {
        let open = self.take().span.start;
        if self.open.len() == limits::NESTING {
            let message = format!("brackets nest deeper than the limit of {}", limits::NESTING);
            return Err(Finding::error(open..open + 1, message));
        }
        self.open.push((bracket, open));
        let mut members = Vec::new();
        while self.next.kind != Kind::Close(bracket) {
            members.push(self.member(bracket)?);
        }
        self.open.pop();
        let group = Some(Group {
            bracket,
            open,
            members,
        });
        Ok(Node {
            span: start..self.take().span.end,
            group,
        })
    }

    fn member(&mut self, bracket: Bracket) -> Result<Member, Finding> {
        self.check_still_open(bracket)?;
        let (mut key, mut value) = (None, self.value()?);
        if self.next.kind == Kind::Colon && value.group.is_none() {
            if bracket == Bracket::Square {
                return Err(self.misplaced_key(value.span));
            }
            self.take();
            (key, value) = (Some(value.span), self.value()?);
            if self.next.kind == Kind::Colon
                && value.group.is_none()
                && self.stray_quote(&value.span).is_none()
            {
                return Err(self.misplaced_key(value.span));
            }
        }
        let mut member = Member {
            key,
            value,
            comma: None,
        };
        if self.next.kind == Kind::Comma {
            member.comma = Some(self.take().span.start);
        } else if self.next.kind != Kind::Close(bracket) {
            self.missing_comma(bracket, &member)?;
        }
        Ok(member)
    }
}
