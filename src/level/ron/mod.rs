//! The level file, version 1.
//!
//! Values are read by `serde` and `ron`. Those stop at the first fault and forget comments, so an
//! [`outline`] of the text comes first: it knows where every field is, which lets each be read,
//! blamed and rewritten on its own.

mod blame;
mod document;
mod entries;
mod lexer;
mod literal;
mod outline;
mod parser;
mod read;
mod rewrite;
mod values;
mod write;

pub use entries::HeaterEntry;
pub(super) use read::{read_draft, read_level};
pub use rewrite::rewrite;
pub use write::{to_ron, to_ron_checked};

/// The newest format that this program knows.
const VERSION: u32 = 1;
