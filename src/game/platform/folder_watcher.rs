//! Waiting for a pack's files to be saved, added or removed.
//!
//! It compares dates and listens for no events. That costs a millisecond or two for the largest
//! pack, and works through links, in folders that are yet to be made, and on any drive.

use std::path::PathBuf;
use std::thread::sleep;

use super::file_watcher::{ROUND, SETTLING, Stamp};
use crate::pack::folder::{self, Hidden};
use crate::pack::{self, MOST_LEVELS, Pack};

type Listing = Vec<(PathBuf, Option<Stamp>)>;

pub(super) struct FolderWatcher {
    path: PathBuf,
    reported: Option<Listing>,
}

impl FolderWatcher {
    pub fn new(path: PathBuf) -> Self {
        let reported = None;
        Self { path, reported }
    }

    /// Waits a moment at most, and gives the pack if its files are not as they last were.
    pub fn wait(&mut self) -> Option<Result<Pack, pack::Error>> {
        sleep(ROUND);
        let listing = self.look();
        if self.reported.as_ref() == Some(&listing) {
            return None;
        }
        // Renumbering is many renames, and a save several writes.
        sleep(SETTLING);
        (self.look() == listing).then(|| {
            self.reported = Some(listing);
            folder::read(&self.path)
        })
    }

    fn look(&self) -> Listing {
        // Each level may have a chapter, and so a heading, of its own.
        let files = folder::files(&self.path, Hidden::Skipped).take(2 * MOST_LEVELS + 2);
        let stamped = |path: PathBuf| {
            let stamp = Stamp::of(&path);
            (path, stamp)
        };
        files.flatten().map(stamped).collect()
    }
}
