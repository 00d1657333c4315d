//! The level file. [`LevelFile`] is the format, and `ron` reads and writes it.
//!
//! The `lexer`, `parser` and `slips` read no value. They say where each value stands, in a text
//! that may be broken, which neither `ron` nor `ron2` 0.3 can be made to do:
//!
//! - Both blame the token at which they give up, and not the cause: an unclosed bracket or quote
//!   is reported lines later as "expected comma". `ron` then stops, and `ron2` adds up to 23 errors.
//! - `ron`'s `RawValue` places a value only in a text with no fault, and never a key or a comma.
//! - `ron2` refuses sound RON (a string continued by `\`), takes 1.6 GB for a 4 MiB list, and
//!   keeps its lexer private.
//! - Neither takes a non-breaking space, or a comment that ends at a lone CR.

mod blame;
mod complaints;
mod edits;
mod file;
mod keys;
mod lexer;
mod literal;
pub(super) mod optional;
mod outline;
mod parser;
mod read;
mod rewrite;
mod sieve;
mod slips;
mod spelling;

pub use file::{LevelFile, to_ron, to_ron_checked};
pub(super) use read::{read_draft, read_level};
pub use rewrite::rewrite;
