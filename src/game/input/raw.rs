//! What the user did, before the screen has been asked what it means.

use bevy::prelude::*;

use super::chord::Chord;
use crate::game::core::Intent;

/// One thing that the user did.
#[derive(Clone)]
pub enum Input {
    /// A key went down.
    Key(Chord),
    /// The pointer moved to this point of the window, in logical pixels.
    Move(Vec2),
    /// The pointer left the window.
    Leave,
    /// A mouse button or a finger went down.
    Press(MouseButton),
    /// A mouse button or a finger came up.
    Release(MouseButton),
    /// The system took a finger away, for a gesture of its own or a call, or a second came down.
    Cancel,
    /// Text that no key typed: it was pasted, or composed in a page.
    Text(String),
    /// An input method took back this many of the last characters of such text, to correct them.
    Retract(usize),
    /// The wheel turned by this many notches.
    Wheel(f32),
    /// Two fingers moved.
    Pinch(Pinch),
    /// A request that needs no interpreting.
    Intent(Intent),
}

/// A move of two fingers, in logical pixels.
#[derive(Clone, Copy)]
pub struct Pinch {
    /// Where the point between them was.
    pub(super) from: Vec2,
    /// Where it is.
    pub(super) to: Vec2,
    /// How many times further apart they are.
    pub(super) factor: f32,
}

impl Pinch {
    /// One finger stays at `still`, and the other moves.
    pub(super) fn between(still: Vec2, from: Vec2, to: Vec2) -> Self {
        Self {
            from: still.midpoint(from),
            to: still.midpoint(to),
            factor: still.distance(to).max(1.0) / still.distance(from).max(1.0),
        }
    }
}
