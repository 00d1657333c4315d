//! The typeface, Pretendard, as OpenType files.

mod files;
mod shaping;
mod system;

pub(super) use files::CAP_HEIGHT;
pub use files::{BOLD, FETCHED, REGULAR, faces};
pub(super) use shaping::shape;
pub(crate) use shaping::width;
#[doc(hidden)]
pub use {shaping::undrawable, system::prefer_plain_faces, system::unless_fontless};
