//! One tick's temperatures after each phase.

use super::{Degrees, Facing, Openings, Pos, Size, Switches, phases};

/// A phase of the tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Phase {
    /// Every heater and cooler blows once.
    Spread,
    /// Heat crosses every open edge.
    Mix,
    /// The outer ring loses a degree.
    Cool,
    /// The goals and the deadline are checked.
    Check,
}

impl Phase {
    /// The phases in the order they run.
    pub const ALL: [Self; 4] = [Self::Spread, Self::Mix, Self::Cool, Self::Check];

    /// The name, with a capital.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Spread => "Spread",
            Self::Mix => "Mix",
            Self::Cool => "Cool",
            Self::Check => "Check",
        }
    }
}

/// All that one tick hands to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RunState {
    /// The temperature of every cell, row by row.
    pub temperatures: Vec<Degrees>,
    /// The thermostats that were on during the tick.
    pub on: Switches,
    /// How many ticks in a row, up to this one, met every minimum.
    pub held: u32,
}

impl RunState {
    /// The state before the first tick.
    pub fn start(size: Size) -> Self {
        let temperatures = vec![0; size.area()];
        Self {
            temperatures,
            ..Self::default()
        }
    }
}

/// One tick: the state it found, the state it left, and the temperatures in between.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    found: RunState,
    spread: Vec<Degrees>,
    mixed: Vec<Degrees>,
    left: RunState,
}

impl Frame {
    /// A frame in which nothing happens to `state`.
    pub fn still(state: &RunState) -> Self {
        Self {
            found: state.clone(),
            spread: state.temperatures.clone(),
            mixed: state.temperatures.clone(),
            left: state.clone(),
        }
    }

    /// Notes the temperatures after `phase`, or before the tick for `None`.
    pub(crate) fn record(&mut self, phase: Option<Phase>, temperatures: &[Degrees]) {
        temperatures.clone_into(match phase {
            None => &mut self.found.temperatures,
            Some(Phase::Spread) => &mut self.spread,
            Some(Phase::Mix) => &mut self.mixed,
            Some(Phase::Cool | Phase::Check) => &mut self.left.temperatures,
        });
    }

    /// Notes the thermostats that were on in the tick before, and those that are in this one.
    pub(crate) fn record_switches(&mut self, found: Switches, left: Switches) {
        (self.found.on, self.left.on) = (found, left);
    }

    /// Notes the hold count before the tick and after it.
    pub(crate) fn record_held(&mut self, found: u32, left: u32) {
        (self.found.held, self.left.held) = (found, left);
    }

    /// What the tick before handed to this one.
    pub fn found(&self) -> &RunState {
        &self.found
    }

    /// What the tick hands to the next.
    pub fn state(&self) -> &RunState {
        &self.left
    }

    /// The temperatures before the tick.
    pub fn before(&self) -> &[Degrees] {
        &self.found.temperatures
    }

    /// The temperatures once `phase` has run.
    pub fn after(&self, phase: Phase) -> &[Degrees] {
        match phase {
            Phase::Spread => &self.spread,
            Phase::Mix => &self.mixed,
            Phase::Cool | Phase::Check => &self.left.temperatures,
        }
    }

    /// What mixing brought into `pos` from the given side, or `None` where that edge is closed.
    pub fn inflow(&self, openings: &Openings, pos: Pos, side: Facing) -> Option<Degrees> {
        let spread = |pos| self.after(Phase::Spread)[openings.size().index(pos)];
        let neighbour = openings.through(pos, side)?;
        Some(phases::flow(spread(neighbour), spread(pos)))
    }
}
