//! Faults as the readers collect them, by byte offset.

use std::fmt::Display;
use std::ops::Range;

use super::excerpt::clipped;
use super::{Diagnostic, Excerpt, Place, Report, Severity, printable};
use crate::level::Problem;
use crate::level::text::line_start;

/// The most diagnostics in a report.
const LISTED: usize = 20;

/// A range of bytes in the text being read.
pub type Span = Range<usize>;

/// A fault at some bytes of the text.
#[derive(Clone, Debug)]
pub struct Finding {
    severity: Severity,
    pub span: Span,
    message: String,
    help: Option<String>,
}

impl Finding {
    pub fn error(span: Span, message: impl Display) -> Self {
        Self {
            severity: Severity::Error,
            span,
            message: message.to_string(),
            help: None,
        }
    }

    pub fn warning(span: Span, message: impl Display) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(span, message)
        }
    }

    pub fn of(problem: &Problem, span: Span) -> Self {
        Self {
            severity: problem.severity(),
            ..Self::error(span, problem)
        }
    }

    pub fn help(self, help: impl Display) -> Self {
        Self {
            help: Some(help.to_string()),
            ..self
        }
    }

    pub fn help_if(self, help: Option<impl Display>) -> Self {
        help.into_iter().fold(self, Self::help)
    }

    fn locate(self, text: &str) -> Diagnostic {
        let before = &text[..self.span.start];
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let column = before[line_start(text, self.span.start)..].chars().count() + 1;
        Diagnostic {
            severity: self.severity,
            place: Some(Place {
                line: breaks + 1,
                column,
            }),
            message: printable(&self.message),
            help: self.help.as_deref().map(printable),
            excerpt: Excerpt::new(text, &self.span),
        }
    }
}

/// The gravest findings so far: once there is an error, warnings are only noise.
#[derive(Debug, Default)]
pub struct Findings {
    listed: Vec<Finding>,
    left_out: usize,
}

impl Findings {
    pub fn push(&mut self, finding: Finding) {
        let gravest = self.listed.first().map(|first| first.severity);
        if Some(finding.severity) > gravest {
            *self = finding.into();
        } else if Some(finding.severity) == gravest {
            if self.is_full() {
                self.left_out += 1;
            } else {
                self.listed.push(finding);
            }
        }
    }

    pub fn extend(&mut self, findings: impl IntoIterator<Item = Finding>) {
        findings.into_iter().for_each(|finding| self.push(finding));
    }

    pub fn has_errors(&self) -> bool {
        self.listed
            .first()
            .is_some_and(|first| first.severity == Severity::Error)
    }

    fn is_full(&self) -> bool {
        self.listed.len() == LISTED
    }

    /// Whether a reader should give up, since no further error would be listed.
    pub fn is_hopeless(&self) -> bool {
        self.has_errors() && self.is_full()
    }

    /// Whether something within `span` has been complained of.
    pub fn any_within(&self, span: &Span) -> bool {
        self.listed
            .iter()
            .any(|finding| span.contains(&finding.span.start))
    }

    pub fn report(mut self, origin: &str, text: &str) -> Report {
        self.listed.sort_by_key(|finding| finding.span.start);
        let diagnostics = self.listed.into_iter().map(|finding| finding.locate(text));
        Report {
            origin: printable(origin),
            diagnostics: diagnostics.collect(),
            left_out: self.left_out,
        }
    }
}

impl From<Finding> for Findings {
    fn from(finding: Finding) -> Self {
        Self {
            listed: vec![finding],
            left_out: 0,
        }
    }
}

/// A user's text as a message quotes it.
pub fn quoted(text: impl Display) -> String {
    format!("`{}`", clipped(&text.to_string(), 24))
}
