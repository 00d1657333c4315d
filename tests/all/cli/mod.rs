//! The commands, end to end.

mod inputs;
mod overwriting;
mod run;
mod usage;
