//! The drawings in `assets/art`, built into the binary and rasterised at any size.

use std::collections::VecDeque;

use bevy::math::{Rect, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::Mood;
use crate::level::Picture;
use crate::rules::Kind;

/// A drawing has this many units to a cell.
const UNITS: f32 = 100.0;

macro_rules! sprites {
    ($($name:ident $file:literal,)* ; $($picture:ident $strip:literal,)*) => {
        /// A drawing. The interface's icons are white, for the game to tint.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Sprite {
            $(#[doc = concat!("`assets/art/", $file, ".svg`.")] $name,)*
            /// A goal's picture in one of its moods.
            Goal(Picture, Mood),
        }

        impl Sprite {
            const PLAIN: &[Self] = &[$(Self::$name),*];

            fn source(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../../assets/art/", $file, ".svg")),)*
                    $(Self::Goal(Picture::$picture, _) => {
                        include_str!(concat!("../../assets/art/goals/", $strip, ".svg"))
                    })*
                }
            }
        }
    };
}

sprites! {
    Chevron "chevron",
    Cross "cross",
    Drop "drop",
    Fan "fan",
    Frost "frost",
    Icon "icon",
    Laurel "laurel",
    Lock "lock",
    Spark "spark",
    Star "star",
    StarOutline "star_outline",
    Streak "streak",
    Tick "tick",

    BadgeCut "pieces/badge-cut",
    BadgeMet "pieces/badge-met",
    BadgeSpoiled "pieces/badge-spoiled",
    Cooler "pieces/cooler",
    CoolerBase "pieces/cooler-base",
    Door "pieces/door-shut",
    FixedHeater "pieces/stove",
    FixedHeaterBase "pieces/stove-base",
    Heater "pieces/heater",
    HeaterBase "pieces/heater-base",
    HeaterCut "pieces/heater-cut",
    LatchOpen "pieces/latch-open",
    LatchShut "pieces/latch-shut",
    Rail "pieces/rail",
    Screen "pieces/screen-across",
    ScreenAlong "pieces/screen-along",
    Socket "pieces/socket",
    Thermostat "pieces/thermostat-off",
    ThermostatOn "pieces/thermostat-on",

    Curtains "house/curtains",
    Draught "house/draught",
    Flake "house/flake",
    FrostCorner "house/frost-corner",
    FrostSprig "house/frost-sprig",
    Icicles "house/icicles",
    Reserved "house/rug",
    SideWindowFrosted "house/window-side-frosted",
    SideWindowWarm "house/window-side-warm",
    WindowFrosted "house/window-frosted",
    WindowWarm "house/window-warm",
    Wisp "house/wisp",

    Boards "floors/boards",
    Chequer "floors/chequer",
    Flagstones "floors/stone",
    Parquet "floors/parquet",
    Tiles "floors/glasshouse",

    Armchair "furniture/armchair",
    Barrel "furniture/barrel",
    Bookcase "furniture/bookcase",
    Counter "furniture/counter",
    Logs "furniture/logs",
    Pots "furniture/pots",
    Sink "furniture/sink",
    Trunk "furniture/trunk",

    Birch "outdoors/birch",
    Boot "outdoors/boot",
    Bush "outdoors/bush",
    Drift "outdoors/drift",
    Fence "outdoors/fence",
    Fox "outdoors/fox",
    Glow "outdoors/glow",
    Lamp "outdoors/lamp",
    Pine "outdoors/pine",
    Pond "outdoors/pond",
    Rock "outdoors/rock",
    Sledge "outdoors/sledge",
    Spill "outdoors/spill",
    Tuft "outdoors/tuft",
    ;
    Bread "bread",
    Candle "candle",
    Cat "cat",
    Egg "egg",
    Fern "fern",
    Ice "ice",
    Kettle "kettle",
    Lemon "lemon",
    Orchid "orchid",
    Seedling "seedling",
    Snowman "snowman",
    Sorbet "sorbet",
}

impl Sprite {
    /// Every sprite.
    pub fn all() -> impl Iterator<Item = Self> {
        let moods = |&picture| Mood::ALL.map(|mood| Self::Goal(picture, mood));
        (Self::PLAIN.iter().copied()).chain(Picture::ALL.iter().flat_map(moods))
    }

    /// One of the player's pieces. A heater or a cooler faces right, and lacks its digit.
    pub fn of(kind: Kind) -> Self {
        match kind {
            Kind::Heater(_) => Self::Heater,
            Kind::Cooler(_) => Self::Cooler,
            Kind::Screen => Self::Screen,
        }
    }

    /// Where the drawing lies about its own origin, in cells.
    pub fn frame(self) -> Rect {
        let mut numbers = (self.source().split_once("viewBox=\"").into_iter())
            .flat_map(|(_, rest)| rest.split([' ', '"']))
            .map_while(|number| number.parse::<f32>().ok());
        let [left, top, width, height] = [(); 4].map(|()| numbers.next().unwrap_or(0.0) / UNITS);
        // A goal's file is a strip of square panels, one for each mood.
        let is_strip = matches!(self, Self::Goal(..));
        let width = if is_strip { height } else { width };
        Rect::new(left, top, left + width, top + height)
    }

    /// The drawing in the middle of `side` by `side` pixels of straight-alpha RGBA. Transparent
    /// pixels hold the nearest colour, so that filtering leaves no dark fringe.
    pub fn rasterise(self, side: u32) -> Vec<u8> {
        let Some(mut pixmap) = Pixmap::new(side, side) else {
            return Vec::new();
        };
        self.draw(&mut pixmap, side as f32, Transform::identity());
        let mut rgba = pixmap.take_demultiplied();
        bleed(rgba.as_chunks_mut().0, side as usize);
        rgba
    }

    /// Draws in the middle of the square from the origin to `side`, moved by `place`.
    pub(super) fn draw(self, pixmap: &mut Pixmap, side: f32, place: Transform) {
        let tree = Tree::from_str(self.source(), &Options::default(), &Resolvers::default())
            .expect("a test parses every built-in drawing");
        let panel = match self {
            Self::Goal(_, mood) => mood as u8,
            _ => 0,
        };
        let size = self.frame().size() * UNITS;
        let zoom = side / size.max_element();
        let corner = (side - size * zoom) / 2.0 - Vec2::X * f32::from(panel) * side;
        let view = place
            .pre_translate(corner.x, corner.y)
            .pre_scale(zoom, zoom);
        resvg::render(&tree, view, &mut pixmap.as_mut());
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
