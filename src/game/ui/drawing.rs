//! The interface's own drawings, which unlike the board's may have any shape.

use std::hash::{Hash, Hasher};

use bevy::prelude::*;

use crate::picture::Canvas;

/// The [`Drawing`] in this file of `assets/art`. That type must be in scope.
macro_rules! drawn_in {
    ($file:literal) => {
        Drawing::new(
            $file,
            include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/art/",
                $file,
                ".svg"
            )),
        )
    };
}
pub(crate) use drawn_in;

/// An SVG file that is built into the game.
#[derive(Clone, Copy)]
pub struct Drawing {
    name: &'static str,
    source: &'static str,
}

impl Drawing {
    pub const fn new(name: &'static str, source: &'static str) -> Self {
        Self { name, source }
    }

    /// Its size at `height` pixels, and those pixels as straight-alpha RGBA.
    pub(super) fn rasterise(self, height: u32) -> Option<(UVec2, Vec<u8>)> {
        let canvas = Canvas::of_svg(self.source, height)?;
        Some((canvas.size(), canvas.into_rgba()))
    }
}

impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Drawing {}

impl Hash for Drawing {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

#[cfg(test)]
mod tests {
    use include_dir::include_dir;

    use super::*;

    #[test]
    fn every_drawing_parses_and_shows_something() {
        static ART: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");
        for file in ART.dirs().flat_map(|folder| folder.files()) {
            let drawn = Drawing::new("", file.contents_utf8().unwrap()).rasterise(32);
            let shows = |(_, rgba): (_, Vec<u8>)| rgba.chunks(4).any(|pixel| pixel[3] > 0);
            assert!(drawn.is_some_and(shows), "{}", file.path().display());
        }
    }
}
