//! The interface's own drawings, which unlike the board's may have any shape.

use std::hash::{Hash, Hasher};

use bevy::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::theme;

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
        let tree = Tree::from_str(self.source, &Options::default(), &Resolvers::default()).ok()?;
        let own = Vec2::new(tree.size().width(), tree.size().height());
        let size = (own * height as f32 / own.y).round().as_uvec2();
        let (mut pixmap, zoom) = (Pixmap::new(size.x, size.y)?, size.as_vec2() / own);
        let zoom = Transform::from_scale(zoom.x, zoom.y);
        resvg::render(&tree, zoom, &mut pixmap.as_mut());
        let mut rgba = pixmap.take_demultiplied();
        // Filtering blends an edge with the empty pixels beside it, and most edges are snow.
        let clear = theme::SNOWCAP.with_alpha(0.0).to_srgba().to_u8_array();
        let empty = rgba.as_chunks_mut().0.iter_mut().filter(|it| it[3] == 0);
        empty.for_each(|pixel| *pixel = clear);
        Some((size, rgba))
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
