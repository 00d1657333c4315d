//! Tests of `level`.

mod classic;
mod docs;
mod fields;
mod limits;
mod map;
mod patches;
mod pieces;
mod problems;
pub mod replaying;
mod rewrite;
mod round_trip;
mod saved_files;
mod share;
mod slips;

use warmfront::level::{self, Draft, Loaded, Place, Report, Severity};

/// A level with most of what a level can have. It is won at tick 6.
pub const PANTRY: &str = include_str!("../../../examples/pantry.ron");

/// A classic file with a heater of each facing, a goal and two walls. It is won at tick 6.
pub const ROOM: &str = "3 4 30\n1 0 0 4\n0 5 0 2\n0 3 0 0\n2\n2 3 0\n3 3 1\n";

/// In a test's text, this stands just before each character that a diagnostic must point at.
const HERE: char = '§';

fn read(text: &str) -> Result<Loaded, Report> {
    level::read(text.as_bytes(), "test.ron")
}

#[track_caller]
fn draft(text: &str) -> Draft {
    match read(text) {
        Ok(loaded) => loaded.level.draft().clone(),
        Err(report) => panic!("{report}"),
    }
}

/// `text` with its first `old` changed to `new`.
#[track_caller]
pub fn edit(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "there is no {old:?} to change");
    text.replacen(old, new, 1)
}

#[track_caller]
fn pantry(old: &str, new: &str) -> String {
    edit(PANTRY, old, new)
}

/// Reads `marked`, and holds it to a diagnostic at each [`HERE`] that says the next of `words`.
#[track_caller]
fn assert_reported(severity: Severity, marked: &str, words: &[&str]) {
    let report = match read(&marked.replace(HERE, "")) {
        Ok(loaded) => loaded.warnings,
        Err(report) => report,
    };
    let mut places = Vec::new();
    for (line, text) in (1..).zip(marked.lines()) {
        let marks = (1..).zip(text.chars()).filter(|&(_, c)| c == HERE);
        for (earlier, (column, _)) in marks.enumerate() {
            places.push((
                severity,
                Some(Place {
                    line,
                    column: column - earlier,
                }),
            ));
        }
    }
    let found = report
        .diagnostics()
        .iter()
        .map(|found| (found.severity, found.place));
    assert_eq!(found.collect::<Vec<_>>(), places, "{report}");
    assert_eq!(words.len(), places.len());
    for (found, words) in report.diagnostics().iter().zip(words) {
        let said = format!(
            "{}; {}",
            found.message,
            found.help.as_deref().unwrap_or_default()
        );
        assert!(said.contains(words), "expected {words:?} in\n{report}");
    }
}

#[track_caller]
fn assert_error(marked: &str, words: &str) {
    assert_reported(Severity::Error, marked, &[words]);
}

#[track_caller]
fn assert_warning(marked: &str, words: &str) {
    assert_reported(Severity::Warning, marked, &[words]);
}

/// Holds each change to the pantry, given as old text, new text and words, to one error.
#[track_caller]
fn assert_errors(cases: &[(&str, &str, &str)]) {
    for (old, new, words) in cases {
        assert_error(&pantry(old, new), words);
    }
}
