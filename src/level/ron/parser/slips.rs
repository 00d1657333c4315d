//! The cause and the mend for each slip of punctuation that the parser meets.

use super::Parser;
use crate::level::Field;
use crate::level::encoding::{LINE_ENDS, line_end};
use crate::level::report::{Finding, Span, quoted};
use crate::level::ron::lexer::{Bracket, CURLY_DOUBLES, CURLY_SINGLES, Kind};
use crate::level::ron::outline::Member;

const STRAIGHT_QUOTES: &str =
    "type straight quotes: \"…\" round text, and '…' round a goal's letter";

impl Parser<'_> {
    /// The error for a key that stands where a value should.
    pub(super) fn misplaced_key(&self, span: Span) -> Finding {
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
    pub(super) fn check_still_open(&self, bracket: Bracket) -> Result<(), Finding> {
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
    pub(super) fn missing_comma(
        &mut self,
        bracket: Bracket,
        member: &Member,
    ) -> Result<(), Finding> {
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
        let (before, after) = self.text.split_at(last.end);
        let lacks_a_quote = member.key.is_none()
            && (after.starts_with('\'')
                || before.ends_with('\'') && after.starts_with(char::is_alphabetic));
        if member_follows {
            let help = format_args!("add `,` here, before {}", self.describe_next());
            self.findings
                .push(Finding::error(last.end..last.end, "a comma is missing").help(help));
            Ok(())
        } else if bracket == Bracket::Curly && lacks_a_quote {
            let finding = Finding::error(
                last.start..last.start,
                "this letter lacks one of its quotes",
            );
            Err(finding.help("a key of `goals` is written `'A'`"))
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
    pub(super) fn stray_quote(&self, span: &Span) -> Option<Finding> {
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

    pub(super) fn curly_quote(&self, span: &Span) -> Option<Finding> {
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

    pub(super) fn unexpected(&self, wanted: &str) -> Finding {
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
            "," => finding.help("delete this comma, or add the value or bracket missing before it"),
            "|" => finding.help("the map goes in double quotes"),
            "°" => finding.help("a temperature is a bare number"),
            _ => finding,
        }
    }
}
