//! The commands, end to end.

mod inputs;
mod run;
mod usage;
