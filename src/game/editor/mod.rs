//! The level editor.

/// Asks for the level being played to be opened in the editor.
#[derive(Clone, Copy, PartialEq)]
pub struct EditThis;
