//! What one tick runs with.

use super::{Degrees, Heater, Openings, Pos, phases};

/// The edges that are open in a tick, and all that blows through them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Airflow {
    openings: Openings,
    heaters: Vec<Heater>,
    coolers: Vec<Heater>,
    wind: Vec<Degrees>,
}

impl Airflow {
    /// Adds up the cones.
    pub fn new(openings: Openings, mut heaters: Vec<Heater>, mut coolers: Vec<Heater>) -> Self {
        heaters.sort_unstable();
        coolers.sort_unstable();
        Self {
            wind: phases::wind(&openings, &heaters, &coolers),
            openings,
            heaters,
            coolers,
        }
    }

    /// The edges that air can cross: not those of walls, screens and shut doors.
    pub fn openings(&self) -> &Openings {
        &self.openings
    }

    /// The heaters that blow, row by row. There is none during a cut.
    pub fn heaters(&self) -> &[Heater] {
        &self.heaters
    }

    /// The coolers, row by row.
    pub fn coolers(&self) -> &[Heater] {
        &self.coolers
    }

    /// By cell, what the heaters bring less what the coolers take.
    pub fn wind(&self) -> &[Degrees] {
        &self.wind
    }

    /// The [`wind`](Self::wind) of one cell, which is 0 off the board.
    pub fn wind_at(&self, pos: Pos) -> Degrees {
        let size = self.openings.size();
        match size.contains(pos) {
            true => self.wind[size.index(pos)],
            false => 0,
        }
    }
}
