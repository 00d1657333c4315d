//! Levels from outside the game: files, share codes, and the list of a designer's own.

mod diagnostics;
mod live;
#[cfg(not(target_arch = "wasm32"))]
mod lookout;
mod opening;
mod sharing;
mod watch;
mod workshop;

use std::fs::File;
use std::io;
use std::path::Path;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use crate::store::write_atomic as write;
pub use diagnostics::{diagnostics, gist};
pub use live::Designing;
pub use opening::{Purpose, open};
#[cfg(not(target_arch = "wasm32"))]
pub use sharing::PrivateClipboard;
pub use sharing::{CopyCode, copy};
pub use watch::{Sighting, Watch};

use crate::level::{self, Report, printable};

/// A page cannot read files, not even one that it has written.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        sharing::plugin,
        opening::plugin,
        live::plugin,
        workshop::plugin,
    ));
}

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
    super::web::download(&name(path), bytes)
}

/// The last part of `path`, fit to show.
pub fn name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// What to call a level whose name may be empty.
pub fn title(name: &str) -> &str {
    if name.is_empty() { "Untitled" } else { name }
}
