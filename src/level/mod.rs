//! Level files: text to a [`Draft`], a draft to a checked [`Level`], and back.

mod checked;
mod draft;

pub use checked::Level;
pub use draft::{Draft, GoalSpec, Picture};
