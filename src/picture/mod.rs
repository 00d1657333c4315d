//! How Warmfront looks: colours, geometry and art, shared by the game and by pictures drawn with
//! no window.

mod canvas;
pub mod colour;
mod draw;
mod export;
pub mod font;
pub mod geometry;
mod labels;
mod line;
mod mood;
mod palette;
mod scale;
#[doc(hidden)]
pub mod scene;
mod sprite;
mod thumbnail;

pub use export::{GIF_FRAMES, GIF_SIDE, PNG_SIDE, Scene};
pub use labels::goal_labels;
pub use mood::Mood;
pub use palette::Palette;
pub use scale::Scale;
pub use sprite::Sprite;
pub use thumbnail::thumbnail;
#[doc(hidden)]
pub use {canvas::Canvas, draw::Painter, draw::Press};
