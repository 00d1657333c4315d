//! What the solver makes of a level that someone is designing.

mod case;
mod exhibit;
mod findings;
mod inquiry;
mod points;
pub mod showing;
mod tour;
pub mod words;

pub use case::Analysis;
pub(super) use case::plugin;
pub use exhibit::Exhibit;
pub use findings::Findings;
pub use points::Point;
pub use tour::Bar;
