//! A few characters on the board, and what keeps them legible on any tint.

use crate::picture::colour::{CREAM, INK, Rgb};
use crate::picture::font;

/// One line in the bold typeface.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Words {
    pub text: String,
    pub ink: Rgb,
    pub backing: Backing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Backing {
    /// None, for words on something plain.
    Bare,
    /// An outline round each glyph.
    Halo(Rgb),
    /// A plate with round ends.
    Plate { fill: Rgb, rim: Rgb },
}

impl Words {
    /// A plate's height, and how much wider it is than its words, as shares of the font size.
    pub const PLATE: [f32; 2] = [1.42, 0.66];

    pub fn bare(text: impl Into<String>, ink: Rgb) -> Self {
        Self {
            text: text.into(),
            ink,
            backing: Backing::Bare,
        }
    }

    /// Cream on a dark plate.
    pub fn tag(text: impl Into<String>) -> Self {
        Self::bare(text, CREAM).on(INK, INK)
    }

    pub fn haloed(self, halo: Rgb) -> Self {
        let backing = Backing::Halo(halo);
        Self { backing, ..self }
    }

    pub fn on(self, fill: Rgb, rim: Rgb) -> Self {
        let backing = Backing::Plate { fill, rim };
        Self { backing, ..self }
    }

    /// The width of the glyphs, as a share of the font size.
    pub fn width(&self) -> f32 {
        font::width(&self.text)
    }
}
