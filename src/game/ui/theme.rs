//! The colours, sizes and fonts of the interface.

use bevy::prelude::*;

use crate::picture::colour::{self, Rgb, Wash};
use crate::picture::font;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(BACKDROP))
        .init_resource::<Fonts>();
}

/// One of the palette's colours, as Bevy's.
pub const fn paint(Rgb(red, green, blue): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}

impl From<Color> for Wash {
    fn from(colour: Color) -> Self {
        let [red, green, blue, _] = colour.to_srgba().to_u8_array();
        Self(Rgb(red, green, blue), colour.alpha())
    }
}

const fn hex(value: u32) -> Color {
    paint(Rgb::hex(value))
}

/// The night, behind everything.
pub const BACKDROP: Color = paint(colour::BACKDROP);
/// The sky where it meets the forest.
pub const HORIZON: Color = hex(0x2d3f86);
/// The ground by moonlight.
pub const SNOW: Color = hex(0x4660a4);
pub const TIMBER: Color = paint(colour::TIMBER);
/// Trays and cards.
pub const PANEL: Color = paint(colour::PANEL);
/// The line round a panel.
pub const PANEL_EDGE: Color = hex(0x2c3468);
/// Buttons and tracks, on a panel.
pub const RAISED: Color = paint(colour::RAISED);
pub const RAISED_LIP: Color = hex(0x12163a);
/// Wells, slots and fields.
pub const SUNKEN: Color = paint(colour::SUNKEN);
pub const FROST: Color = paint(colour::FROST);
pub const SNOWCAP: Color = paint(colour::SNOWCAP);
/// Outlines, and words on anything light.
pub const INK: Color = paint(colour::INK);
pub const TEXT: Color = paint(colour::CREAM);
pub const MUTED: Color = paint(colour::MUTED);
/// Amber, for whatever the player should press next.
pub const ACCENT: Color = paint(colour::ACCENT);
pub const ACCENT_LIP: Color = hex(0xc26f24);
pub const ON_ACCENT: Color = INK;
pub const GOOD: Color = paint(colour::GOOD);
pub const BAD: Color = paint(colour::BAD);
pub const COLD: Color = paint(colour::COLD);
/// Dims the screen behind a dialog.
pub const SCRIM: Color = Color::srgba(0.03, 0.04, 0.11, 0.86);

pub const TITLE: f32 = 26.0;
pub const HEADLINE: f32 = 21.0;
pub const LARGE: f32 = 17.0;
pub const BODY: f32 = 15.0;
pub const DETAIL: f32 = 14.0;
pub const SMALL: f32 = 12.0;

/// The space between panels, and round the window's edge.
pub const MARGIN: f32 = 16.0;
/// The editor's and the sandbox's side panel.
pub const PANEL_WIDTH: f32 = 340.0;
/// The side of a square button, and the least side of any control that a finger must hit.
pub const TARGET: f32 = 44.0;

/// The embedded typeface.
#[derive(Resource, Clone)]
pub struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
}

impl Fonts {
    /// The typeface at `size` pixels.
    pub fn at(&self, size: f32, bold: bool) -> TextFont {
        // The weight chooses among the system's fonts, for what ours lacks.
        let (face, weight) = if bold {
            (&self.bold, FontWeight::BOLD)
        } else {
            (&self.regular, FontWeight::NORMAL)
        };
        let font = TextFont::from_font_size(FontSize::Px(size)).with_font(face.clone());
        TextFont { weight, ..font }
    }
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [regular, bold] = font::faces().map(|face| fonts.add(Font::from_bytes(face.to_vec())));
        Self { regular, bold }
    }
}
