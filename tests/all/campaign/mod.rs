//! The built-in campaign: its order, its words, and what makes each level a fair puzzle.

mod order;
