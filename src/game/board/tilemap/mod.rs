//! The scene's floor, drawn by a shader on one quad.

mod digits;
mod material;
mod quad;
mod textures;

pub(super) use quad::plugin;
