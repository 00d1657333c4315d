//! The whole game, played with no display.

mod campaign;
mod editor;
mod editor_saving;
mod endless;
mod files;
mod menus;
pub mod playing;
mod sandbox;
mod soak;
mod watching;
