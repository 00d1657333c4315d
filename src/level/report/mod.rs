//! Errors and warnings, each with its place in a file.

mod diagnostic;
mod excerpt;
mod findings;

pub use diagnostic::{Diagnostic, Place, Report, Severity};
pub use excerpt::{Excerpt, printable};
pub(super) use findings::{Finding, Findings, Span, quoted};
