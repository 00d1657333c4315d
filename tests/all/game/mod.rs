//! The whole game, played with no display.

mod playing;
mod watching;
