//! What the editor is opened on: a draft, and the file that it belongs to.

use std::io;
use std::path::{Path, PathBuf};

use crate::game::platform::files;
use crate::level::{self, Draft, Format, Report};
use crate::rules::{Board, Power, Size};
use crate::store::Fingerprint;

/// The file that a draft belongs to.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    pub path: PathBuf,
    /// What it held when the draft last agreed with it, or `None` if it did not exist.
    pub fingerprint: Option<Fingerprint>,
    /// Whether it is RON. Any other file is left as it is, and the draft is saved beside it.
    pub is_ron: bool,
}

/// What the editor can be opened on.
#[derive(Clone, Debug)]
pub struct Source {
    pub(in crate::game) draft: Draft,
    pub(super) file: Option<LevelFile>,
}

impl Source {
    /// An empty room.
    pub fn blank() -> Self {
        let mut draft = Draft::new(Board::new(Size::new(5, 7)));
        (draft.heaters, draft.deadline) = (vec![Power::CLASSIC; 2], 40);
        Self::unfiled(draft)
    }

    /// A draft that has no file yet.
    pub fn unfiled(draft: Draft) -> Self {
        Self { draft, file: None }
    }

    /// The draft in the file at `path`, or an empty room if that is empty or yet to be made.
    pub fn open(path: &Path) -> Result<Self, Report> {
        let is_new = matches!(path.metadata(), Err(it) if it.kind() == io::ErrorKind::NotFound);
        match is_new {
            true => Ok(Self::blank_in(path, None)),
            false => Self::read(&files::read(path)?, path),
        }
    }

    /// The draft in `bytes`, which the file at `path` holds.
    pub(in crate::game) fn read(bytes: &[u8], path: &Path) -> Result<Self, Report> {
        let fingerprint = Some(Fingerprint::of(bytes));
        if bytes.trim_ascii().is_empty() {
            return Ok(Self::blank_in(path, fingerprint));
        }
        let read = level::read_draft(bytes, &path.to_string_lossy())?;
        Ok(Self::unfiled(read.draft).within(path, fingerprint, read.format == Format::Ron))
    }

    fn blank_in(path: &Path, fingerprint: Option<Fingerprint>) -> Self {
        Self::blank().within(path, fingerprint, true)
    }

    pub(super) fn within(
        self,
        path: &Path,
        fingerprint: Option<Fingerprint>,
        is_ron: bool,
    ) -> Self {
        let file = Some(LevelFile {
            path: std::path::absolute(path).unwrap_or(path.to_owned()),
            fingerprint,
            is_ron,
        });
        Self { file, ..self }
    }
}
