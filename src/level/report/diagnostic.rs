//! Errors and warnings as they are shown.

use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::excerpt::{Excerpt, printable};

/// Whether a level loads in spite of a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// It does.
    Warning,
    /// It does not.
    Error,
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted in characters from 1.
    pub column: usize,
}

/// One error or warning. All of its text is [`printable`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Error or warning.
    pub severity: Severity,
    /// Where the cause is. There is no place in a file that could not be opened.
    pub place: Option<Place>,
    /// The cause.
    pub message: String,
    /// The mend, where the cause does not say it.
    pub help: Option<String>,
    /// The line that holds the cause.
    pub excerpt: Option<Excerpt>,
}

/// What is wrong with one file. It displays as plain text, with a caret under each cause.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub(super) origin: String,
    pub(super) diagnostics: Vec<Diagnostic>,
    pub(super) left_out: usize,
}

impl Report {
    /// The report on a file that could not be opened or read.
    pub fn unreadable(origin: &str, error: &io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "there is no such file".to_owned(),
            io::ErrorKind::IsADirectory => "it is a folder".to_owned(),
            _ => error.to_string(),
        };
        Self::placeless(origin, format_args!("cannot read {origin}: {cause}"))
    }

    /// The report of one warning on a file as a whole.
    pub(crate) fn warning(origin: &str, message: impl fmt::Display) -> Self {
        let mut report = Self::placeless(origin, format_args!("{origin}: {message}"));
        report.diagnostics[0].severity = Severity::Warning;
        report
    }

    pub(in crate::level) fn placeless(origin: &str, message: impl fmt::Display) -> Self {
        let diagnostic = Diagnostic {
            severity: Severity::Error,
            place: None,
            message: printable(&message.to_string()),
            help: None,
            excerpt: None,
        };
        Self {
            origin: printable(origin),
            diagnostics: vec![diagnostic],
            left_out: 0,
        }
    }

    /// The name of the file.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// The errors in the order of the file or, if there are none, the warnings.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// How many more were found than are worth listing.
    pub fn left_out(&self) -> usize {
        self.left_out
    }

    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        self.diagnostics.is_empty()
    }

    /// The text that the report displays as, in a terminal's colours.
    pub fn coloured(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let render = |diagnostic| renderer.render(&[self.group(diagnostic)]);
        let mut parts: Vec<_> = self.diagnostics.iter().map(render).collect();
        if self.left_out > 0 {
            parts.push(format!("… and {} more in {}", self.left_out, self.origin));
        }
        parts.join("\n\n")
    }

    fn group<'a>(&'a self, diagnostic: &'a Diagnostic) -> Group<'a> {
        let (level, word) = match diagnostic.severity {
            Severity::Warning => (Level::WARNING, "warning"),
            Severity::Error => (Level::ERROR, "error"),
        };
        let Some(Place { line, column }) = diagnostic.place else {
            return Group::with_title(level.primary_title(&diagnostic.message));
        };
        // Text editors jump to a place in this form, and a clipped excerpt cannot tell its column.
        let level = level.with_name(format!("{}:{line}:{column}: {word}", self.origin));
        let excerpt = diagnostic.excerpt.iter().map(|Excerpt { text, cause }| {
            let caret = AnnotationKind::Primary.span(cause.clone());
            Snippet::source(text).line_start(line).annotation(caret)
        });
        let group = Group::with_title(level.primary_title(&diagnostic.message)).elements(excerpt);
        group.elements(diagnostic.help.iter().map(|help| Level::HELP.message(help)))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

impl std::error::Error for Report {}
