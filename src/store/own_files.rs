//! Where the player's own levels and pictures are.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Store;
use super::forms::WrittenPath;

const DOCUMENT: &str = "recent.ron";
/// Holds the folder that a level was last saved in.
const LAST_FOLDER: &str = "folder.ron";
const MOST_REMEMBERED: usize = 20;

impl Store {
    /// The folder for a designer's own levels, made if need be.
    pub fn levels_dir(&self) -> io::Result<PathBuf> {
        self.subfolder("levels")
    }

    /// The folder that a new level is offered: the one remembered, if it is still there, or else
    /// [`levels_dir`](Self::levels_dir).
    pub fn folder_for_new_level(&self) -> io::Result<PathBuf> {
        let last = self.last_folder().filter(|folder| folder.is_dir());
        last.map_or_else(|| self.levels_dir(), Ok)
    }

    /// Has new levels offered `folder`.
    pub fn remember_folder(&self, folder: &Path) {
        if self.last_folder().as_deref() != Some(folder) {
            self.update(LAST_FOLDER, |_| Some(WrittenPath::new(folder)))
                .ok();
        }
    }

    /// Has them no longer offered `folder`, nor any within it.
    pub fn forget_folder(&self, folder: &Path) {
        if self
            .last_folder()
            .is_some_and(|last| real(&last).starts_with(real(folder)))
        {
            self.update(LAST_FOLDER, |_| None::<WrittenPath>).ok();
        }
    }

    fn last_folder(&self) -> Option<PathBuf> {
        let last = self.load::<Option<WrittenPath>>(LAST_FOLDER);
        last.flatten().map(WrittenPath::into_path)
    }

    /// Whether `path` is in the levels folder.
    pub fn is_own(&self, path: &Path) -> bool {
        let levels = self.backend.folder().map(|home| real(&home.join("levels")));
        levels.is_some_and(|levels| real(path).starts_with(levels))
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
        if !self.is_own(path) {
            self.change_recent(&real(path), true);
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
