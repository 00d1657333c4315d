//! Reading and changing versioned documents without ever writing over one that we cannot read.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::backend::enter;
use super::notice::cause;
use super::slots::Slots;
use super::{Backend, Fault, Lock, Memory, Notice};

/// The format that this release writes.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document<T> {
    version: u32,
    data: T,
}

/// As much of a document as every format, later ones too, has in common.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Default)]
struct Notices {
    unread: Vec<Notice>,
    /// By document, the trouble it is still in. A full disk is reported once, not at every move.
    standing: BTreeMap<String, Notice>,
}

/// One running copy's way to everything that is kept. Clones are cheap, share their notices, and
/// can save from any thread.
#[derive(Clone)]
pub struct Store {
    pub(super) backend: Arc<dyn Backend>,
    pub(super) slots: Arc<Mutex<Slots>>,
    notices: Arc<Mutex<Notices>>,
    turn: Arc<Mutex<()>>,
    leaving: Arc<AtomicBool>,
}

/// The sole right to change documents, among threads and among running copies.
pub(super) struct Turn<'a> {
    /// `None` in a copy that is closing and could wait no longer: another may be in mid-save.
    pub(super) copies: Option<Lock>,
    _threads: MutexGuard<'a, ()>,
}

/// The document must be left alone, and a notice says why.
pub(super) struct Reported;

impl Store {
    /// An empty store that keeps nothing past the end of the process.
    pub fn in_memory() -> Self {
        Self::over(Memory::default())
    }

    /// The store in any backend.
    pub fn over(backend: impl Backend + 'static) -> Self {
        Self {
            backend: Arc::new(backend),
            slots: Arc::default(),
            notices: Arc::default(),
            turn: Arc::default(),
            leaving: Arc::default(),
        }
    }

    /// Leaves a notice for the player.
    pub(super) fn tell(&self, notice: Notice) {
        enter(&self.notices).unread.push(notice);
    }

    /// What the player has not been told yet, oldest first.
    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut enter(&self.notices).unread)
    }

    /// Says that this copy is closing, so that no save gets a second chance. One that is still
    /// locked out after `patience` goes ahead without the lock.
    pub fn leave_within(&self, patience: Duration) {
        self.leaving.store(true, Ordering::Relaxed);
        self.backend.stop_waiting_after(patience);
    }

    pub(super) fn turn(&self) -> io::Result<Turn<'_>> {
        let _threads = enter(&self.turn);
        let copies = match self.backend.lock() {
            Err(error)
                if error.kind() == ErrorKind::TimedOut && self.leaving.load(Ordering::Relaxed) =>
            {
                None
            }
            locked => Some(locked?),
        };
        Ok(Turn { copies, _threads })
    }

    /// The document, if there is a usable one. Reading needs no lock and makes no file.
    pub(super) fn load<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        match self.read(name).ok()? {
            Ok(data) => data,
            // Another copy may have replaced it by the time our turn comes, so look again then.
            Err(fault) => match self.turn() {
                Ok(turn) => self.reload(name, &turn).ok()?,
                Err(error) => {
                    self.left_in_place(name, fault, &error);
                    None
                }
            },
        }
    }

    /// Replaces the document with what `change` makes of it as it is now, and returns that.
    pub(super) fn update<T: Serialize + DeserializeOwned + Default>(
        &self,
        name: &str,
        change: impl FnOnce(T) -> T,
    ) -> Result<T, Reported> {
        let turn = self.turn().map_err(|error| self.not_saved(name, &error))?;
        let data = change(self.reload(name, &turn)?.unwrap_or_default());
        self.write(name, &data, &turn)?;
        Ok(data)
    }

    /// The document, if there is one once an unusable one has been moved aside.
    pub(super) fn reload<T: DeserializeOwned>(
        &self,
        name: &str,
        _: &Turn,
    ) -> Result<Option<T>, Reported> {
        self.read(name)?
            .or_else(|fault| match self.set_aside(name) {
                Ok(kept_as) => {
                    let file = self.whereabouts(name);
                    self.tell(Notice::KeptAside {
                        file,
                        fault,
                        kept_as,
                    });
                    Ok(None)
                }
                Err(error) => Err(self.left_in_place(name, fault, &error)),
            })
    }

    pub(super) fn write(&self, name: &str, data: impl Serialize, _: &Turn) -> Result<(), Reported> {
        let version = VERSION;
        // Deep enough for a level's record to get a line for each field, and no deeper.
        let style = ron::ser::PrettyConfig::new().depth_limit(5);
        ron::ser::to_string_pretty(&Document { version, data }, style)
            .map_err(io::Error::other)
            .and_then(|text| self.backend.write(name, &(text + "\n")))
            .map_err(|error| self.not_saved(name, &error))?;
        enter(&self.notices).standing.remove(name);
        Ok(())
    }

    fn read<T: DeserializeOwned>(&self, name: &str) -> Result<Result<Option<T>, Fault>, Reported> {
        match self.backend.read(name) {
            Ok(text) => Ok(text.as_deref().map(parse).transpose()),
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                let cause = "it is not text that the game wrote".to_owned();
                Ok(Err(Fault::Damaged { cause }))
            }
            Err(error) => Err(self.unreadable(name, &error)),
        }
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let taken = self.backend.names()?;
        let mut names = (1..).map(|number| format!("{name}.kept-{number}"));
        let free = names.find(|name| !taken.contains(name)).unwrap_or_default();
        self.backend.rename(name, &free)?;
        Ok(free)
    }

    fn whereabouts(&self, name: &str) -> String {
        let path = self.backend.folder().map(|folder| folder.join(name));
        path.map_or_else(|| name.to_owned(), |path| path.display().to_string())
    }

    pub(super) fn not_saved(&self, name: &str, error: &io::Error) -> Reported {
        let (file, cause) = (self.whereabouts(name), cause(error));
        self.report(name, Notice::NotSaved { file, cause })
    }

    pub(super) fn unreadable(&self, name: &str, error: &io::Error) -> Reported {
        let (file, cause) = (self.whereabouts(name), cause(error));
        self.report(name, Notice::Unreadable { file, cause })
    }

    fn left_in_place(&self, name: &str, fault: Fault, error: &io::Error) -> Reported {
        let (file, cause) = (self.whereabouts(name), cause(error));
        self.report(name, Notice::LeftInPlace { file, fault, cause })
    }

    fn report(&self, name: &str, notice: Notice) -> Reported {
        let mut notices = enter(&self.notices);
        let before = notices.standing.insert(name.to_owned(), notice.clone());
        if before.as_ref() != Some(&notice) {
            notices.unread.push(notice);
        }
        Reported
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    // Some editors add a byte-order mark, which `ron` does not skip.
    let text = text.trim_start_matches('\u{feff}');
    let (version, cause) = match ron::from_str::<Document<T>>(text) {
        Ok(document) if document.version == VERSION => return Ok(document.data),
        Ok(Document { version, .. }) => (version, format!("there is no format {version}")),
        Err(error) => {
            let header = ron::from_str::<Header>(text);
            let cause = format!("at line {}", error.span.start.line);
            (header.map_or(VERSION, |header| header.version), cause)
        }
    };
    Err(if version > VERSION {
        Fault::Newer { version }
    } else {
        Fault::Damaged { cause }
    })
}
