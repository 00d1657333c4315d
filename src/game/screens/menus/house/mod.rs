//! The house as it is seen from outside: wings of any size, with a window for each room.

mod plan;
mod window;
mod wing;

pub use plan::Plan;
pub use window::{Light, window};
pub use wing::{Facade, wing};
