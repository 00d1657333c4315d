//! What stands in a room, sorted so that the part in sight is quick to find.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use bevy::math::Vec2;

use super::turning::Turn;
use crate::level::{Picture, Theme};
use crate::picture::Sprite;
use crate::rules::{
    Digit, Edge, Facing, Goal, Heater, Openings, Piece, Pos, Size, Switches, Thermostat,
};

/// How a room is presented.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Staging {
    pub theme: Theme,
    /// Whether its rows and columns are exchanged.
    pub is_turned: bool,
}

/// What a cell is to the eye.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Floor,
    /// Solid, and beside a cell of floor.
    Furniture,
    /// Any other solid cell, and all that is off the board.
    Outdoors,
}

/// What stands on an edge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Barrier {
    Wall,
    Door(Digit),
    Screen,
}

/// A heater or a cooler.
pub(super) struct Fan {
    pub heater: Heater,
    pub cools: bool,
    pub is_fixed: bool,
    /// The ways that its air takes, worked out when that is first seen.
    pub streams: OnceLock<Vec<Vec<Vec2>>>,
    /// The cells that only a shut door keeps it from, likewise.
    pub later: OnceLock<BTreeSet<Pos>>,
}

/// A room, less its heat. Its places are as shown, so they are turned if it is.
#[derive(Default)]
pub struct Plan {
    pub(super) staging: Staging,
    pub(super) hold: u32,
    /// The thermostats that are on, and the edges that this leaves open.
    pub(super) on: Switches,
    pub(super) openings: Openings,
    pub(super) ground: Vec<Ground>,
    /// By cell, what is to its right and what is below it.
    pub(super) barriers: Vec<[Option<Barrier>; 2]>,
    /// The openings that walls and solid cells leave.
    pub(super) masonry: Openings,
    /// Those less the screens, worked out when they are first asked for.
    pub(super) doors_open: OnceLock<Openings>,
    pub(super) doors: Vec<(Edge, Digit)>,
    pub(super) screens: Vec<Edge>,
    pub(super) rails: Vec<Edge>,
    pub(super) thermostats: Vec<Thermostat>,
    /// The pieces that are not fixed.
    pub(super) placed: Vec<Piece>,
    pub(super) signs: Vec<(Pos, Sprite)>,
    pub(super) fans: Vec<(Pos, Fan)>,
    pub(super) goals: Vec<(Pos, (Goal, Picture))>,
    /// What the floor knows of each cell beside its heat, worked out when that is first drawn.
    pub(super) tiles: OnceLock<Vec<[u8; 4]>>,
}

impl Plan {
    /// Its rows and columns, as shown.
    pub fn size(&self) -> Size {
        self.masonry.size()
    }

    pub fn staging(&self) -> Staging {
        self.staging
    }

    /// Opens and shuts the doors for the thermostats that are `on`.
    pub fn switch(&mut self, on: Switches) {
        if std::mem::replace(&mut self.on, on) != on {
            self.openings = self.openings_with(self.screens.iter().copied());
            self.tiles.take();
            for (_, fan) in &mut self.fans {
                fan.streams.take();
                fan.later.take();
            }
        }
    }

    /// The openings as they would be with these screens in place of the ones that stand.
    pub(super) fn openings_with(&self, screens: impl Iterator<Item = Edge>) -> Openings {
        let shut = self.doors.iter().filter(|door| !self.is_open(door.1));
        let mut openings = self.masonry.clone();
        (shut.map(|door| door.0).chain(screens)).for_each(|edge| openings.close(edge));
        openings
    }

    /// The openings as they would be with every door open.
    pub(super) fn doors_open(&self) -> &Openings {
        self.doors_open.get_or_init(|| {
            let mut openings = self.masonry.clone();
            self.screens.iter().for_each(|&edge| openings.close(edge));
            openings
        })
    }

    /// Whether the doors of this digit are open.
    pub(super) fn is_open(&self, digit: Digit) -> bool {
        self.on.open_door(&self.thermostats, digit)
    }

    pub(super) fn blows(&self, fan: &Fan) -> bool {
        fan.cools || !self.on.cut_heaters(&self.thermostats)
    }

    /// Where a cell lies in a list that is in the board's own order.
    pub(super) fn index(&self, pos: Pos) -> usize {
        let turn = self.staging.is_turned;
        self.size().turned_if(turn).index(pos.turned_if(turn))
    }

    pub(super) fn ground(&self, pos: Pos) -> Ground {
        match self.size().contains(pos) {
            true => self.ground[self.size().index(pos)],
            false => Ground::Outdoors,
        }
    }

    /// The ground on one side of `pos`.
    pub(super) fn beside(&self, pos: Pos, side: Facing) -> Ground {
        (self.size().step(pos, side)).map_or(Ground::Outdoors, |next| self.ground(next))
    }

    pub(super) fn barrier(&self, edge: Edge) -> Option<Barrier> {
        let (size, (pos, side)) = (self.size(), edge.origin());
        let both = size.contains(pos).then(|| self.barriers[size.index(pos)])?;
        both[usize::from(side == Facing::Down)]
    }

    pub(super) fn has_rail(&self, edge: Edge) -> bool {
        self.rails.binary_search(&edge).is_ok()
    }

    /// Whether one side of a cell is a door, or has something closed in line with it at both ends.
    pub(super) fn is_doorway(&self, pos: Pos, side: Facing) -> bool {
        let flank = |way| match self.size().step(pos, way) {
            Some(next) if self.openings.is_open(Edge::beside(next, side)) => None,
            Some(next) => Some(self.barrier(Edge::beside(next, side)).is_some()),
            None => Some(false),
        };
        let is_gap = matches!(side.sides().map(flank), [Some(a), Some(b)] if a || b);
        is_gap || self.barrier(Edge::beside(pos, side)).is_some()
    }

    /// Whether a wall ends at one side of a cell, so that whatever lay along that side would seem
    /// to carry it on.
    pub(super) fn is_gap(&self, pos: Pos, side: Facing) -> bool {
        let mut flanks = (side.sides().into_iter()).filter_map(|way| self.size().step(pos, way));
        self.beside(pos, side) == Ground::Floor
            && flanks.any(|next| self.barrier(Edge::beside(next, side)) == Some(Barrier::Wall))
    }

    /// Whether a heater, a cooler, a goal or a thermostat stands on `pos`.
    pub(super) fn is_taken(&self, pos: Pos) -> bool {
        on(&self.fans, pos).is_some() || self.has_gauge(pos)
    }

    /// Whether what stands on `pos` shows its own temperature.
    pub(super) fn has_gauge(&self, pos: Pos) -> bool {
        on(&self.goals, pos).is_some() || self.thermostats.iter().any(|it| it.pos == pos)
    }

    pub(super) fn has_gauge_above(&self, pos: Pos) -> bool {
        (self.size().step(pos, Facing::Up)).is_some_and(|above| self.has_gauge(above))
    }
}

/// The one of `things`, which are sorted by cell, that is on `pos`.
pub(super) fn on<T>(things: &[(Pos, T)], pos: Pos) -> Option<&T> {
    let index = things.binary_search_by_key(&pos, |thing| thing.0).ok()?;
    Some(&things[index].1)
}
