//! Reading a level in any format.

use std::io::Read;
use std::path::Path;

use super::report::{Finding, Findings};
use super::{Draft, Format, Level, Problem, Report, classic, encoding, limits, ron, share};

/// A level that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loaded {
    /// The level.
    pub level: Level,
    /// What is amiss but did not stop it from loading. Often empty.
    pub warnings: Report,
    /// How it was written.
    pub format: Format,
}

/// A draft that was read. [`Draft::problems`] says what keeps it from being a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoadedDraft {
    /// The draft.
    pub draft: Draft,
    /// What the file held and the draft does not, such as a wall given twice.
    pub warnings: Report,
    /// How it was written.
    pub format: Format,
}

/// Reads a level file, a classic file or a share code, told apart by content.
///
/// `origin` is the file's name. Diagnostics show it, and its stem names a level that has no name.
pub fn read(bytes: &[u8], origin: &str) -> Result<Loaded, Report> {
    read_while(bytes, origin, || true)
}

/// Reads as [`read`] does, but gives up replaying the stored solution once `go_on` says so.
///
/// A replay takes seconds on the largest board. `go_on` is asked after each millisecond or so, and
/// a small level is done before the first. If it is given up, [`Level::is_par_pending`] says so.
pub fn read_while(
    bytes: &[u8],
    origin: &str,
    mut go_on: impl FnMut() -> bool,
) -> Result<Loaded, Report> {
    let (level, warnings, format) = read_with(bytes, origin, |format, text, findings| {
        let name = default_name(origin);
        match format {
            Format::Ron => ron::read_level(text, name, findings, &mut go_on),
            Format::Classic => classic::read_level(text, name, findings),
            Format::Share => {
                let draft = unpack(text, findings)?;
                let review = draft.review(&mut go_on);
                let place = |problem: &Problem| Finding::of(problem, 0..0);
                findings.extend(review.problems.iter().map(place));
                Some(Level::reviewed(draft, review))
            }
        }
    })?;
    Ok(Loaded {
        level,
        warnings,
        format,
    })
}

/// Reads as [`read`] does, but takes whatever a [`Draft`] can hold, playable or not.
pub fn read_draft(bytes: &[u8], origin: &str) -> Result<LoadedDraft, Report> {
    let (draft, warnings, format) = read_with(bytes, origin, |format, text, findings| {
        let name = default_name(origin);
        match format {
            Format::Ron => ron::read_draft(text, name, findings),
            Format::Classic => classic::read_draft(text, name, findings),
            Format::Share => unpack(text, findings),
        }
    })?;
    Ok(LoadedDraft {
        draft,
        warnings,
        format,
    })
}

/// Opens the file at `path` and [`read`]s it.
#[cfg(not(target_arch = "wasm32"))]
pub fn read_file(path: &Path) -> Result<Loaded, Report> {
    let origin = path.to_string_lossy();
    let file = std::fs::File::open(path).map_err(|error| Report::unreadable(&origin, &error))?;
    read(&read_bytes(file, &origin)?, &origin)
}

/// Takes in a stream, but no more of it than [`read`] needs to refuse it as too large.
pub fn read_bytes(stream: impl Read, origin: &str) -> Result<Vec<u8>, Report> {
    let mut bytes = Vec::new();
    let mut bounded = stream.take(limits::FILE_BYTES as u64 + 1);
    match bounded.read_to_end(&mut bytes) {
        Ok(_) => Ok(bytes),
        Err(error) => Err(Report::unreadable(origin, &error)),
    }
}

/// Decodes `bytes` and gives the text to `reader`, whose result stands if it finds no error.
fn read_with<T>(
    bytes: &[u8],
    origin: &str,
    reader: impl FnOnce(Format, &str, &mut Findings) -> Option<T>,
) -> Result<(T, Report, Format), Report> {
    let (text, _) = encoding::decode(bytes, origin)?;
    let format = Format::of(&text);
    let mut findings = Findings::default();
    let value = reader(format, &text, &mut findings).filter(|_| !findings.has_errors());
    // An excerpt from a code would show nothing that a person can mend.
    let shown = if format == Format::Share { "" } else { &text };
    let report = findings.report(origin, shown);
    match value {
        Some(value) => Ok((value, report, format)),
        None => Err(report),
    }
}

fn unpack(code: &str, findings: &mut Findings) -> Option<Draft> {
    let refuse = |error: share::Error| findings.push(Finding::error(0..0, error));
    share::decode_draft(code).map_err(refuse).ok()
}

fn default_name(origin: &str) -> String {
    let stem = Path::new(origin).file_stem().unwrap_or_default();
    stem.to_string_lossy()
        .chars()
        .take(limits::NAME_CHARS)
        .collect()
}
