//! The schedule over entities, and the timeline over it.

mod history;
