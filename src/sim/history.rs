//! A run that can be viewed at any tick: checkpoints, from which a seek runs the schedule again.

use std::collections::BTreeMap;

use super::changes::Changes;
use super::parts::Part;
use super::{Clock, Curves, Moment, Simulation};
use crate::rules::{Airflow, Ending, Frame, Openings, Placement, Puzzle, RunState, Size};

/// Ticks between checkpoints, and so the most that a seek runs. The longest run on the largest
/// board keeps 313 of 256 KiB each.
const CHECKPOINT_EVERY: u32 = 32;

/// How many parts may come or go before the oldest ticks are forgotten.
const EDIT_BUDGET: usize = 1 << 20;

/// A simulation whose room follows the log of changes.
struct Runner {
    sim: Simulation,
    /// The tick whose room is spawned.
    room: u32,
}

impl Runner {
    fn new(puzzle: &Puzzle, placement: &Placement) -> Self {
        let sim = Simulation::placed(puzzle, placement);
        Self { sim, room: 0 }
    }

    fn enter_room(&mut self, tick: u32, changes: &Changes) {
        changes.travel(self.sim.world_mut(), self.room, tick);
        self.room = tick;
    }

    /// Goes back to the end of `tick`. The room comes first, so that its thermostats are there to set.
    fn restore(&mut self, tick: u32, state: &RunState, changes: &Changes) {
        self.enter_room(tick, changes);
        self.sim.restore(tick, state);
    }

    /// The simulation, with the room that its next tick runs with.
    fn ready(&mut self, changes: &Changes) -> &mut Simulation {
        self.enter_room(self.sim.clock().tick + 1, changes);
        &mut self.sim
    }
}

/// The timeline of one run, with a view of one tick in it.
pub struct History {
    size: Size,
    /// Stands at the furthest tick, so that looking back never costs the run its place.
    head: Runner,
    /// Stands at the viewed tick.
    cursor: Runner,
    ending: Option<Ending>,
    frame: Frame,
    /// The state at the end of some ticks. Never empty.
    checkpoints: BTreeMap<u32, RunState>,
    changes: Changes,
    curves: Curves,
}

impl History {
    /// A run of `placement`, legal or not, at tick 0.
    pub fn new(puzzle: &Puzzle, placement: impl Into<Placement>) -> Self {
        Self::starting_from(puzzle, placement, RunState::start(puzzle.board().size()))
    }

    /// The same, in a room that is in `state` at tick 0.
    pub fn starting_from(
        puzzle: &Puzzle,
        placement: impl Into<Placement>,
        state: RunState,
    ) -> Self {
        let (size, placement) = (puzzle.board().size(), &placement.into());
        let mut history = Self {
            size,
            head: Runner::new(puzzle, placement),
            cursor: Runner::new(puzzle, placement),
            ending: None,
            frame: Frame::default(),
            checkpoints: BTreeMap::from([(0, state.clone())]),
            changes: Changes::default(),
            curves: Curves::new(
                puzzle,
                Moment {
                    on: state.on,
                    held: state.held,
                },
            ),
        };
        history.head.sim.restore(0, &state);
        history.view_start();
        history
    }

    /// The furthest tick that has run.
    pub fn reached(&self) -> u32 {
        self.head.sim.clock().tick
    }

    /// The first tick that can be viewed: 0, until over a million parts have come or gone.
    pub fn earliest(&self) -> u32 {
        match self.checkpoints.keys().next() {
            None | Some(0) => 0,
            Some(first) => first + 1,
        }
    }

    /// How the run ends, once it has been run that far.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Runs up to `ticks` more ticks beyond [`reached`](Self::reached). The view stays.
    pub fn extend(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.ending.is_some() {
                break;
            }
            let sim = self.head.ready(&self.changes);
            self.ending = sim.step();
            let Clock { tick, held, .. } = sim.clock();
            let on = sim.switches();
            self.curves
                .push(Moment { on, held }, |pos| sim.temperature(pos));
            if tick.is_multiple_of(CHECKPOINT_EVERY) {
                self.checkpoints.insert(tick, sim.state());
            }
        }
    }

    /// Views `tick`, or the last tick if the run ends sooner.
    pub fn seek(&mut self, tick: u32) {
        self.extend(tick.saturating_sub(self.reached()));
        let tick = tick.clamp(self.earliest(), self.reached());
        if tick == self.tick() {
            return;
        }
        let Some((&start, state)) = self.checkpoints.range(..tick).next_back() else {
            return self.view_start();
        };
        if !(start..tick).contains(&self.tick()) {
            self.cursor.restore(start, state, &self.changes);
        }
        while self.tick() + 1 < tick {
            self.cursor.ready(&self.changes).step();
        }
        let sim = self.cursor.ready(&self.changes);
        sim.step_into(&mut self.frame);
    }

    fn view_start(&mut self) {
        let start = &self.checkpoints[&0];
        self.cursor.restore(0, start, &self.changes);
        self.cursor.ready(&self.changes).refresh();
        self.frame = Frame::still(start);
    }

    /// The viewed tick.
    pub fn tick(&self) -> u32 {
        self.cursor.sim.clock().tick
    }

    /// The viewed tick, phase by phase.  At tick 0 nothing moves.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// What the viewed tick ran with or, at tick 0, what the first one will.
    pub fn airflow(&self) -> &Airflow {
        &self.cursor.sim.layout().airflow
    }

    /// The open edges that the viewed tick ran with.
    pub fn openings(&self) -> &Openings {
        self.airflow().openings()
    }

    /// The goals and thermostats at every tick from 0 to [`reached`](Self::reached).
    pub fn curves(&self) -> &Curves {
        &self.curves
    }

    /// The memory that grows with the run: checkpoints, changes and curves.
    pub fn bytes(&self) -> usize {
        let checkpoints = self.checkpoints.values();
        let checkpoints = checkpoints.map(|state| size_of_val(&*state.temperatures));
        checkpoints.sum::<usize>() + self.changes.bytes() + self.curves.bytes()
    }

    /// Forgets the ticks after the viewed one, and runs them with this room's parts instead. The
    /// goals, the deadline and the temperatures stay, except that a cell made solid drops to 0. A
    /// thermostat that is moved or set anew starts unlatched.
    ///
    /// The viewed tick has happened, so it is still shown with its own room, unless it is tick 0.
    ///
    /// # Panics
    /// If the board is of another size.
    pub fn change_room(&mut self, puzzle: &Puzzle, placement: impl Into<Placement>) {
        assert_eq!(puzzle.board().size(), self.size, "a room cannot be resized");
        let tick = self.tick();
        self.head.enter_room(tick, &self.changes);
        self.cursor.enter_room(tick, &self.changes);
        if tick < self.reached() {
            self.head.sim.restore(tick, self.frame.state());
            self.checkpoints.split_off(&(tick + 1));
            self.curves.forget_after(tick);
            self.ending = None;
        }
        let placement = placement.into();
        let wanted = Part::all(puzzle, &placement);
        self.changes.record(tick, self.head.sim.world_mut(), wanted);
        if tick == 0 {
            self.view_start();
        }
        self.keep_within_budget();
    }

    fn keep_within_budget(&mut self) {
        let Some(overflow) = self.changes.overflow(EDIT_BUDGET) else {
            return;
        };
        let tick = self.tick();
        let mut behind_view = self.checkpoints.keys().copied().filter(|&at| at < tick);
        let first = behind_view.clone().find(|&at| at > overflow);
        if let Some(first) = first.or(behind_view.next_back()) {
            self.checkpoints = self.checkpoints.split_off(&first);
            self.changes.forget_before(first);
        }
    }
}
