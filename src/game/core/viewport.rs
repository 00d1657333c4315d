//! The shape of the window and what the player points with, by which views choose layouts and words.

use bevy::prelude::*;

/// The least that the desktop's layouts need, in the interface's own pixels.
const SMALLEST_WIDE: Vec2 = Vec2::new(940.0, 560.0);

/// Which of the three layouts a window gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Form {
    /// A desktop's window, or a tablet on its side.
    #[default]
    Wide,
    /// A phone held upright, or any window that is taller than it is wide.
    Portrait,
    /// A phone on its side, or a small window.
    Landscape,
}

impl Form {
    /// The form of a window that has room for `size` of the interface's own pixels.
    pub fn of(size: Vec2) -> Self {
        if size.y > size.x {
            Self::Portrait
        } else if size.cmpge(SMALLEST_WIDE).all() {
            Self::Wide
        } else {
            Self::Landscape
        }
    }
}

/// The window, as a view sees it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub form: Form,
    /// In the interface's own pixels.
    pub size: Vec2,
    /// Whether the last input was a finger's, which has no keys and cannot hover.
    pub by_finger: bool,
}

impl Viewport {
    /// Whether the form is either of a phone's.
    pub fn is_phone(&self) -> bool {
        self.form != Form::Wide
    }

    /// Whether every control must be large enough for a finger.
    pub fn has_large_targets(&self) -> bool {
        self.is_phone() || self.by_finger
    }

    /// Whichever suits what the player last used.
    pub fn words<T>(&self, for_mouse: T, for_finger: T) -> T {
        if self.by_finger {
            for_finger
        } else {
            for_mouse
        }
    }

    /// Whichever suits the form.
    pub fn pick<T>(&self, wide: T, portrait: T, landscape: T) -> T {
        match self.form {
            Form::Wide => wide,
            Form::Portrait => portrait,
            Form::Landscape => landscape,
        }
    }
}
