//! The game in its window. Nothing here is promised to other programs.
//!
//! Each folder may use those before it: `core`, `platform`, `input`, `ui`, `board`, `shared`,
//! `screens`, `app`, `testing`.

mod app;
mod board;
mod core;
mod input;
mod platform;
mod screens;
mod shared;
#[cfg(not(target_arch = "wasm32"))]
mod testing;
mod ui;

pub use self::core::{Overlay, Screen};
#[cfg(not(target_arch = "wasm32"))]
pub use app::launch;
#[cfg(target_arch = "wasm32")]
pub use app::launch_in_page;
pub use app::{LaunchError, Start};
pub use input::{Chord, Input};
pub use screens::editor::Source;
#[cfg(not(target_arch = "wasm32"))]
pub use testing::Robot;
