//! A puzzle laid out for the kernel: the part of the board that matters, and every way to stand a
//! piece on it.

mod cone;
mod distances;
mod spot;
mod survey;
mod walls;
mod watched;
mod window;

use std::sync::Arc;

use crate::rules::{Band, Degrees, Edge, Piece, Puzzle, Setting, clash};

pub(super) use cone::Cone;
pub(super) use spot::Spot;
pub(super) use survey::Survey;
pub(super) use walls::Walls;
pub(super) use watched::{WATCHED, choose_watched};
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
    /// Whether `right` and `below` are doors, which count there as open.
    pub doors: [i32; 2],
}

/// A goal, by the index of its cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub cell: usize,
    pub band: Band,
}

/// A thermostat, by the index of its cell, and the doors that it works.
#[derive(Clone, Debug)]
pub(super) struct Sensor {
    pub cell: usize,
    pub setting: Setting,
    pub doors: Vec<Edge>,
}

/// The heaters and coolers that are part of the room, with every door open and no screen placed.
#[derive(Clone, Debug, Default)]
pub(super) struct Fixed {
    pub fans: Vec<Spot>,
    /// By cell, what the heaters bring.
    pub heat: Vec<Degrees>,
    /// By cell, what the coolers take.
    pub chill: Vec<Degrees>,
    /// The most heat on any cell.
    pub peak: Degrees,
    pub has_coolers: bool,
}

/// Heat crosses one edge a tick, so a short run on a large board needs only the cells near the
/// goals and the thermostats.
#[derive(Debug)]
pub(super) struct Arena {
    pub puzzle: Arc<Puzzle>,
    /// The last tick up to which the goals' temperatures here are those on the whole board.
    pub horizon: u32,
    pub window: Window,
    pub links: Vec<Links>,
    /// The same edges for cones to follow. It is empty where no edge can ever close.
    pub walls: Walls,
    pub targets: Vec<Target>,
    pub sensors: Vec<Sensor>,
    pub fixed: Fixed,
    /// The screens by edge, and then the heaters and coolers by cell, then facing, then kind.
    pub spots: Vec<Spot>,
    /// How many of the spots are screens.
    pub screens: usize,
    /// The spots that stand or blow on or next to a goal or a thermostat.
    pub near: Vec<SpotId>,
    pub offsets: cone::Offsets,
}

impl Arena {
    pub fn spot(&self, id: SpotId) -> &Spot {
        &self.spots[id as usize]
    }

    /// The spot of `piece`, unless it is illegal or too far off to matter.
    pub fn find(&self, piece: Piece) -> Option<SpotId> {
        let order = |piece: Piece| (piece.fan().is_some(), piece.place(), piece.kind());
        let found = (self.spots).binary_search_by_key(&order(piece), |spot| order(spot.piece));
        found.ok().map(|id| id as SpotId)
    }

    pub fn pieces(&self, spots: &[SpotId]) -> impl Iterator<Item = Piece> + Clone {
        spots.iter().map(|&id| self.spot(id).piece)
    }

    pub fn is_screen(&self, id: SpotId) -> bool {
        (id as usize) < self.screens
    }

    /// The edges on which the screens among `spots` stand.
    pub fn screened(&self, spots: &[SpotId]) -> impl Iterator<Item = Edge> + Clone {
        let screens = spots.iter().filter(|&&id| self.is_screen(id));
        screens.map(|&id| self.spot(id).piece.edge())
    }

    /// The walls with those screens in place, if there are any.
    pub fn walls_among(&self, spots: &[SpotId]) -> Option<Walls> {
        self.screened(spots).next()?;
        let mut walls = self.walls.clone();
        self.screened(spots).for_each(|edge| walls.toggle(edge));
        Some(walls)
    }

    pub fn doors(&self) -> impl Iterator<Item = Edge> + Clone {
        self.sensors.iter().flat_map(|it| it.doors.iter().copied())
    }

    /// Whether `piece` can stand beside all of `spots`.
    #[inline]
    pub fn fits(&self, spots: &[SpotId], piece: Piece) -> bool {
        spots
            .iter()
            .all(|&id| clash(piece, self.spot(id).piece).is_none())
    }

    pub fn has_maximums(&self) -> bool {
        self.targets.iter().any(|target| target.band.max.is_some())
    }
}
