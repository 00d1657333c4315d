//! What the player is told when keeping their work goes wrong.

use std::fmt;
use std::io::{self, ErrorKind};

/// Why a document cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is not what we wrote.
    Damaged {
        /// What is wrong, and where.
        cause: String,
    },
    /// A later release wrote it.
    Newer {
        /// Its format.
        version: u32,
    },
}

/// Something that the player should know. Each names its file, and displays as whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are the parts of the message")]
pub enum Notice {
    /// There is nowhere to save.
    NoFolder,
    /// An unusable document was moved, untouched, to make way for a fresh one.
    KeptAside {
        file: String,
        fault: Fault,
        kept_as: String,
    },
    /// An unusable document could not be moved, so nothing is written over it.
    LeftInPlace {
        file: String,
        fault: Fault,
        cause: String,
    },
    /// A document could not be read, so nothing is written over it.
    Unreadable { file: String, cause: String },
    /// A document could not be written. The last one saved is still there.
    NotSaved { file: String, cause: String },
}

/// The cause of `error`, in a player's words where the system's would puzzle them.
pub(super) fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".to_owned(),
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only".to_owned(),
        ErrorKind::PermissionDenied => "the file or its folder is protected".to_owned(),
        ErrorKind::NotADirectory => "a file stands where its folder should be".to_owned(),
        _ => error.to_string(),
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged { cause } => write!(f, "is damaged ({cause})"),
            Self::Newer { version } => write!(f, "is from a newer Warmfront (format {version})"),
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::NoFolder => "There is no home folder, so nothing will be saved. \
                Set WARMFRONT_HOME to choose a folder."
                .to_owned(),
            Self::KeptAside {
                file,
                fault,
                kept_as,
            } => format!("{file} {fault}. It has been kept, untouched, as {kept_as}."),
            Self::LeftInPlace { file, fault, cause } => format!(
                "{file} {fault}, and could not be moved aside: {cause}. \
                You can play on, but nothing will be saved over it."
            ),
            Self::Unreadable { file, cause } => format!(
                "Could not read {file}: {cause}. \
                You can play on, but nothing will be saved over it."
            ),
            Self::NotSaved { file, cause } => format!(
                "Could not save {file}: {cause}. You can play on, and the next save will try again."
            ),
        };
        // A path, or a scrap of a damaged file, may hold anything, and this may reach a terminal.
        f.write_str(&message.replace(char::is_control, "\u{fffd}"))
    }
}
