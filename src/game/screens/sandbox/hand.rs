//! What the player builds with.

use bevy::prelude::*;

use crate::game::shared::drawing::Tool;
use crate::rules::{Border, Digit, Kind, Power, Tile};

/// What a click does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Heater,
    Wall,
    Solid,
    Erase,
    Cooler,
    Screen,
    Thermostat,
    Door,
}

impl Brush {
    pub const ALL: [Self; 8] = [
        Self::Heater,
        Self::Wall,
        Self::Solid,
        Self::Erase,
        Self::Cooler,
        Self::Screen,
        Self::Thermostat,
        Self::Door,
    ];

    /// Whether it builds for the chosen thermostat.
    pub fn is_wired(self) -> bool {
        matches!(self, Self::Thermostat | Self::Door)
    }
}

#[derive(Resource, Clone, Copy)]
pub struct Hand {
    pub brush: Brush,
    pub power: Power,
    pub digit: Digit,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            brush: Brush::Heater,
            power: Power::CLASSIC,
            digit: Digit::ONE,
        }
    }
}

impl Hand {
    pub fn tool(self) -> Tool {
        match self.brush {
            Brush::Heater => Tool::Place(Kind::Heater(self.power)),
            Brush::Cooler => Tool::Place(Kind::Cooler(self.power)),
            Brush::Screen => Tool::Place(Kind::Screen),
            Brush::Wall => Tool::Border(Border::Wall, None),
            Brush::Door => Tool::Border(Border::Door(self.digit), None),
            Brush::Solid => Tool::Paint(Tile::Solid),
            Brush::Thermostat => Tool::Paint(Tile::Thermostat(self.digit)),
            Brush::Erase => Tool::Eraser,
        }
    }

    /// A number chooses the thermostat for a wired brush, and else the power of a heater or cooler.
    pub fn choose(&mut self, number: u8) {
        let digit = Digit::all().find(|digit| digit.number() == number);
        let Some((digit, power)) = digit.zip(Power::new(number)) else {
            return;
        };
        match self.brush {
            Brush::Thermostat | Brush::Door => self.digit = digit,
            Brush::Cooler => self.power = power,
            Brush::Heater | Brush::Wall | Brush::Solid | Brush::Erase | Brush::Screen => {
                (self.brush, self.power) = (Brush::Heater, power)
            }
        }
    }
}
