//! The drawings in `assets/art`, built into the binary and rasterised at any size.

use std::collections::VecDeque;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::Mood;
use crate::level::Picture;

/// A square drawing. Those called white are for the game to tint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// The player's heater, facing right, less its digit and its fan.
    Heater,
    /// A heater built into the level, likewise.
    FixedHeater,
    /// A heater's rotor.
    Fan,
    /// A cell that takes a heater. It is as large as a heater's sprite.
    Socket,
    /// A cell that takes none. It is as large as a heater's sprite.
    Reserved,
    /// White, pointing right.
    Chevron,
    /// A white wisp of air, heading right.
    Streak,
    /// A white snowflake.
    Frost,
    /// A white glint.
    Spark,
    /// A drop of water.
    Drop,
    /// A white star.
    Star,
    /// Its white outline.
    StarOutline,
    /// A white wreath: the mark for the fewest heaters.
    Laurel,
    /// A white padlock.
    Lock,
    /// A white tick.
    Tick,
    /// A white cross.
    Cross,
    /// The app's icon.
    Icon,
    /// A goal's picture in one of its moods.
    Goal(Picture, Mood),
}

macro_rules! art {
    ($name:literal) => {
        include_str!(concat!("../../assets/art/", $name, ".svg"))
    };
}

impl Sprite {
    /// Every sprite.
    pub fn all() -> impl Iterator<Item = Self> {
        let plain = [
            Self::Heater,
            Self::FixedHeater,
            Self::Fan,
            Self::Socket,
            Self::Reserved,
            Self::Chevron,
            Self::Streak,
            Self::Frost,
            Self::Spark,
            Self::Drop,
            Self::Star,
            Self::StarOutline,
            Self::Laurel,
            Self::Lock,
            Self::Tick,
            Self::Cross,
            Self::Icon,
        ];
        let moods = |&picture| Mood::ALL.map(|mood| Self::Goal(picture, mood));
        plain.into_iter().chain(Picture::ALL.iter().flat_map(moods))
    }

    /// The drawing as `side` by `side` pixels of straight-alpha RGBA. Transparent pixels hold the
    /// nearest colour, so that filtering leaves no dark fringe.
    pub fn rasterise(self, side: u32) -> Vec<u8> {
        let Some(mut pixmap) = Pixmap::new(side, side) else {
            return Vec::new();
        };
        self.draw(&mut pixmap, side as f32, Transform::identity());
        let mut rgba = pixmap.take_demultiplied();
        bleed(rgba.as_chunks_mut().0, side as usize);
        rgba
    }

    /// Draws into the square from the origin to `side`, moved by `place`.
    pub(super) fn draw(self, pixmap: &mut Pixmap, side: f32, place: Transform) {
        let tree = Tree::from_str(self.source(), &Options::default(), &Resolvers::default())
            .expect("a test parses every built-in drawing");
        // A goal's file is a strip of its moods, side by side.
        let panel = match self {
            Self::Goal(_, mood) => mood as u8,
            _ => 0,
        };
        let zoom = side / tree.size().height();
        let view = place
            .pre_translate(-f32::from(panel) * side, 0.0)
            .pre_scale(zoom, zoom);
        resvg::render(&tree, view, &mut pixmap.as_mut());
    }

    fn source(self) -> &'static str {
        match self {
            Self::Heater => art!("heater"),
            Self::FixedHeater => art!("fixed_heater"),
            Self::Fan => art!("fan"),
            Self::Socket => art!("socket"),
            Self::Reserved => art!("reserved"),
            Self::Chevron => art!("chevron"),
            Self::Streak => art!("streak"),
            Self::Frost => art!("frost"),
            Self::Spark => art!("spark"),
            Self::Drop => art!("drop"),
            Self::Star => art!("star"),
            Self::StarOutline => art!("star_outline"),
            Self::Laurel => art!("laurel"),
            Self::Lock => art!("lock"),
            Self::Tick => art!("tick"),
            Self::Cross => art!("cross"),
            Self::Icon => art!("icon"),
            Self::Goal(Picture::Fern, _) => art!("goals/fern"),
            Self::Goal(Picture::Cat, _) => art!("goals/cat"),
            Self::Goal(Picture::Ice, _) => art!("goals/ice"),
            Self::Goal(Picture::Orchid, _) => art!("goals/orchid"),
            Self::Goal(Picture::Lemon, _) => art!("goals/lemon"),
            Self::Goal(Picture::Seedling, _) => art!("goals/seedling"),
            Self::Goal(Picture::Bread, _) => art!("goals/bread"),
            Self::Goal(Picture::Egg, _) => art!("goals/egg"),
            Self::Goal(Picture::Kettle, _) => art!("goals/kettle"),
            Self::Goal(Picture::Sorbet, _) => art!("goals/sorbet"),
            Self::Goal(Picture::Snowman, _) => art!("goals/snowman"),
            Self::Goal(Picture::Candle, _) => art!("goals/candle"),
        }
    }
}

/// Floods colour, but no alpha, outwards from the visible pixels of a square image.
fn bleed(pixels: &mut [[u8; 4]], side: usize) {
    let mut coloured: Vec<bool> = pixels.iter().map(|pixel| pixel[3] > 0).collect();
    let mut queue: VecDeque<usize> = (0..pixels.len()).filter(|&at| coloured[at]).collect();
    while let Some(at) = queue.pop_front() {
        let [r, g, b, _] = pixels[at];
        let neighbours = [
            (at % side > 0).then(|| at - 1),
            (at % side + 1 < side).then_some(at + 1),
            at.checked_sub(side),
            (at + side < pixels.len()).then_some(at + side),
        ];
        for next in neighbours.into_iter().flatten() {
            if !coloured[next] {
                (coloured[next], pixels[next]) = (true, [r, g, b, 0]);
                queue.push_back(next);
            }
        }
    }
}
