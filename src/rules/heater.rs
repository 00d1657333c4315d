//! Heaters and the cone of wind that each one blows.

use std::fmt;

use bevy::reflect::Reflect;

use super::{Degrees, Edge, Facing, Openings, Pos};

/// What a heater gives the cell in front of it each tick: 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Reflect)]
pub struct Power(u8);

impl Power {
    /// The power of a fixed heater, and of any heater whose power is left out.
    pub const CLASSIC: Self = Self(5);
    /// The strongest heater.
    pub const MAX: Self = Self(9);

    /// The power `value`, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        match value {
            1..=9 => Some(Self(value)),
            _ => None,
        }
    }

    /// Every power, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::MAX.0).map(Self)
    }

    /// The power as a number.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Power {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A heater standing on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Reflect)]
pub struct Heater {
    /// The cell it stands on.
    pub pos: Pos,
    /// The way it blows.
    pub facing: Facing,
    /// How hard it blows.
    pub power: Power,
}

/// The wind that one heater brings to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gust {
    /// The cell that is warmed.
    pub pos: Pos,
    /// What it gains each tick.
    pub gain: Degrees,
    /// A cell from which the wind reaches it, straight from behind where it can.
    pub from: Pos,
}

impl Heater {
    /// A heater on `pos`.
    pub const fn new(pos: Pos, facing: Facing, power: Power) -> Self {
        Self { pos, facing, power }
    }

    /// Every cell that this heater warms, once each, nearest first.
    ///
    /// The cell in front gains even through a thin wall. No legal placement faces one, but a
    /// classic file may, and the judge's answers depend on it.
    pub fn cone(self, openings: &Openings) -> Vec<Gust> {
        let front = openings.size().step(self.pos, self.facing);
        let Some(pos) = front.filter(|&pos| !openings.is_solid(pos)) else {
            return Vec::new();
        };
        let (gain, from) = (Degrees::from(self.power.get()), self.pos);
        let mut cone = Vec::with_capacity(usize::from(self.power.get()).pow(2));
        cone.push(Gust { pos, gain, from });
        let mut rank = 0..1;
        for gain in (1..gain).rev() {
            let [left, right] = self.facing.sides();
            for sidestep in [None, Some(left), Some(right)] {
                for index in rank.clone() {
                    let from = cone[index].pos;
                    let start = sidestep.map_or(Some(from), |side| openings.through(from, side));
                    if let Some(pos) = start.and_then(|start| openings.through(start, self.facing))
                        && cone[rank.end..].iter().all(|gust| gust.pos != pos)
                    {
                        cone.push(Gust { pos, gain, from });
                    }
                }
            }
            rank = rank.end..cone.len();
        }
        cone
    }

    /// The closed edges that keep this heater's wind from a cell it would otherwise reach.
    pub fn cutting_walls(self, openings: &Openings) -> Vec<Edge> {
        let size = openings.size();
        let cone = self.cone(openings);
        let missed = |pos: Pos| cone.iter().all(|gust| gust.pos != pos);
        let mut walls = Vec::new();
        for gust in cone.iter().filter(|gust| gust.gain > 1) {
            let [left, right] = self.facing.sides();
            for sidestep in [None, Some(left), Some(right)] {
                let start = sidestep.map_or(Some(gust.pos), |side| size.step(gust.pos, side));
                let Some(start) = start else { continue };
                if size.step(start, self.facing).is_some_and(missed) {
                    let aside = sidestep.and_then(|side| size.edge(gust.pos, side));
                    let mut path = aside.into_iter().chain(size.edge(start, self.facing));
                    walls.extend(path.find(|&edge| !openings.is_open(edge)));
                }
            }
        }
        walls.sort_unstable();
        walls.dedup();
        walls
    }
}

impl fmt::Display for Heater {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pos, facing, power } = self;
        write!(f, "power {power} at {pos}, facing {facing}")
    }
}
