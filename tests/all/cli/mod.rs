//! The commands, end to end.

mod inputs;
mod overwriting;
mod pieces;
mod run;
mod usage;
