//! What tests and benchmarks play the game with. The binary never names it, so is linked without it.

mod finger;
mod robot;

pub use robot::Robot;
