//! From the text of a level file to a draft or a level.

use super::blame::Sources;
use super::file::VERSION;
use super::lexer::{Kind, significant, unraw};
use super::{parser, sieve};
use crate::level::replay::GoOn;
use crate::level::report::{Finding, Findings, quoted};
use crate::level::{Draft, Field, Level, map};
use crate::rules::{Board, Size};

pub fn read_draft(text: &str, name: String, findings: &mut Findings) -> Option<Draft> {
    Some(read(text, name, findings)?.0)
}

pub fn read_level(text: &str, name: String, findings: &mut Findings, go_on: GoOn) -> Option<Level> {
    let (draft, sources) = read(text, name, findings)?;
    if findings.has_errors() {
        sources.report(&draft, &draft.errors(&draft.puzzle()), findings);
        return None;
    }
    let review = draft.review(go_on);
    sources.report(&draft, &review.problems, findings);
    Some(Level::reviewed(draft, review))
}

/// A draft as far as it could be read, and where each part of it came from.
fn read<'a>(text: &'a str, name: String, findings: &mut Findings) -> Option<(Draft, Sources<'a>)> {
    if let Some(finding) = newer_version(text) {
        findings.push(finding);
        return None;
    }
    let root = parser::file(text, findings)?;
    let sieve::Sifted { file, broken } = sieve::sift(&root, findings)?;
    let mut sources = Sources {
        root,
        broken,
        drawing: None,
    };
    let mut board = Board::new(Size::default());
    if !sources.broken.contains(Field::Map.name()) {
        let faults = match map::read(&file.map) {
            Ok(drawing) => {
                board = drawing.board.clone();
                sources.drawing.insert(drawing).faults.clone()
            }
            Err(fault) => vec![fault],
        };
        for mut fault in faults {
            fault.span = sources.in_map(&fault.span).unwrap_or_default();
            findings.push(fault);
            sources.broken.insert(Field::Map.name());
        }
    }
    Some((file.into_draft(board, name), sources))
}

/// Finds a version above ours by tokens alone, since the rest of such a file may make no sense.
fn newer_version(text: &str) -> Option<Finding> {
    let (mut token, mut depth) = (significant(text, 0), 0);
    let version = loop {
        let next = significant(text, token.span.end);
        match (token.kind, next.kind) {
            (Kind::End, _) => return None,
            (Kind::Open(_), _) => depth += 1,
            (Kind::Close(_), _) => depth -= 1,
            (Kind::Word, Kind::Colon) if depth <= 1 && unraw(token.text) == "version" => {
                break significant(text, next.span.end);
            }
            _ => {}
        }
        token = next;
    };
    let number = quoted(version.text);
    let message = format!("this level is of version {number}, which is newer than this program");
    let help = format!("update Warmfront: this one reads version {VERSION}");
    let is_newer = version.text.parse::<f64>().ok()? > VERSION.into();
    is_newer.then(|| Finding::error(version.span, message).help(help))
}
