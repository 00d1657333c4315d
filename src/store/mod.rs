//! Progress, settings and drafts, kept from one run of the game to the next.
//!
//! Nothing here fails: what goes wrong becomes a [`Notice`], and play goes on from memory.

#[cfg(not(target_arch = "wasm32"))]
mod atomic;
mod backend;
#[cfg(target_arch = "wasm32")]
mod browser;
mod diary;
mod discarded;
mod documents;
mod drafts;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod forms;
mod notice;
mod own_files;
mod pack_ids;
mod progress;
mod received;
mod sandbox;
mod settings;
mod slots;
mod stars;
mod window_place;
mod wins;

#[cfg(not(target_arch = "wasm32"))]
pub use atomic::write_atomic;
#[cfg(feature = "gui")]
pub(crate) use backend::enter;
pub use backend::{Backend, Lock, Memory};
pub use diary::{DayResult, Diary};
pub use documents::Store;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use notice::{Fault, Notice};
pub use pack_ids::PackScope;
pub use progress::Progress;
pub use sandbox::SandboxRoom;
pub use settings::Settings;
pub use slots::{Fingerprint, Origin, StoredDraft};
pub use stars::Stars;
pub use window_place::WindowPlace;
pub use wins::Best;
