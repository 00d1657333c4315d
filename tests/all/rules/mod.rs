//! Each rule on its own, and what must hold of them together.

mod check;
mod cones;
mod ledger;
mod pieces;
mod placing;
mod symmetry;
mod warming;
