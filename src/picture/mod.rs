//! Palette, geometry and art, shared by the game and by pictures drawn without a window.
