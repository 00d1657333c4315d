//! From tokens to an outline, with a name and a mend for each slip of punctuation.

use super::lexer::{Bracket, CURLY_DOUBLES, CURLY_SINGLES, Kind, Token, significant};
use super::outline::{Group, Member, Node};
use crate::level::encoding::{LINE_ENDS, line_end};
use crate::level::report::{Finding, Findings, Span, quoted};
use crate::level::{Field, limits};

const STRAIGHT_QUOTES: &str =
    "type straight quotes: \"…\" round text, and '…' round a goal's letter";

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

    /// The error for a key that stands where a value should.
    fn misplaced_key(&self, span: Span) -> Finding {
        let key = &self.text[span.clone()];
        let missing = match key {
            _ if Field::named(key).is_some() => "a value",
            _ if key.starts_with(char::is_lowercase) => "a bracket `(`",
            _ => "a bracket `{`",
        };
        Finding::error(
            span,
            format_args!("{missing} is missing before {}", quoted(key)),
        )
    }

    /// Fails if the next token belongs to an outer bracket, so that this one was left open.
    fn check_still_open(&self, bracket: Bracket) -> Result<(), Finding> {
        let Some((&(_, open), outer)) = self.open.split_last() else {
            return Ok(());
        };
        let within = |wanted| outer.iter().any(|&(bracket, _)| bracket == wanted);
        let is_key = || self.following().kind == Kind::Colon;
        let is_field = || Field::named(&self.text[self.next.span.clone()]).is_some();
        let left_open = match self.next.kind {
            Kind::End => true,
            Kind::Close(other) if !within(other) => {
                let [opener, closer] = other.pair();
                let message = format_args!("this `{closer}` closes nothing");
                let help =
                    format_args!("add the `{opener}` that is missing before it, or delete it");
                return Err(Finding::error(self.next.span.clone(), message).help(help));
            }
            Kind::Close(_) => true,
            Kind::Word => !outer.is_empty() && is_field() && is_key(),
            Kind::Char => bracket == Bracket::Round && within(Bracket::Curly) && is_key(),
            _ => false,
        };
        if !left_open {
            return Ok(());
        }
        let [opener, closer] = bracket.pair();
        let message = format_args!("this bracket `{opener}` is never closed");
        let help = format_args!("add the missing `{closer}` before {}", self.describe_next());
        Err(Finding::error(open..open + 1, message).help(help))
    }

    /// Notes that `member` lacks its comma, if another member follows. Anything else is fatal.
    fn missing_comma(&mut self, bracket: Bracket, member: &Member) -> Result<(), Finding> {
        let last = &member.value.span;
        let is_key = self.following().kind == Kind::Colon;
        let member_follows = match self.next.kind {
            Kind::Word | Kind::Text | Kind::Char | Kind::CurlyQuoted | Kind::Open(_) => {
                is_key || bracket == Bracket::Square
            }
            _ => false,
        };
        if let Some(finding) = self.stray_quote(last).filter(|_| !member_follows) {
            return Err(finding);
        }
        self.check_still_open(bracket)?;
        if member_follows {
            let help = format_args!("add `,` here, before {}", self.describe_next());
            self.findings
                .push(Finding::error(last.end..last.end, "a comma is missing").help(help));
            Ok(())
        } else if member.key.is_none() && member.value.group.is_none() && bracket != Bracket::Square
        {
            Err(self.unexpected(&format!("`:` after {}", quoted(&self.text[last.clone()]))))
        } else {
            let finding = self.unexpected(&format!("`,` or `{}`", bracket.pair()[1]));
            Err(
                match (
                    self.text[last.clone()].starts_with(char::is_alphabetic),
                    self.next.kind,
                ) {
                    (true, Kind::Word) => finding.help("text goes in double quotes"),
                    _ => finding,
                },
            )
        }
    }

    /// Blames the quotes of the string at `span`, after which nothing makes sense.
    fn stray_quote(&self, span: &Span) -> Option<Finding> {
        let inside = self.text[span.clone()]
            .strip_prefix('"')?
            .strip_suffix('"')?;
        if inside.contains(LINE_ENDS) && inside.trim_end_matches(['r', '#', ' ']).ends_with(':') {
            let first_line = span.start..line_end(self.text, span.start);
            let unclosed = Finding::error(first_line.clone(), "this text has no closing quote");
            Some(
                self.curly_quote(&first_line)
                    .unwrap_or(unclosed.help("end it with `\"`")),
            )
        } else if self.next.kind == Kind::Word && self.next.span.start == span.end {
            let finding = Finding::error(span.end - 1..span.end, "this quote ends the text early");
            Some(finding.help("write a quote inside text as `\\\"`"))
        } else {
            None
        }
    }

    fn curly_quote(&self, span: &Span) -> Option<Finding> {
        let is_curly = |c| CURLY_DOUBLES.contains(&c) || CURLY_SINGLES.contains(&c);
        let (at, quote) = self.text[span.clone()].match_indices(is_curly).next()?;
        let span = span.start + at..span.start + at + quote.len();
        Some(Finding::error(span, format_args!("{quote} is a curly quote")).help(STRAIGHT_QUOTES))
    }

    fn describe_next(&self) -> String {
        match self.next.kind {
            Kind::End => "the end of the file".to_owned(),
            _ => quoted(&self.text[self.next.span.clone()]),
        }
    }

    fn unexpected(&self, wanted: &str) -> Finding {
        let span = self.next.span.clone();
        let found = &self.text[span.clone()];
        if self.next.kind == Kind::Unclosed {
            let message = match found.as_bytes()[0] {
                b'/' => "this comment has no closing `*/`",
                b'#' => "this attribute has no closing `]`",
                _ => "this text has no closing quote",
            };
            return self
                .curly_quote(&span)
                .unwrap_or(Finding::error(span, message));
        }
        let message = format_args!("expected {wanted}, found {}", self.describe_next());
        let finding = Finding::error(span, message);
        match found {
            "#" | "/" => finding.help("a comment begins with `//`"),
            "=" => finding.help("a field is written `name: value`"),
            ";" => finding.help("fields are separated by commas"),
            "\u{1b}" => {
                finding.help("this is a terminal's colour code: save the text without them")
            }
            "°" => finding.help("a temperature is a bare number"),
            _ => finding,
        }
    }
}
