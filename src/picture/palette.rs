//! The ramps that turn a temperature into a colour.

use serde::{Deserialize, Serialize};

use super::colour::Rgb;

/// A ramp from cold to hot that rises steadily in lightness.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Palette {
    /// Night blue through mauve and amber to cream.
    #[default]
    Ember,
    /// Blue to yellow, the axis that colour-blind players see best.
    Beacon,
}

/// Evenly spaced stops.
const EMBER: &[u32] = &[
    0x263a74, 0x45508a, 0x836484, 0xc07a5c, 0xe59a48, 0xf8bd58, 0xffe097,
];
const BEACON: &[u32] = &[
    0x14213f, 0x173a6e, 0x1c5496, 0x3a70aa, 0x668ca8, 0x97a59a, 0xc5be80, 0xecd868, 0xfff5a0,
];

/// Midway up a ramp, only inks this close to white and black reach a contrast of 4.5.
const LIGHT_INK: Rgb = Rgb::hex(0xffffff);
const DARK_INK: Rgb = Rgb::hex(0x080306);

impl Palette {
    /// Every palette.
    pub const ALL: [Self; 2] = [Self::Ember, Self::Beacon];

    /// The name, with a capital.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ember => "Ember",
            Self::Beacon => "Beacon",
        }
    }

    /// The colour at `share` of the way up the ramp, from 0 to 1.
    pub fn tint(self, share: f32) -> Rgb {
        let stops = match self {
            Self::Ember => EMBER,
            Self::Beacon => BEACON,
        };
        let along = share.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
        let below = (along as usize).min(stops.len() - 2);
        Rgb::hex(stops[below]).mix(Rgb::hex(stops[below + 1]), along - below as f32)
    }

    /// The colour for text on that tint.
    pub fn ink(self, share: f32) -> Rgb {
        let tint = self.tint(share);
        if tint.contrast(LIGHT_INK) >= 4.5 {
            LIGHT_INK
        } else {
            DARK_INK
        }
    }
}
