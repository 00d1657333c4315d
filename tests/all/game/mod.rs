//! The whole game, played with no display.

mod campaign;
mod daily;
mod editor;
mod editor_numbers;
mod editor_pieces;
mod editor_saving;
mod editor_selecting;
mod endless;

mod file_names;
mod files;
mod house;
mod input;
mod inspector;
mod keeping;
mod large;
mod layout;
mod leaving;
mod map;
mod menus;
mod packs;
mod pieces;
pub mod playing;
mod playing_by_touch;
mod sandbox;
mod sandbox_pieces;
mod soak;
mod tick_map;
mod touch;
mod verdict;
mod watching;
mod workshop;
