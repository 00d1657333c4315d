//! A draft as it is stored, and what this copy of the game knows of its document.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Lock;
use super::forms::{Stamp, WrittenPath};

/// Enough of a file's content to tell whether it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fingerprint {
    length: u64,
    crc32: u32,
}

impl Fingerprint {
    /// The fingerprint of a file that holds `bytes`.
    pub fn of(bytes: &[u8]) -> Self {
        Self {
            length: bytes.len() as u64,
            crc32: crc32fast::hash(bytes),
        }
    }
}

/// The file that a draft belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// Where it is. The store makes this absolute.
    pub path: PathBuf,
    /// What it held when it was opened, or `None` if it did not exist yet.
    pub fingerprint: Option<Fingerprint>,
}

/// A level being edited, valid or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredDraft {
    /// The draft as RON. The store does not look inside it.
    pub text: String,
    /// The file it came from, if any.
    pub origin: Option<Origin>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    pub key: String,
    pub at: Stamp,
    path: Option<WrittenPath>,
    fingerprint: Option<Fingerprint>,
    text: String,
}

impl Written {
    pub fn new(key: &str, at: Stamp, StoredDraft { text, origin }: &StoredDraft) -> Self {
        Self {
            key: key.to_owned(),
            at,
            path: origin.as_ref().map(|origin| WrittenPath::new(&origin.path)),
            fingerprint: origin.as_ref().and_then(|origin| origin.fingerprint),
            text: text.clone(),
        }
    }

    pub fn into_draft(self) -> StoredDraft {
        let origin = self.path.map(|path| Origin {
            path: path.into_path(),
            fingerprint: self.fingerprint,
        });
        let text = self.text;
        StoredDraft { text, origin }
    }
}

/// The document behind one key.
pub(super) struct Slot {
    pub name: String,
    pub seen: Option<Written>,
    pub claim: Option<Lock>,
}

/// The drafts that this copy has written or listed, by key.
pub(super) type Slots = BTreeMap<String, Slot>;

impl Slot {
    pub fn holds(&self, (name, written): &(String, Written)) -> bool {
        self.name == *name && self.seen.as_ref() == Some(written)
    }
}
