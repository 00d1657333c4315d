//! Chooses the colours of a GIF frame.
//!
//! A general quantiser averages or dithers. Here most pixels belong to flat tiles whose colour
//! means a temperature, so every ink is a colour that is really there, and large areas are exact.

use std::collections::HashMap;

use crate::picture::colour::Rgb;

/// One of a GIF's 256 entries is kept for transparency.
const MOST: usize = 255;

/// A colour whose pixels together are off by less than this is not worth an ink.
const NEGLIGIBLE: u64 = 600;

pub struct Inks {
    pub colours: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

struct Wanted {
    colour: Rgb,
    pixels: u64,
    ink: u8,
    error: u64,
}

impl Inks {
    /// Takes, again and again, the colour whose pixels are together furthest from any ink so far.
    pub fn choose(pixels: HashMap<Rgb, u64>) -> Self {
        let error = u64::from(u32::MAX);
        let mut wanted: Vec<_> = pixels
            .into_iter()
            .map(|(colour, pixels)| Wanted {
                colour,
                pixels,
                ink: 0,
                error,
            })
            .collect();
        let mut colours = Vec::new();
        // The colour breaks ties, so that the same run always gives the same file.
        while let Some((harm, worst)) = wanted.iter().map(|w| (w.pixels * w.error, w.colour)).max()
            && harm >= NEGLIGIBLE
            && colours.len() < MOST
        {
            for wanted in &mut wanted {
                let error = distance(wanted.colour, worst);
                if error < wanted.error {
                    (wanted.ink, wanted.error) = (colours.len() as u8, error);
                }
            }
            colours.push(worst);
        }
        let nearest = wanted.iter().map(|w| (w.colour, w.ink)).collect();
        Self { colours, nearest }
    }

    /// The ink for one of the colours that these were chosen for.
    pub fn index(&self, colour: Rgb) -> u8 {
        self.nearest[&colour]
    }
}

/// Squared, and weighted roughly as the eye weighs the channels.
fn distance(a: Rgb, b: Rgb) -> u64 {
    let squared = |a: u8, b: u8| u64::from(a.abs_diff(b)).pow(2);
    3 * squared(a.0, b.0) + 4 * squared(a.1, b.1) + 2 * squared(a.2, b.2)
}
