//! Progress, settings and drafts, kept from one run of the game to the next.
//!
//! Nothing here fails: what goes wrong becomes a [`Notice`], and play goes on from memory.

mod atomic;
mod backend;
mod documents;
mod drafts;
mod folder;
mod forms;
mod notice;
mod own_files;
mod progress;
mod settings;
mod stars;
mod wins;

pub use atomic::write_atomic;
pub use backend::{Backend, Lock, Memory};
pub use documents::Store;
pub use drafts::{Fingerprint, Origin, StoredDraft};
pub use folder::Folder;
pub use notice::{Fault, Notice};
pub use progress::Progress;
pub use settings::Settings;
pub use stars::Stars;
pub use wins::Best;
