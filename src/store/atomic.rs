//! Replacing a file so that a reader, or a crash, finds all of the old one or all of the new.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// As many links as Linux follows before it gives up.
const MOST_LINKS: usize = 40;

/// Makes `bytes` the content of `path`, or fails and leaves everything as it was.
///
/// The file keeps its permissions, and a symbolic link stays a link to it. A device or a pipe
/// cannot be replaced, so it is simply written to.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename asks only the folder for permission. Opening the file asks the file as well.
    match OpenOptions::new().write(true).open(path) {
        Ok(mut existing) if !existing.metadata()?.is_file() => return existing.write_all(bytes),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let mut file = AtomicWriteFile::open(behind_links(path))?;
    file.write_all(bytes)?;
    // A full disk may show only now, and a failure inside `commit` would leave its file behind.
    file.sync_all()?;
    file.commit()
}

/// Where `path` leads. Unlike `fs::canonicalize`, this works when nothing is there yet.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    path
}
