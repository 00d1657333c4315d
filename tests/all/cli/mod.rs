//! The commands, end to end.

mod comparing;
mod inputs;
mod overwriting;
mod pieces;
mod run;
mod usage;
