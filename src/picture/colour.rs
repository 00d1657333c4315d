//! Every colour that is not part of a heat ramp or a drawing.

/// A colour in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// The colour written `0xRRGGBB`.
    pub const fn hex(value: u32) -> Self {
        Self((value >> 16) as u8, (value >> 8) as u8, value as u8)
    }

    /// The colour that lies `amount` of the way, from 0 to 1, towards `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let mix =
            |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * amount + 0.5) as u8;
        Self(
            mix(self.0, other.0),
            mix(self.1, other.1),
            mix(self.2, other.2),
        )
    }

    /// Red, green and blue in linear light, from 0 to 1.
    pub fn linear(self) -> [f32; 3] {
        [self.0, self.1, self.2].map(|channel| match f32::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        })
    }

    /// Relative luminance, from 0 to 1.
    pub fn luminance(self) -> f32 {
        let [r, g, b] = self.linear();
        0.2126 * r + 0.7152 * g + 0.0722 * b
    }

    /// The WCAG contrast ratio with `other`, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }
}

/// A colour with an opacity from 0 to 1.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wash(pub Rgb, pub f32);

impl From<Rgb> for Wash {
    fn from(colour: Rgb) -> Self {
        Self(colour, 1.0)
    }
}

/// The tint that leaves a picture as it is.
pub(super) const WHITE: Rgb = Rgb::hex(0xffffff);
/// Behind everything.
pub const BACKDROP: Rgb = Rgb::hex(0x0e1224);
/// Panels.
pub const PANEL: Rgb = Rgb::hex(0x171c32);
/// Buttons and tracks, on a panel.
pub const RAISED: Rgb = Rgb::hex(0x2a3150);
/// Graph wells, goal discs and pills.
pub const SUNKEN: Rgb = Rgb::hex(0x101428);
/// Between tiles.
pub const GROUT: Rgb = Rgb::hex(0x0d1122);
/// Walls and the frame.
pub const WALL: Rgb = Rgb::hex(0xe9e1d3);
/// The bricks of a solid cell.
pub const BRICK: Rgb = Rgb::hex(0x3b3f55);
/// Between bricks.
pub const MORTAR: Rgb = Rgb::hex(0x272a3c);
/// The cold of the outer ring.
pub const FROST: Rgb = Rgb::hex(0xa8dcff);
/// Text.
pub const TEXT: Rgb = Rgb::hex(0xf3eee6);
/// Text that matters less.
pub const MUTED: Rgb = Rgb::hex(0x9aa1c0);
/// Wind, and whatever the player should press next.
pub const ACCENT: Rgb = Rgb::hex(0xffb454);
/// Text on the accent.
pub const ON_ACCENT: Rgb = Rgb::hex(0x2a1a08);
/// A goal within its range, and a win.
pub const GOOD: Rgb = Rgb::hex(0x7fe0a6);
/// A goal above its range, and a loss.
pub const BAD: Rgb = Rgb::hex(0xff6b6b);
/// A goal below its range, or one that wants to stay cold.
pub const COLD: Rgb = Rgb::hex(0x8fd0ff);
/// The power digit on one of the player's heaters.
pub const ON_HEATER: Rgb = Rgb::hex(0x2b2230);
/// The power digit on a fixed heater.
pub const ON_FIXED_HEATER: Rgb = TEXT;
