//! The editor's panels.

mod frame;
mod goals;
mod level;
mod palette;
mod parts;
mod problems;
mod size;
mod solver;

pub(super) use frame::plugin;
