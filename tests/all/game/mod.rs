//! The whole game, played with no display.

mod campaign;
mod editor;
mod editor_saving;
mod endless;
mod file_names;
mod files;
mod input;
mod keeping;
mod large;
mod layout;
mod leaving;
mod menus;
pub mod playing;
mod sandbox;
mod soak;
mod watching;
