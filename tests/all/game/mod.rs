//! The whole game, played with no display.

mod campaign;
mod endless;
mod menus;
mod playing;
mod sandbox;
mod soak;
mod watching;
