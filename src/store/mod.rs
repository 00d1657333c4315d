//! Progress, settings and drafts, kept from one run of the game to the next.

mod atomic;

pub use atomic::write_atomic;
