//! The editor's panels.

mod frame;
mod goals;
mod level;
mod palette;
mod parts;
mod pieces;
mod problems;
mod size;
mod solver;
mod thermostats;

pub(super) use frame::plugin;
