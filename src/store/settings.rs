//! How the player likes the game to look, sound and answer.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Store;

const DOCUMENT: &str = "settings.ron";

/// The player's settings. One that the file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Use the second palette.
    pub colour_blind_palette: bool,
    /// Show each cell's temperature as a number.
    pub numbers: bool,
    /// Leave out what moves only for show.
    pub reduced_motion: bool,
    /// The size of the interface, within [`Self::INTERFACE_SCALES`].
    pub interface_scale: f32,
    /// Fill the screen.
    pub full_screen: bool,
    /// From 0, silent, to 1.
    pub volume: f32,
    /// The bindings that differ from the defaults: an action's name, then its key's.
    pub keys: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            colour_blind_palette: false,
            numbers: true,
            reduced_motion: false,
            interface_scale: 1.0,
            full_screen: false,
            volume: 0.5,
            keys: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// The smallest and the largest interface.
    pub const INTERFACE_SCALES: RangeInclusive<f32> = 0.75..=2.0;

    /// The same settings, with every number brought within its range.
    pub fn clamped(self) -> Self {
        let within = |value: f32, range: RangeInclusive<f32>, default| {
            let value = if value.is_nan() { default } else { value };
            value.clamp(*range.start(), *range.end())
        };
        let default = Self::default();
        Self {
            interface_scale: within(
                self.interface_scale,
                Self::INTERFACE_SCALES,
                default.interface_scale,
            ),
            volume: within(self.volume, 0.0..=1.0, default.volume),
            ..self
        }
    }
}

impl Store {
    /// The saved settings, or the defaults.
    pub fn settings(&self) -> Settings {
        let saved: Option<Settings> = self.load(DOCUMENT);
        saved.unwrap_or_default().clamped()
    }

    /// Replaces the saved settings. If that fails, returns false and leaves a notice.
    pub fn save_settings(&self, settings: &Settings) -> bool {
        self.update(DOCUMENT, |_| settings.clone()).is_ok()
    }
}
