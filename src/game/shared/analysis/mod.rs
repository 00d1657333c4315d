//! What the solver makes of a level that someone is designing.

mod case;
mod inquiry;
pub mod words;

pub use case::Analysis;
pub(super) use case::plugin;
pub use inquiry::Findings;
