//! Documents as the files of one folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{env, thread};

use etcetera::BaseStrategy;

use super::backend::enter;
use super::{Backend, Lock, Notice, Store, write_atomic};

/// Far more than the draft of the largest level, which is the largest document.
const LARGEST_DOCUMENT: u64 = 64 << 20;

/// A save takes milliseconds, so a copy that holds the lock this long has been suspended.
const PATIENCE: Duration = Duration::from_secs(10);
/// How often a wait looks whether it has been cut short.
const GLANCE: Duration = Duration::from_millis(20);

/// A folder of documents, made when the first is written.
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    /// When every wait for the lock ends, in a copy that is closing.
    last_moment: Arc<Mutex<Option<Instant>>>,
}

impl Store {
    /// The store in `WARMFRONT_HOME` if that is set, or else in the platform's data folder.
    pub fn open() -> Self {
        Folder::of_user().map(Self::over).unwrap_or_else(|| {
            let store = Self::in_memory();
            store.tell(Notice::NoFolder);
            store
        })
    }

    /// The store in the folder at `path`.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self::over(Folder::new(path))
    }
}

impl Folder {
    /// The folder at `path`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        // Notices name it, and a relative path would tell the player little.
        let path = std::path::absolute(&path).unwrap_or(path);
        let last_moment = Arc::default();
        Self { path, last_moment }
    }

    /// `WARMFRONT_HOME`, or else our own folder in the platform's data folder.
    pub(super) fn of_user() -> Option<Self> {
        if let Some(home) = env::var_os("WARMFRONT_HOME").filter(|home| !home.is_empty()) {
            return Some(Self::new(home));
        }
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self::new(platform.data_dir().join("warmfront")))
    }

    /// Documents are replaced by renaming, so their locks are files of their own that stay put.
    fn lock_file(&self, name: &str) -> io::Result<File> {
        let locks = self.path.join(".locks");
        fs::create_dir_all(&locks)?;
        let mut options = File::options();
        options.create(true).write(true).truncate(false);
        options.open(locks.join(name))
    }
}

impl Backend for Folder {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        let Some(file) = unless_absent(File::open(self.path.join(name)))? else {
            return Ok(None);
        };
        let mut text = String::new();
        if file.take(LARGEST_DOCUMENT + 1).read_to_string(&mut text)? as u64 > LARGEST_DOCUMENT {
            return Err(io::Error::new(ErrorKind::InvalidData, "it is too large"));
        }
        Ok(Some(text))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        write_atomic(&self.path.join(name), text.as_bytes())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.path.join(name), self.path.join(new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_absent(fs::remove_file(self.path.join(name))).map(drop)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in unless_absent(fs::read_dir(&self.path))?
            .into_iter()
            .flatten()
        {
            names.extend(entry?.file_name().into_string());
        }
        Ok(names)
    }

    fn lock(&self) -> io::Result<Lock> {
        let file = self.lock_file("all")?;
        if try_lock(&file) {
            return Ok(Box::new(Held(file)));
        }
        // Waiting on a lock has no time limit of its own, and polling could be starved.
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(file.lock().map(|()| Held(file))).ok())?;
        let usual_end = Instant::now() + PATIENCE;
        loop {
            if let Ok(held) = receiver.recv_timeout(GLANCE) {
                return Ok(Box::new(held?));
            }
            if Instant::now() >= enter(&self.last_moment).unwrap_or(usual_end) {
                let cause = "another copy of the game has the folder locked";
                return Err(io::Error::new(ErrorKind::TimedOut, cause));
            }
        }
    }

    fn stop_waiting_after(&self, patience: Duration) {
        *enter(&self.last_moment) = Some(Instant::now() + patience);
    }

    fn claim(&self, name: &str) -> io::Result<Option<Lock>> {
        let file = self.lock_file(name.trim_end_matches(".ron"))?;
        Ok(try_lock(&file).then(|| Box::new(Held(file)) as Lock))
    }

    fn folder(&self) -> Option<&Path> {
        Some(&self.path)
    }
}

/// Whether we may go on. On a file system with no locks, saving without one beats not saving.
fn try_lock(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

struct Held(File);

impl Drop for Held {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is starting up shares the descriptor.
        self.0.unlock().ok();
    }
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}
