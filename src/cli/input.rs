//! What a command's FILE stands for: a file, standard input or a share code.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::overwrite;
use super::status::Failure;
use crate::level::{self, Loaded, Report, printable, share};
use crate::picture::font;

/// The bytes of a level, not yet read as one.
#[derive(Debug)]
pub struct Input {
    /// What messages call it.
    pub origin: String,
    pub bytes: Vec<u8>,
    /// The file that it came from, unless it was standard input or a share code.
    pub file: Option<PathBuf>,
}

impl Input {
    /// Takes in whatever `argument` names, unless the command's output would go into it.
    pub fn open(argument: &Path) -> Result<Self, Failure> {
        overwrite::check_streams(argument)?;
        Ok(Self::take_in(argument)?)
    }

    /// A file wins over a share code of the same spelling.
    pub fn take_in(argument: &Path) -> Result<Self, Report> {
        let name = argument.to_string_lossy();
        let (origin, bytes, file) = if name == "-" {
            (
                "stdin",
                level::read_bytes(io::stdin().lock(), "stdin")?,
                None,
            )
        } else {
            match File::open(argument) {
                Ok(file) => (
                    &*name,
                    level::read_bytes(file, &name)?,
                    Some(argument.to_owned()),
                ),
                Err(_) if is_code(&name) => ("share code", name.as_bytes().to_vec(), None),
                Err(error) => return Err(Report::unreadable(&name, &error)),
            }
        };
        Ok(Self {
            origin: origin.to_owned(),
            bytes,
            file,
        })
    }

    /// Reads the level, and prints its warnings. Its solution is replayed while `go_on` allows.
    pub fn level(&self, go_on: impl FnMut() -> bool) -> Result<Loaded, Report> {
        let loaded = level::read_while(&self.bytes, &self.origin, go_on);
        loaded.inspect(|loaded| print(&loaded.warnings))
    }
}

/// Whether an argument that names no file is a share code, and not a slip such as `WF1-old.ron`.
fn is_code(argument: &str) -> bool {
    share::is_code(argument) && !argument.to_lowercase().ends_with(".ron")
}

/// Reads the level that `argument` names. Warnings and errors go to standard error.
pub fn load(argument: &Path) -> Result<Loaded, Failure> {
    Ok(Input::open(argument)?.level(|| true)?)
}

/// Warns if the words that `origin` calls its `field` would show as boxes on this machine.
pub fn warn_of_missing_glyphs(origin: &str, field: &str, words: &str) {
    const MOST_NAMED: usize = 5;
    let missing = font::undrawable(words);
    let code = |&character: &char| format!("U+{:04X}", u32::from(character));
    let mut named: Vec<_> = missing.iter().take(MOST_NAMED).map(code).collect();
    if missing.len() > MOST_NAMED {
        named.push(format!("and {} more", missing.len() - MOST_NAMED));
    }
    if !missing.is_empty() {
        let _ = writeln!(
            anstream::stderr(),
            "{}: warning: no font here has {}, so the {field} shows boxes: install a font for that script",
            printable(origin),
            named.join(", ").replace(", and", " and"),
        );
    }
}

/// Writes `report` to standard error, in colour on a terminal.
pub fn print(report: &Report) {
    if !report.is_empty() {
        // With standard error closed there is nowhere left to complain.
        let _ = writeln!(anstream::stderr(), "{}", report.coloured());
    }
}

/// A report that ends a command is printed on the way.
impl From<Report> for Failure {
    fn from(report: Report) -> Self {
        print(&report);
        Self::Silent
    }
}
