//! A file or a folder, read again whenever it changes.

use std::path::{Path, PathBuf};

use crate::game::core::{Background, Slice, Waker};
use crate::level::Report;
use crate::pack::{self, Pack};
use crate::store::Fingerprint;

/// Makes something of the bytes that a file holds.
type Reader<T> = fn(&[u8], &Path) -> Result<T, Report>;

/// What a file held at one moment.
pub struct Sighting<T> {
    /// `None` if the file could not be opened.
    pub fingerprint: Option<Fingerprint>,
    pub content: Result<T, Report>,
}

impl<T> Sighting<T> {
    pub fn of(bytes: Result<Vec<u8>, Report>, path: &Path, reader: Reader<T>) -> Self {
        Self {
            fingerprint: bytes.as_deref().ok().map(Fingerprint::of),
            content: bytes.and_then(|bytes| reader(&bytes, path)),
        }
    }
}

/// Reports a file as it is now, and then whenever it differs, until this is dropped.
pub struct Watch<T>(Background<Sighting<T>>);

impl<T: Send + 'static> Watch<T> {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn start(waker: &Waker, path: PathBuf, reader: Reader<T>) -> Self {
        let mut watcher = super::file_watcher::FileWatcher::new(path.clone());
        Self(Background::start(waker, move || match watcher.wait() {
            Some(bytes) => Slice::Partial(Sighting::of(bytes, &path, reader)),
            None => Slice::Working,
        }))
    }

    /// A browser has no files that could change.
    #[cfg(target_arch = "wasm32")]
    pub fn start(waker: &Waker, path: PathBuf, reader: Reader<T>) -> Self {
        let once = move || Slice::Done(Sighting::of(super::files::read(&path), &path, reader));
        Self(Background::start(waker, once))
    }

    /// The newest sighting since the last call, if there is one.
    pub fn poll(&mut self) -> Option<Sighting<T>> {
        self.0.poll()
    }
}

/// Reports the pack in a folder as it is now, and then whenever its files change. A page has no folders.
#[cfg_attr(target_arch = "wasm32", expect(unused_variables))]
pub fn watch_folder(waker: &Waker, path: &Path) -> Option<Background<Result<Pack, pack::Error>>> {
    cfg_select! {
        target_arch = "wasm32" => None,
        _ => {
            let mut watcher = super::folder_watcher::FolderWatcher::new(path.to_owned());
            let look = move || watcher.wait().map_or(Slice::Working, Slice::Partial);
            Some(Background::start(waker, look))
        }
    }
}
