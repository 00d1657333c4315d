//! Packs: levels in order and in chapters, from a folder, a code or the clipboard.

pub mod code;
mod contents;
mod error;
pub mod folder;
mod gathering;
mod heading;
pub mod names;
mod parcel;
mod way;

pub use contents::{Chapter, Entry, Pack};
pub use error::{Error, MOST_LEVELS};
pub use gathering::Gathering;
pub use heading::Heading;
pub use parcel::Parcel;
pub use way::{Visit, Way};
