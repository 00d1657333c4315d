//! Every test that needs no display, in one binary because each binary links Bevy again.

mod campaign;
mod cli;
mod daily;
#[cfg(feature = "gui")]
mod game;
mod layers;
mod level;
mod model;
mod pack;
mod picture;
mod program;
mod released_api;
mod rooms;
mod rules;
mod sim;
mod solver;
mod store;
