//! Waiting for a file to change, however it is saved.
//!
//! The folder is watched rather than the file, because saving by renaming makes a new file. Some
//! drives send no events, and a folder or a link can be replaced, so the file's date is checked too.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::files;
use crate::level::Report;
use crate::store::Fingerprint;

/// How often the date is checked.
pub(super) const ROUND: Duration = Duration::from_millis(250);
/// A save is several writes, and this long after the first they are over.
pub(super) const SETTLING: Duration = Duration::from_millis(30);
/// A file that is gone or empty for less than this is in the middle of being saved.
const GRACE: Duration = Duration::from_millis(1500);

/// What changes when a file does, short of reading it.
#[derive(PartialEq)]
pub(super) struct Stamp {
    real_path: PathBuf,
    length: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self {
            real_path: path.canonicalize().ok()?,
            length: metadata.len(),
            modified: metadata.modified().ok(),
        })
    }
}

pub(super) struct FileWatcher {
    path: PathBuf,
    stamp: Option<Stamp>,
    watcher: Option<RecommendedWatcher>,
    bell: (SyncSender<()>, Receiver<()>),
    /// What was last reported, if anything was.
    reported: Option<Option<Fingerprint>>,
    blank_since: Option<Instant>,
}

impl FileWatcher {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path: std::path::absolute(&path).unwrap_or(path),
            stamp: None,
            watcher: None,
            bell: sync_channel(1),
            reported: None,
            blank_since: None,
        }
    }

    /// Waits a moment at most, and gives the file's content if that is new.
    pub fn wait(&mut self) -> Option<Result<Vec<u8>, Report>> {
        let is_first = self.reported.is_none() && self.blank_since.is_none();
        let rang = is_first || self.bell.1.recv_timeout(ROUND).is_ok();
        if !rang && self.blank_since.is_none() && Stamp::of(&self.path) == self.stamp {
            return None;
        }
        sleep(SETTLING);
        let stamp = Stamp::of(&self.path);
        let [old, new] = [&self.stamp, &stamp].map(|it| it.as_ref().map(|it| &it.real_path));
        if is_first || old != new {
            self.watcher = self.listen(new.unwrap_or(&self.path));
        }
        self.stamp = stamp;
        let bytes = files::read(&self.path);
        let is_blank = bytes.as_ref().map_or(true, Vec::is_empty);
        if is_blank && self.blank_since.get_or_insert_with(Instant::now).elapsed() < GRACE {
            return None;
        }
        self.blank_since = None;
        let now = bytes.as_deref().ok().map(Fingerprint::of);
        (self.reported.replace(now) != Some(now)).then_some(bytes)
    }

    /// Has the bell ring when anything is written to `real_path`, where the system allows.
    fn listen(&self, real_path: &Path) -> Option<RecommendedWatcher> {
        let (bell, name) = (self.bell.0.clone(), real_path.file_name()?.to_owned());
        let hear = move |event: notify::Result<Event>| {
            let concerns = |event: Event| {
                let is_ours = |path: &PathBuf| path.file_name() == Some(&name);
                !event.kind.is_access() && event.paths.iter().any(is_ours)
            };
            if event.is_ok_and(concerns) {
                // A bell that has rung already need not ring again.
                let _ = bell.try_send(());
            }
        };
        let mut watcher = notify::recommended_watcher(hear).ok()?;
        let folder = real_path.parent()?;
        watcher.watch(folder, RecursiveMode::NonRecursive).ok()?;
        Some(watcher)
    }
}
