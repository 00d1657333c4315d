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

pub const BACKDROP: Color = paint(colour::BACKDROP);
pub const PANEL: Color = paint(colour::PANEL);
pub const RAISED: Color = paint(colour::RAISED);
pub const SUNKEN: Color = paint(colour::SUNKEN);
pub const FROST: Color = paint(colour::FROST);
pub const TEXT: Color = paint(colour::TEXT);
pub const MUTED: Color = paint(colour::MUTED);
pub const ACCENT: Color = paint(colour::ACCENT);
pub const ON_ACCENT: Color = paint(colour::ON_ACCENT);
pub const GOOD: Color = paint(colour::GOOD);
pub const BAD: Color = paint(colour::BAD);
pub const COLD: Color = paint(colour::COLD);
/// Dims the screen behind a dialog.
pub const SCRIM: Color = Color::srgba(0.02, 0.025, 0.05, 0.9);

pub const TITLE: f32 = 26.0;
pub const LARGE: f32 = 17.0;
pub const BODY: f32 = 15.0;
pub const DETAIL: f32 = 14.0;
pub const SMALL: f32 = 12.0;

/// The space between panels, and round the window's edge.
pub const MARGIN: f32 = 16.0;
/// The side panel, and the room inside its padding.
pub const PANEL_WIDTH: f32 = 340.0;
pub const PANEL_INNER: f32 = PANEL_WIDTH - 40.0;
/// Every screen fits this, with some of it scrolling, which is how far text can be enlarged.
pub const TIGHTEST_LAYOUT: Vec2 = Vec2::new(850.0, 480.0);
/// Every screen fits this at ease; a smaller window scales the interface down.
pub const SMALLEST_LAYOUT: Vec2 = Vec2::new(940.0, 660.0);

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
