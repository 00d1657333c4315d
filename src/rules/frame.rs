//! One tick's temperatures after each phase, and the ledger that explains a cell from them.

use super::{Degrees, Facing, Heater, Openings, Pos, Size, phases};

/// A phase of the tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Phase {
    /// Every heater blows once.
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
}

impl RunState {
    /// The state before the first tick.
    pub fn start(size: Size) -> Self {
        let temperatures = vec![0; size.area()];
        Self { temperatures }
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

/// Every degree that one cell gained and lost in one tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ledger {
    /// What the cell had before the tick.
    pub before: Degrees,
    /// The wind from each heater that reaches it.
    pub wind: Vec<(Heater, Degrees)>,
    /// What came in across each open edge; negative where heat left.
    pub flows: Vec<(Facing, Degrees)>,
    /// What the outer ring took: 0 or −1.
    pub rim: Degrees,
    /// What the cell has after the tick.
    pub after: Degrees,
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

    /// Accounts for the tick at `pos`, given the room and the heaters that it ran with.
    ///
    /// # Panics
    /// If `pos` is off the board, or `openings` belongs to a larger board.
    pub fn ledger(&self, openings: &Openings, heaters: &[Heater], pos: Pos) -> Ledger {
        let index = openings.size().index(pos);
        let in_reach = |heater: &&Heater| {
            let Pos { row, col } = heater.pos;
            let distance = row.abs_diff(pos.row).max(col.abs_diff(pos.col));
            distance <= u16::from(heater.power.get())
        };
        let wind = heaters.iter().filter(in_reach).filter_map(|&heater| {
            let gust = heater
                .cone(openings)
                .into_iter()
                .find(|gust| gust.pos == pos)?;
            Some((heater, gust.gain))
        });
        let flows = Facing::ALL
            .into_iter()
            .filter_map(|side| Some((side, self.inflow(openings, pos, side)?)));
        Ledger {
            before: self.before()[index],
            wind: wind.collect(),
            flows: flows.collect(),
            rim: self.after(Phase::Cool)[index] - self.after(Phase::Mix)[index],
            after: self.after(Phase::Cool)[index],
        }
    }
}
