//! Warmfront is a heat-flow puzzle game. This library holds all of it: load a [`level`], place
//! heaters under the [`rules`], run the room as entities in [`sim`], and prove par with the
//! [`solver`].

#[doc(hidden)]
pub mod campaign;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod daily;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod game;
pub mod level;
#[doc(hidden)]
pub mod pack;
#[doc(hidden)]
pub mod picture;
pub mod rules;
pub mod sim;
pub mod solver;
#[doc(hidden)]
pub mod store;
