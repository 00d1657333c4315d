//! The schedule over entities, and the timeline over it.

mod entities;
mod history;
mod schedule;
