//! The editor's panels.

mod brushes;
mod frame;
mod goals;
mod level;
mod palette;
mod parts;
mod pieces;
mod problems;
mod selection;
mod size;
mod solver;
mod stepper_card;
mod thermostats;
mod verdict;
mod wins;

pub(super) use frame::plugin;
