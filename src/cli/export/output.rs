//! Writing OUT, which replaces nothing but an earlier export.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::player::{PAGE, SLOT, is_build_folder};
use crate::cli::status::Failure;
use crate::store::write_atomic;

pub fn write_file(out: &Path, page: &str) -> Result<(), Failure> {
    if exists(out) && !is_exported(out) {
        return Err(not_ours(out));
    }
    write(out, page.as_bytes())
}

/// Whatever else has been put in an earlier export's folder, such as a `CNAME`, stays.
///
/// The page must be first in `files`: it is what marks the folder as ours, if the rest is cut short.
pub fn write_folder(out: &Path, files: &[(String, Vec<u8>)]) -> Result<(), Failure> {
    let is_empty = fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_none());
    if exists(out) && !is_empty && !is_exported(&out.join(PAGE)) {
        return Err(not_ours(out));
    }
    for (path, bytes) in files {
        write(&out.join(path), bytes)?;
    }
    let is_used = |name: &str| files.iter().any(|it| it.0.split('/').next() == Some(name));
    for entry in fs::read_dir(out)?.flatten() {
        let name = entry.file_name();
        if name
            .to_str()
            .is_some_and(|it| is_build_folder(it) && !is_used(it))
            && entry.path().join("warmfront.wasm.xz").is_file()
        {
            fs::remove_dir_all(entry.path())?;
        }
    }
    Ok(())
}

/// A link that leads nowhere is there too.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn is_exported(page: &Path) -> bool {
    /// The pack's code comes before anything else that can be long.
    const HEAD: u64 = 1024;
    let mut head = Vec::new();
    page.is_file()
        && File::open(page)
            .and_then(|it| it.take(HEAD).read_to_end(&mut head))
            .is_ok()
        && String::from_utf8_lossy(&head).contains(&format!("{SLOT}WFP"))
}

fn not_ours(out: &Path) -> Failure {
    Failure::new(format_args!(
        "{} exists, and `warmfront export` did not write it: remove it, or choose another OUT",
        out.display()
    ))
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let failed =
        |error: io::Error| Failure::new(format_args!("cannot write {}: {error}", path.display()));
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(failed)?;
    write_atomic(path, bytes).map_err(failed)
}
