//! A pack as a folder on disk.

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::contents::Pack;
use super::error::Error;
use super::gathering::Gathering;
use super::names;
use crate::level::{self, Report};

/// What becomes of names that begin with a dot, such as `.git` and a text editor's lock files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hidden {
    /// They are no part of a pack.
    Skipped,
    /// They count like any other.
    Included,
}

/// A folder whose entries could not be listed.
#[derive(Debug)]
pub struct Unlisted(pub PathBuf, pub io::Error);

/// Reads the pack in the folder `root`. Levels that do not load are left out, and are its `broken`.
pub fn read(root: &Path) -> Result<Pack, Error> {
    let within = |path: &Path| {
        let parts = path.strip_prefix(root).unwrap_or(path).iter();
        Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
    };
    let mut gathering = Gathering::default();
    for found in files(root, Hidden::Skipped) {
        let (path, file) = match found {
            Ok(path) => (path.clone(), fs::File::open(path)),
            Err(Unlisted(path, error)) => (path, Err(error)),
        };
        let origin = path.to_string_lossy();
        let file = file.map_err(|error| Report::unreadable(&origin, &error));
        match file.and_then(|file| level::read_bytes(file, &origin)) {
            Ok(bytes) => gathering.add(&within(&path), &origin, &bytes)?,
            Err(report) => gathering.add_unreadable(&within(&path), report)?,
        }
    }
    let real = root.canonicalize().unwrap_or_else(|_| root.to_owned());
    gathering.finish(&name(&real)).map_err(|error| match error {
        Error::Empty(_) => Error::Empty(root.display().to_string()),
        error => error,
    })
}

/// Every level file and `chapter.txt` at any depth under `root`, in the pack's order. A link is
/// followed unless it leads to a folder that has been seen, or that holds `root`.
pub fn files(
    root: &Path,
    hidden: Hidden,
) -> impl Iterator<Item = Result<PathBuf, Unlisted>> + use<> {
    let real = root.canonicalize().unwrap_or_default();
    let mut seen: HashSet<_> = real.ancestors().skip(1).map(Path::to_owned).collect();
    let (mut waiting, mut is_root) = (vec![root.to_owned()], true);
    std::iter::from_fn(move || {
        loop {
            let path = waiting.pop()?;
            if !std::mem::take(&mut is_root) && !path.is_dir() {
                return Some(Ok(path));
            }
            let unseen = path
                .canonicalize()
                .and_then(|real| match seen.insert(real) {
                    true => entries(&path, hidden),
                    false => Ok(Vec::new()),
                });
            match unseen {
                Ok(entries) => waiting.extend(entries.into_iter().rev()),
                Err(error) => return Some(Err(Unlisted(path, error))),
            }
        }
    })
}

/// The level files, the `chapter.txt` and the folders in `folder` itself, in order.
pub fn entries(folder: &Path, hidden: Hidden) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let name = name(path);
        // Opening a pipe would wait for ever. A broken link is kept, to be reported.
        let is_file = || path.is_file() || !path.exists();
        let is_wanted = names::is_level(&name) || names::is_heading(&name);
        (hidden == Hidden::Included || !name.starts_with('.'))
            && (is_wanted && is_file() || path.is_dir())
    });
    paths.sort_by(|a, b| names::compare(&name(a), &name(b)).then_with(|| a.cmp(b)));
    Ok(paths)
}

/// The number that puts a new entry last in `folder`, if that goes by numbers. One with nothing in
/// it but a `chapter.txt` does.
pub fn next_number(folder: &Path) -> Option<u32> {
    let number = |path: &PathBuf| match is_heading(path) {
        true => Some(0),
        false => names::split_number(&name(path)).0,
    };
    let entries = entries(folder, Hidden::Skipped).ok()?;
    let numbers = Option::<Vec<_>>::from_iter(entries.iter().map(number))?;
    numbers.into_iter().max()?.checked_add(1)
}

/// Whether `path` is a `chapter.txt`.
pub fn is_heading(path: &Path) -> bool {
    names::is_heading(&name(path))
}

/// The last part of `path`.
pub fn name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}
