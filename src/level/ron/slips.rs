//! A place among the tokens, and the cause and the mend for each slip of punctuation met there.

use super::file::LevelFile;
use super::keys::Keys;
use super::lexer::{Bracket, CURLY_DOUBLES, CURLY_SINGLES, Kind, Token, significant, unraw};
use super::outline::Node;
use crate::level::report::{Finding, Span, quoted};
use crate::level::text::{LINE_ENDS, line_end};

pub struct Cursor<'a> {
    pub text: &'a str,
    pub next: Token<'a>,
    /// The brackets that are open, outermost first, and where.
    pub open: Vec<(Bracket, usize)>,
    /// How many values have been passed.
    pub values: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, from: usize) -> Self {
        Self {
            text,
            next: significant(text, from),
            open: Vec::new(),
            values: 0,
        }
    }

    pub fn take(&mut self) -> Token<'a> {
        let following = self.following();
        std::mem::replace(&mut self.next, following)
    }

    pub fn following(&self) -> Token<'a> {
        significant(self.text, self.next.span.end)
    }

    pub fn check_start(&self) -> Result<(), Finding> {
        let help = "a level file is `Level(name: \"…\", goals: {…}, map: \"…\")`";
        let end = self.next.span.end;
        Err(match (self.next.kind, self.following().kind) {
            (Kind::Open(Bracket::Round), _) | (Kind::Word, Kind::Open(Bracket::Round)) => {
                return Ok(());
            }
            (Kind::End, _) => self
                .blame("the file is empty: it holds no level")
                .help(help),
            _ if self.next.text == "Level" => {
                Finding::error(end..end, "a bracket `(` is missing after `Level`")
            }
            (Kind::Stray | Kind::Unclosed, _) => self.unexpected("`Level(`"),
            _ => self.unexpected("`Level(`").help(help),
        })
    }

    pub fn check_end(&self) -> Result<(), Finding> {
        let message = "there is more after the `)` that ends the level";
        let help = "delete it, or look above for a `)` too many or a `(` too few";
        match self.next.kind {
            Kind::End => Ok(()),
            _ => Err(self.blame(message).help(help)),
        }
    }

    /// The error for a key that stands where a value should.
    pub fn misplaced_key(&self, span: Span) -> Finding {
        let key = &self.text[span.clone()];
        let missing = match key {
            _ if is_field(key) => "a value",
            _ if key.starts_with(char::is_lowercase) => "a bracket `(`",
            _ => "a bracket `{`",
        };
        Finding::error(span, format!("{missing} is missing before {}", quoted(key)))
    }

    /// Fails if the next token belongs to an outer bracket, so that this one was left open.
    pub fn check_still_open(&self, bracket: Bracket) -> Result<(), Finding> {
        let Some((&(_, open), outer)) = self.open.split_last() else {
            return Ok(());
        };
        let within = |wanted| outer.iter().any(|&(bracket, _)| bracket == wanted);
        let is_key = || self.following().kind == Kind::Colon;
        match self.next.kind {
            Kind::Close(other) if !within(other) => {
                let [opener, closer] = other.pair();
                let help = format!("add the `{opener}` that is missing before it, or delete it");
                return Err(self
                    .blame(format!("this `{closer}` closes nothing"))
                    .help(help));
            }
            Kind::End | Kind::Close(_) => {}
            Kind::Word if !outer.is_empty() && is_key() && is_field(self.next.text) => {}
            Kind::Char if bracket == Bracket::Round && within(Bracket::Curly) && is_key() => {}
            _ => return Ok(()),
        }
        let [opener, closer] = bracket.pair();
        let message = format_args!("this bracket `{opener}` is never closed");
        let help = format_args!("add the missing `{closer}` before {}", self.describe_next());
        Err(Finding::error(open..open + 1, message).help(help))
    }

    /// The error for a `member` that lacks its comma, if another follows. Anything else is fatal.
    pub fn missing_comma(&self, bracket: Bracket, member: &Node) -> Result<Finding, Finding> {
        use Kind::{Char, CurlyQuoted, Open, Text, Word};
        let member_follows = matches!(self.next.kind, Word | Text | Char | CurlyQuoted | Open(_))
            && (bracket == Bracket::Square || self.following().kind == Kind::Colon);
        if let Some(finding) = self.stray_quote(&member.span).filter(|_| !member_follows) {
            return Err(finding);
        }
        self.check_still_open(bracket)?;
        let (Span { start, end }, last) = (member.span.clone(), member.source());
        let after = &self.text[end..];
        let lacks_a_quote = after.starts_with('\'')
            || last.ends_with('\'') && after.starts_with(char::is_alphanumeric);
        if member_follows {
            let help = format_args!("add `,` here, before {}", self.describe_next());
            Ok(Finding::error(end..end, "a comma is missing").help(help))
        } else if member.key.is_none() && bracket == Bracket::Curly && lacks_a_quote {
            let key = self.text[start..].trim_start_matches('\'');
            let is_digit = key.starts_with(|c| Keys::Digits.allow(c));
            let keys = if is_digit {
                Keys::Digits
            } else {
                Keys::Letters
            };
            Err(keys.lacks_a_quote(start..start))
        } else if member.key.is_none() && member.open.is_none() && bracket != Bracket::Square {
            Err(self.unexpected(&format!("`:` after {}", quoted(last))))
        } else {
            let is_prose = last.starts_with(char::is_alphabetic) && self.next.kind == Word;
            let finding = self.unexpected(&format!("`,` or `{}`", bracket.pair()[1]));
            Err(finding.help_if(is_prose.then_some("text goes in double quotes")))
        }
    }

    /// Blames the quotes of the string at `span`, after which nothing makes sense.
    pub fn stray_quote(&self, span: &Span) -> Option<Finding> {
        let literal = &self.text[span.clone()];
        let inside = literal.strip_prefix('"')?.strip_suffix('"')?;
        if inside.contains(LINE_ENDS) && inside.trim_end_matches(['r', '#', ' ']).ends_with(':') {
            let line = span.start..line_end(self.text, span.start);
            let unclosed = Finding::error(line.clone(), "this text has no closing quote");
            let unclosed = unclosed.help("end it with `\"`");
            Some(self.curly_quote(&line).unwrap_or(unclosed))
        } else if self.next.kind == Kind::Word && self.next.span.start == span.end {
            let finding = Finding::error(span.end - 1..span.end, "this quote ends the text early");
            Some(finding.help("write a quote inside text as `\\\"`"))
        } else {
            None
        }
    }

    pub fn curly_quote(&self, span: &Span) -> Option<Finding> {
        let is_curly = |c| CURLY_DOUBLES.contains(&c) || CURLY_SINGLES.contains(&c);
        let (at, quote) = self.text[span.clone()].match_indices(is_curly).next()?;
        let span = span.start + at..span.start + at + quote.len();
        let help = "type straight quotes: \"…\" round text, and '…' round a goal's letter";
        Some(Finding::error(span, format_args!("{quote} is a curly quote")).help(help))
    }

    pub fn unexpected(&self, wanted: &str) -> Finding {
        if self.next.kind == Kind::Unclosed {
            let unclosed = self.blame(match self.next.text.as_bytes()[0] {
                b'/' => "this comment has no closing `*/`",
                b'#' => "this attribute has no closing `]`",
                _ => "this text has no closing quote",
            });
            return self.curly_quote(&self.next.span).unwrap_or(unclosed);
        }
        let finding = self.blame(format!("expected {wanted}, found {}", self.describe_next()));
        let help = match self.next.text {
            "#" | "/" => "a comment begins with `//`",
            "=" => "a field is written `name: value`",
            ";" => "fields are separated by commas",
            "\u{1b}" => "this is a terminal's colour code: save the text without them",
            "," => "delete this comma, or add the value or bracket missing before it",
            "|" => "the map goes in double quotes",
            "°" => "a temperature is a bare number",
            _ => return finding,
        };
        finding.help(help)
    }

    fn blame(&self, message: impl std::fmt::Display) -> Finding {
        Finding::error(self.next.span.clone(), message)
    }

    fn describe_next(&self) -> String {
        match self.next.kind {
            Kind::End => "the end of the file".to_owned(),
            _ => quoted(self.next.text),
        }
    }
}

fn is_field(word: &str) -> bool {
    LevelFile::fields().contains(&unraw(word))
}
