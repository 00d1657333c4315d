//! Finding the level files under a folder.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::status::Failure;
use crate::level::printable;

/// What `path` stands for: itself or, for a folder, every `.ron` file at any depth, in order.
/// A folder that cannot be read is a failure among the rest, and so is finding nothing.
pub fn level_files(path: &Path) -> Vec<Result<PathBuf, Failure>> {
    if path == "-" || !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let mut found = Vec::new();
    walk(path, &mut HashSet::new(), &mut found);
    if found.is_empty() {
        let name = printable(&path.to_string_lossy());
        found.push(Err(Failure::new(format_args!("no .ron file under {name}"))));
    }
    found
}

fn walk(folder: &Path, seen: &mut HashSet<PathBuf>, found: &mut Vec<Result<PathBuf, Failure>>) {
    let entries = unseen_entries(folder, seen).unwrap_or_else(|error| {
        let name = printable(&folder.to_string_lossy());
        found.push(Err(Failure::new(format_args!(
            "cannot read {name}: {error}"
        ))));
        Vec::new()
    });
    for path in entries {
        let is_ron = (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("ron"));
        // Opening a pipe would wait for ever. A broken link is kept, to be reported.
        let is_special = path.exists() && !path.is_file();
        if path.is_dir() {
            walk(&path, seen, found);
        } else if is_ron && !is_special {
            found.push(Ok(path));
        }
    }
}

/// The folder's entries in order, or none if a link has led here before.
fn unseen_entries(folder: &Path, seen: &mut HashSet<PathBuf>) -> io::Result<Vec<PathBuf>> {
    if !seen.insert(folder.canonicalize()?) {
        return Ok(Vec::new());
    }
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
