//! A run as a PNG of its last board or a looping GIF.

mod film;
mod inks;
mod reel;
mod writers;

pub use writers::{GIF_FRAMES, GIF_SIDE, PNG_SIDE, Scene};
