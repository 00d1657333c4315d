//! A puzzle laid out for the kernel: the part of the board that matters, and every way to stand a
//! heater on it.

mod cone;
mod survey;
mod window;

use std::sync::Arc;

use crate::rules::{Band, Degrees, Heater, Pos, Puzzle};

pub(super) use cone::{Cone, Spot};
pub(super) use survey::Survey;
pub(super) use window::Window;

/// An index into [`Arena::spots`].
pub(super) type SpotId = u32;

/// What a cell is connected to, as masks: all ones for yes, zero for no.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Links {
    pub right: i32,
    pub below: i32,
    pub rim: i32,
    /// `rim` as a 1 in each half, for lanes of 16 bits to subtract.
    pub rim_halves: i32,
}

/// A goal, by the index of its cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub cell: usize,
    pub band: Band,
}

/// Wind that every candidate shares.
#[derive(Clone, Debug, Default)]
pub(super) struct Wind {
    pub cells: Vec<Degrees>,
    /// The most on any cell.
    pub peak: Degrees,
}

/// Heat crosses one edge a tick, so a short run on a large board needs only the cells near the goals.
#[derive(Debug)]
pub(super) struct Arena {
    pub puzzle: Arc<Puzzle>,
    /// The last tick up to which the goals' temperatures here are those on the whole board.
    pub horizon: u32,
    pub window: Window,
    pub links: Vec<Links>,
    pub targets: Vec<Target>,
    /// The wind of the fixed heaters.
    pub fixed: Wind,
    /// In the order of their heaters: by cell, then facing, then power.
    pub spots: Vec<Spot>,
    /// The spots that blow on a goal or next to one.
    pub near: Vec<SpotId>,
    pub offsets: cone::Offsets,
}

impl Arena {
    pub fn spot(&self, id: SpotId) -> &Spot {
        &self.spots[id as usize]
    }

    pub fn heaters(&self, spots: &[SpotId]) -> impl Iterator<Item = Heater> {
        spots.iter().map(|&id| self.spot(id).heater)
    }

    /// Whether any of `spots` is on the cell `pos`.
    pub fn occupied(&self, spots: &[SpotId], pos: Pos) -> bool {
        self.heaters(spots).any(|heater| heater.pos == pos)
    }

    pub fn has_maximums(&self) -> bool {
        self.targets.iter().any(|target| target.band.max.is_some())
    }

    /// The wind of the fixed heaters and these together.
    pub fn wind_with(&self, heaters: &[Heater]) -> Wind {
        let mut wind = self.fixed.clone();
        for &heater in heaters {
            wind.add(heater, &self.puzzle, self.window);
        }
        wind
    }
}

impl Wind {
    pub fn calm(window: Window) -> Self {
        Self {
            cells: vec![0; window.slots()],
            peak: 0,
        }
    }

    fn add(&mut self, heater: Heater, puzzle: &Puzzle, window: Window) {
        for gust in heater.cone(puzzle.openings()) {
            if let Some(cell) = window.index(gust.pos) {
                self.cells[cell] += gust.gain;
                self.peak = self.peak.max(self.cells[cell]);
            }
        }
    }
}
