//! Where the player's own levels and pictures are.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Store;
use super::forms::WrittenPath;

const DOCUMENT: &str = "recent.ron";
const MOST_REMEMBERED: usize = 20;

impl Store {
    /// The folder for a designer's own levels, made if need be.
    pub fn levels_dir(&self) -> io::Result<PathBuf> {
        self.subfolder("levels")
    }

    /// The folder for pictures that the game saves, made if need be.
    pub fn pictures_dir(&self) -> io::Result<PathBuf> {
        self.subfolder("pictures")
    }

    fn subfolder(&self, name: &str) -> io::Result<PathBuf> {
        let none = || io::Error::new(io::ErrorKind::Unsupported, "there is no data folder");
        let path = self.backend.folder().ok_or_else(none)?.join(name);
        fs::create_dir_all(&path)?;
        Ok(path)
    }

    /// The level files and packs opened outside [`levels_dir`](Self::levels_dir), the latest first. One may
    /// be gone, or on a drive that is not plugged in.
    pub fn recent_files(&self) -> Vec<PathBuf> {
        let recent: Vec<WrittenPath> = self.load(DOCUMENT).unwrap_or_default();
        recent.into_iter().map(WrittenPath::into_path).collect()
    }

    /// Puts a file first among the recent ones, unless it is in the levels folder anyway.
    pub fn remember_file(&self, path: &Path) {
        let path = real(path);
        let levels = self.backend.folder().map(|home| real(&home.join("levels")));
        if !levels.is_some_and(|levels| path.starts_with(levels)) {
            self.change_recent(&path, true);
        }
    }

    /// Takes a file off the recent ones.
    pub fn forget_file(&self, path: &Path) {
        self.change_recent(&real(path), false);
    }

    fn change_recent(&self, path: &Path, first: bool) {
        let path = WrittenPath::new(path);
        let change = |recent: Vec<WrittenPath>| {
            let others = recent.into_iter().filter(|other| *other != path);
            let all = first.then(|| path.clone()).into_iter().chain(others);
            all.take(MOST_REMEMBERED).collect()
        };
        self.update(DOCUMENT, change).ok();
    }
}

/// One spelling for all the paths to a file, as far as that can be known.
pub(super) fn real(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}
