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
pub const BACKDROP: Rgb = Rgb::hex(0x111838);
/// Panels.
pub const PANEL: Rgb = Rgb::hex(0x1a2046);
/// Buttons and tracks, on a panel.
pub const RAISED: Rgb = Rgb::hex(0x2e3569);
/// Wells, slots and fields.
pub const SUNKEN: Rgb = Rgb::hex(0x11152f);
/// Walls, where the interface shows them.
pub const WALL: Rgb = PLASTER;
/// A solid cell, in a terminal.
pub const BRICK: Rgb = Rgb::hex(0x3b3f55);
/// The marks on it.
pub const MORTAR: Rgb = Rgb::hex(0x272a3c);
/// The cold of the outer ring.
pub const FROST: Rgb = Rgb::hex(0xcfe8ff);
/// Text that matters less.
pub const MUTED: Rgb = Rgb::hex(0xb4c0ee);
/// Wind, and whatever the player should press next.
pub const ACCENT: Rgb = Rgb::hex(0xffb84d);
/// A goal within its range, and a win.
pub const GOOD: Rgb = Rgb::hex(0x6fdcb0);
/// A goal above its range, and a loss.
pub const BAD: Rgb = Rgb::hex(0xff7d73);
/// A goal below its range, or one that wants to stay cold.
pub const COLD: Rgb = Rgb::hex(0x8fd0ff);

/// The outline of everything in the house, and dark words.
pub const INK: Rgb = Rgb::hex(0x1c1630);
/// Light words on the board.
pub const CREAM: Rgb = Rgb::hex(0xfff3dc);
/// Round a number of wind.
pub const HALO: Rgb = Rgb::hex(0x43232e);
/// The top of an inner wall.
pub const PLASTER: Rgb = Rgb::hex(0xf1dfc0);
/// The line along it.
pub const GROOVE: Rgb = Rgb::hex(0xd9bf98);
/// Its face.
pub const WALL_TIMBER: Rgb = Rgb::hex(0x8a5a48);
/// The outer wall.
pub const TIMBER: Rgb = Rgb::hex(0x7b4a3a);
/// The light along it.
pub const TIMBER_LIGHT: Rgb = Rgb::hex(0xb27a52);
/// Its outer edge.
pub const TIMBER_EDGE: Rgb = Rgb::hex(0x3b2330);
/// The floor of a solid cell.
pub const UNDER_FURNITURE: Rgb = Rgb::hex(0x2b2140);
/// What the cold does to the colours of furniture.
pub const CHILLED: Rgb = Rgb::hex(0xa3acd8);
/// A thermostat, as a dot.
pub const BRASS: Rgb = Rgb::hex(0xe2ac55);
/// The wire and the label of each thermostat, by its digit. All are light enough to carry ink.
pub const WIRES: [Rgb; 9] = [
    Rgb::hex(0xffe58a),
    Rgb::hex(0x7fe3ff),
    Rgb::hex(0xff9fd0),
    Rgb::hex(0xa8f08a),
    Rgb::hex(0xc9b0ff),
    Rgb::hex(0xffb07a),
    Rgb::hex(0xffffff),
    Rgb::hex(0x6fdcc8),
    Rgb::hex(0xff8f85),
];
/// Snow on the house, and in the air.
pub const SNOWCAP: Rgb = Rgb::hex(0xdce9ff);
/// Its underside.
pub const SNOW_SHADE: Rgb = Rgb::hex(0x9db4e8);
/// A shadow on the ground.
pub const SNOW_SHADOW: Rgb = Rgb::hex(0x141c4a);
/// What the dark does to the colours of the forest.
pub const FAR_TREES: Rgb = Rgb::hex(0x39437c);
/// A wisp from a heater.
pub const WARM_AIR: Rgb = Rgb::hex(0xfff3dc);
/// The outline of the cells that a piece warms.
pub const CONE: Rgb = Rgb::hex(0xf2591d);
/// Its share of a cell's wind: dark enough to carry white.
pub const SHARE: Rgb = Rgb::hex(0xc23d0a);
/// Both of those, where it cools.
pub const COLD_CONE: Rgb = Rgb::hex(0x1f6fc4);
/// Round a tag that is not met yet.
pub const TAG_RIM: Rgb = Rgb::hex(0xa9b0d0);
/// Its bulb.
pub const BULB: Rgb = Rgb::hex(0x3a3470);
/// The range on a tag's tube.
pub const MET: Rgb = Rgb::hex(0x35b68b);
/// The bulb of a spoiled goal.
pub const SPOILED: Rgb = Rgb::hex(0xc9362f);
/// Its tag.
pub const SPOILED_TAG: Rgb = Rgb::hex(0x6e1f38);
