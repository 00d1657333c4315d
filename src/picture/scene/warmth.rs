//! The heat in a room at one moment, which may lie between two ticks.

use bevy::math::FloatExt;

use crate::rules::{Degrees, RunState, Switches};

/// Which of a tick's doings are illustrated.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Activity {
    pub wind: bool,
    pub mixing: bool,
    pub cooling: bool,
}

/// Lists by cell, row by row. A cell that a list does not reach counts as 0.
#[derive(Clone, Default)]
pub struct Warmth {
    /// The temperatures that numbers and goals show.
    pub cells: Vec<Degrees>,
    /// The temperatures that the colours are leaving.
    pub from: Vec<f32>,
    /// How far they still have to go, from 1 down to 0.
    pub lag: f32,
    /// The temperatures that mixing worked from.
    pub before_mixing: Vec<Degrees>,
    /// Before a run, the wind that each cell will get. The floor then shows that instead.
    pub forecast: Option<Vec<Degrees>>,
    /// The thermostats that are on, which decide the doors and whether the heaters blow.
    pub on: Switches,
    /// How many ticks in a row have met every minimum.
    pub held: u32,
    pub activity: Activity,
    /// The clock of the air, in seconds, which stands still on a pause.
    pub clock: f32,
}

impl Warmth {
    /// A room at rest.
    pub fn still(cells: Vec<Degrees>) -> Self {
        Self {
            cells,
            ..Self::default()
        }
    }

    /// A room at rest as a tick left it, with its doors, cuts and hold count.
    pub fn of(state: &RunState) -> Self {
        Self {
            on: state.on,
            held: state.held,
            ..Self::still(state.temperatures.clone())
        }
    }

    /// The temperature of the cell at `index`, exactly.
    pub fn degrees(&self, index: usize) -> Degrees {
        self.cells.get(index).copied().unwrap_or(0)
    }

    /// The temperature of that cell as drawn.
    pub fn gliding(&self, index: usize) -> f32 {
        let from = self.from.get(index).copied().unwrap_or(0.0);
        (self.degrees(index) as f32).lerp(from, self.lag)
    }

    /// The wind that the cell at `index` will get, while that is what the floor shows.
    pub fn wind(&self, index: usize) -> Option<Degrees> {
        self.forecast.as_ref()?.get(index).copied()
    }
}
