//! Reading and writing the files of levels.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

#[cfg(not(target_arch = "wasm32"))]
pub use crate::store::write_atomic as write;

use crate::level::{self, Report, printable};
use crate::pack::folder::next_number;

/// What the file at `path` holds. A pipe or a device is refused, because reading one can wait forever.
pub fn read(path: &Path) -> Result<Vec<u8>, Report> {
    let origin = path.to_string_lossy();
    let file = path
        .metadata()
        .and_then(|kind| match kind.is_file() || kind.is_dir() {
            true => File::open(path),
            false => Err(io::Error::other("it is not a plain file")),
        });
    level::read_bytes(
        file.map_err(|it| Report::unreadable(&origin, &it))?,
        &origin,
    )
}

/// A browser has nowhere to write, so the file is downloaded.
#[cfg(target_arch = "wasm32")]
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    super::browser::download(&name(path), bytes)
}

/// The last part of `path`, fit to show.
pub fn name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// `name`, or something like it if Windows would take it for a device, whatever its extension.
/// Levels travel, so no system gets such a file.
pub fn portable(name: &str) -> String {
    let (stem, extension) = name.split_at(name.find('.').unwrap_or(name.len()));
    let word = stem.trim_end().to_lowercase();
    let unnumbered = word.strip_suffix(|c: char| c.is_ascii_digit() || "¹²³".contains(c));
    let is_device = matches!(unnumbered, Some("com" | "lpt"))
        || ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&&*word);
    match is_device {
        true => format!("{stem}-level{extension}"),
        false => name.to_owned(),
    }
}

/// A file name with no extension, made from a level's `name`, or `fallback` if that has no words.
pub fn stem(name: &str, fallback: &str) -> String {
    const MOST_CHARS: usize = 40;
    let words = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    match Vec::from_iter(words).join("-").to_lowercase() {
        joined if joined.is_empty() => fallback.into(),
        joined => portable(&String::from_iter(joined.chars().take(MOST_CHARS))),
    }
}

/// A path in `folder` that nothing has, made of `stem` and `ending`. Where the folder goes by
/// numbers, it has the next.
pub fn free_path(folder: &Path, stem: &str, ending: &str) -> PathBuf {
    let stem = next_number(folder).map_or(stem.into(), |number| format!("{number:02}-{stem}"));
    let (mut path, mut number) = (folder.join(format!("{stem}{ending}")), 1);
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{stem}-{number}{ending}"));
    }
    path
}
