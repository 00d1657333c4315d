//! Long work, kept off the frame and cancelled by dropping it.

#[cfg_attr(not(target_arch = "wasm32"), path = "threads.rs")]
#[cfg_attr(target_arch = "wasm32", path = "frames.rs")]
mod driver;
mod job;
mod slice;

pub(super) use driver::plugin;
pub use job::Background;
pub use slice::{Slice, Steps};
