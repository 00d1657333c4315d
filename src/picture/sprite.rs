//! The drawings in `assets/art`, built into the binary and rasterised at any size.

use std::sync::LazyLock;

use bevy::math::{Rect, UVec2};
use bevy::platform::collections::HashMap;
use resvg::tiny_skia::Transform;
use resvg::usvg::{Options, Resolvers, Tree};

use super::Mood;
use super::canvas::Canvas;
use super::colour::{INK, WHITE};
use super::geometry::UNITS;
use crate::level::Picture;
use crate::rules::Kind;

/// The width of the ink round a goal's picture, as a share of its side.
const CHARACTER_OUTLINE: f32 = 0.017;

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
    Icon "icon",
    Laurel "laurel",
    Lock "lock",
    Spark "spark",
    Star "star",
    StarOutline "star_outline",
    Tick "tick",

    BadgeCut "pieces/badge-cut",
    BadgeMet "pieces/badge-met",
    BadgeSpoiled "pieces/badge-spoiled",
    BadgeWarning "pieces/badge-warning",
    Cooler "pieces/cooler",
    CoolerBase "pieces/cooler-base",
    Dial "pieces/dial",
    DialOn "pieces/dial-on",
    Door "pieces/door-shut",
    DoorLeaf "pieces/door-leaf",
    DoorLock "pieces/door-lock",
    DoorPost "pieces/door-post",
    FixedCooler "pieces/cooler-fixed",
    FixedHeater "pieces/stove",
    FixedHeaterBase "pieces/stove-base",
    FixedHeaterCut "pieces/stove-cut",
    Heater "pieces/heater",
    HeaterBase "pieces/heater-base",
    HeaterCut "pieces/heater-cut",
    LatchOpen "pieces/latch-open",
    LatchShut "pieces/latch-shut",
    Rail "pieces/rail",
    Screen "pieces/screen-across",
    ScreenAlong "pieces/screen-along",
    Shadow "pieces/shadow",
    Socket "pieces/socket",
    Thermostat "pieces/thermostat-off",
    ThermostatOn "pieces/thermostat-on",

    Curtains "house/curtains",
    Draught "house/draught",
    Flake "house/flake",
    FrostCorner "house/frost-corner",
    FrostSprig "house/frost-sprig",
    Icicles "house/icicles",
    Panelling "house/panelling",
    Reserved "house/rug",
    Shade "house/shade",
    Siding "house/siding",
    SideWindowFrosted "house/window-side-frosted",
    SideWindowWarm "house/window-side-warm",
    WindowFrosted "house/window-frosted",
    WindowWarm "house/window-warm",
    Wisp "house/wisp",

    Boards "floors/boards",
    Chequer "floors/chequer",
    Flagstones "floors/stone",
    Parquet "floors/parquet",
    PlainFloor "floors/plain",
    Tiles "floors/glasshouse",

    Armchair "furniture/armchair",
    Barrel "furniture/barrel",
    Barrow "furniture/barrow",
    Bookcase "furniture/bookcase",
    Cans "furniture/cans",
    Churns "furniture/churns",
    Clock "furniture/clock",
    Counter "furniture/counter",
    Crate "furniture/crate",
    Dresser "furniture/dresser",
    Logs "furniture/logs",
    Piano "furniture/piano",
    Pots "furniture/pots",
    Sacks "furniture/sacks",
    Sink "furniture/sink",
    Trunk "furniture/trunk",

    Birch "outdoors/birch",
    Boot "outdoors/boot",
    Bush "outdoors/bush",
    Drift "outdoors/drift",
    Dusk "outdoors/dusk",
    Fence "outdoors/fence",
    Fox "outdoors/fox",
    Glow "outdoors/glow",
    Lamp "outdoors/lamp",
    Pine "outdoors/pine",
    Pond "outdoors/pond",
    Rock "outdoors/rock",
    Sledge "outdoors/sledge",
    Snow "outdoors/snow",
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
        static FRAMES: LazyLock<HashMap<Sprite, Rect>> =
            LazyLock::new(|| Sprite::all().map(|it| (it, it.view_box())).collect());
        FRAMES[&self]
    }

    /// The drawing in the middle of `side` by `side` pixels of straight-alpha RGBA.
    pub fn rasterise(self, side: u32) -> Vec<u8> {
        if side == 0 {
            return Vec::new();
        }
        let (square, shape) = (UVec2::splat(side), self.frame().size());
        let size = (shape / shape.max_element() * side as f32)
            .round()
            .as_uvec2();
        let (mut canvas, corner) = (Canvas::new(square), (square - size) / 2);
        canvas.paste(&self.draw(size), corner.as_ivec2(), WHITE);
        canvas.into_rgba()
    }

    /// The drawing stretched over an image of `size`.
    pub(super) fn draw(self, size: UVec2) -> Canvas {
        let Self::Goal(_, mood) = self else {
            return self.draw_panel(size, 0);
        };
        let (mut canvas, reach) = (Canvas::new(size), size.x as f32 * CHARACTER_OUTLINE);
        let margin = UVec2::splat(reach.round() as u32);
        let figure = self.draw_panel(size.saturating_sub(2 * margin), mood as u8);
        canvas.paste(&figure, margin.as_ivec2(), WHITE);
        canvas.outlined(INK, reach)
    }

    fn draw_panel(self, size: UVec2, panel: u8) -> Canvas {
        let tree = Tree::from_str(self.source(), &Options::default(), &Resolvers::default())
            .expect("a test parses every built-in drawing");
        let mut canvas = Canvas::new(size);
        let size = canvas.size().as_vec2();
        let zoom = size / (self.frame().size() * UNITS);
        let view = Transform::from_scale(zoom.x, zoom.y);
        let view = view.post_translate(-f32::from(panel) * size.x, 0.0);
        resvg::render(&tree, view, &mut canvas.0.as_mut());
        canvas
    }

    fn view_box(self) -> Rect {
        let mut numbers = (self.source().split_once("viewBox=\"").into_iter())
            .flat_map(|(_, rest)| rest.split([' ', '"']))
            .map_while(|number| number.parse::<f32>().ok());
        let [left, top, width, height] = [(); 4].map(|()| numbers.next().unwrap_or(0.0) / UNITS);
        // A goal's file is a strip of square panels, one for each mood.
        let is_strip = matches!(self, Self::Goal(..));
        let width = if is_strip { height } else { width };
        Rect::new(left, top, left + width, top + height)
    }
}
