//! Every colour of the floor, as a table that the shader and the painter both look up.

use crate::picture::Palette;
use crate::picture::colour::{
    ACCENT, BRASS, COLD, FROST, GOOD, PLASTER, Rgb, TIMBER_LIGHT, UNDER_FURNITURE,
};

/// Frost lies where its channel is above a half, and is thickest just inside that edge.
const RIME_EDGE: f32 = 0.5;
const RIME_WIDTH: f32 = 0.27;

/// The flat colours of the floor, by their place in the table's last row.
#[derive(Clone, Copy)]
pub(super) enum Ink {
    Wall,
    Furniture,
    Stove,
    Heater,
    Cooler,
    Goal,
    Thermostat,
}

/// Three rows of RGBA: the tint for each step of heat, the rime for each step of frost, and inks.
pub type Shades = [[[u8; 4]; 256]; 3];

/// All that decides the [`Shades`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ramp {
    pub palette: Palette,
    /// How many steps it has, if it is not smooth.
    pub steps: Option<u8>,
}

impl Ramp {
    /// The share of the ramp that is drawn for `share`.
    pub(super) fn stepped(self, share: f32) -> f32 {
        (self.steps.map(f32::from)).map_or(share, |steps| (share * steps).round() / steps)
    }

    pub fn shades(self) -> Shades {
        let texel = |Rgb(r, g, b), opacity: f32| [r, g, b, (255.0 * opacity).round() as u8];
        let share = |step: usize| step as f32 / 255.0;
        let tint = |step| texel(self.palette.tint(self.stepped(share(step))), 1.0);
        let rime = |step| {
            let depth = (share(step) - RIME_EDGE) / RIME_WIDTH;
            let thickness = 0.07 + 0.56 * (1.0 - depth).clamp(0.0, 1.0).powi(2);
            texel(
                FROST,
                self.stepped(thickness * (depth * 14.0).clamp(0.0, 1.0)),
            )
        };
        let inks = [
            PLASTER,
            UNDER_FURNITURE,
            TIMBER_LIGHT,
            ACCENT,
            COLD,
            GOOD,
            BRASS,
        ];
        let ink = |index: usize| texel(inks[index % inks.len()], 1.0);
        use std::array::from_fn;
        [from_fn(tint), from_fn(rime), from_fn(ink)]
    }
}
