//! The room through time, kept in step with the run, and its undo.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use bevy::prelude::*;

use crate::rules::{Degrees, Phase, Pos, RunState, Size};
use crate::sim::History;

use super::plan::{Edit, Plan};
use crate::game::shared::playback::{Moment, Playback, Speed};
use crate::game::shared::{Undo, Undoable};

/// The room that a run started with, and as it was left at each tick at which it was changed.
#[derive(Clone, PartialEq)]
pub struct Timeline {
    first: Arc<Plan>,
    later: BTreeMap<u32, Arc<Plan>>,
}

impl Timeline {
    fn at(&self, tick: u32) -> &Arc<Plan> {
        self.later
            .range(..=tick)
            .next_back()
            .map_or(&self.first, |(_, plan)| plan)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn plans(&self) -> impl Iterator<Item = &Arc<Plan>> {
        [&self.first].into_iter().chain(self.later.values())
    }

    pub fn latest(&self) -> &Arc<Plan> {
        self.at(u32::MAX)
    }

    /// Has the room be `plan` from `tick` on.
    fn change(&mut self, tick: u32, plan: Arc<Plan>) {
        self.later.split_off(&tick);
        if *self.latest() != plan {
            self.later.insert(tick, plan);
        }
    }

    /// Makes all its changes at the start.
    fn flatten(&mut self) {
        self.first = self.latest().clone();
        self.later.clear();
    }
}

impl Undoable for Timeline {
    fn weight(&self) -> usize {
        self.latest().board().size().area() + self.latest().pieces().len() + self.later.len()
    }
}

/// The sandbox. It outlives its screen, so the room is still there on coming back.
#[derive(Resource, Deref, DerefMut)]
pub struct Sandbox {
    #[deref]
    history: Undo<Timeline>,
    /// The heat at the last change of size, with that of any cells which it cut off.
    heat: HashMap<Pos, Degrees>,
}

impl Sandbox {
    pub fn new(plan: Plan) -> Self {
        let (first, later) = (Arc::new(plan), default());
        Self {
            history: Undo::new(Timeline { first, later }),
            heat: default(),
        }
    }

    /// The room at the tick on show, so going back along the timeline hides later changes.
    pub fn plan(&self, playback: &Playback) -> &Plan {
        self.now().at(playback.now().tick)
    }

    /// A run from cold of the room with all its changes.
    pub fn start(&mut self, speed: Speed) -> Playback {
        self.heat.clear();
        self.run(speed)
    }

    fn run(&mut self, speed: Speed) -> Playback {
        self.rewrite(Timeline::flatten);
        let plan = &self.now().first;
        let heat = |pos| {
            self.heat
                .get(&pos)
                .copied()
                .filter(|_| !plan.is_solid(pos))
                .unwrap_or(0)
        };
        let mut state = RunState::start(plan.board().size());
        state.temperatures = plan.board().size().cells().map(heat).collect();
        let puzzle = plan.puzzle();
        Playback::of(
            History::starting_from(&puzzle, plan.pieces(), state),
            &puzzle,
            speed,
        )
    }

    pub fn cool_down(&mut self, playback: &mut Playback) {
        self.heat.clear();
        self.restart(playback);
    }

    /// A run has one size, so a new one starts from the heat of the last, which had size `old`.
    fn resize(&mut self, old: Size, playback: &mut Playback) {
        if playback.now().tick > 0 {
            self.heat.clear();
        }
        let temperatures = playback.history().frame().after(Phase::Check);
        self.heat
            .extend(old.cells().zip(temperatures.iter().copied()));
        self.restart(playback);
    }

    fn restart(&mut self, playback: &mut Playback) {
        let paused = !playback.is_playing() && playback.ending().is_none();
        *playback = self.run(playback.speed);
        if paused {
            playback.go_to(Moment::end_of(0));
        }
    }

    /// Makes `edits` from the tick on show, in place of any later ones, and says whether they
    /// changed anything.
    pub fn edit(&mut self, edits: Vec<Edit>, playback: &mut Playback) -> bool {
        let mut plan = self.plan(playback).clone();
        plan.apply(edits);
        if plan == *self.plan(playback) {
            return false;
        }
        let (before, mut next) = (self.now().clone(), self.now().clone());
        next.change(playback.now().tick, Arc::new(plan));
        self.change(next);
        self.follow(before, playback);
        true
    }

    /// Undoes or redoes a change from the tick on show onwards. The heat stays. Gives the change's
    /// tick if that is still to come, so that nothing shows.
    pub fn travel(
        &mut self,
        step: fn(&mut Undo<Timeline>),
        playback: &mut Playback,
    ) -> Option<u32> {
        let before = self.now().clone();
        step(&mut self.history);
        if *self.now() == before {
            return None;
        }
        self.follow(before.clone(), playback);
        let (now, after) = (playback.now().tick, self.now());
        let ticks = before
            .later
            .keys()
            .chain(after.later.keys())
            .copied()
            .filter(|&tick| tick > now);
        let first = ticks
            .chain([now])
            .filter(|&tick| before.at(tick) != after.at(tick))
            .min();
        first.filter(|&tick| tick > now)
    }

    /// Brings the run, which has followed `past` so far, into line with the timeline.
    fn follow(&mut self, mut past: Timeline, playback: &mut Playback) {
        let (tick, wanted) = (playback.now().tick, self.now());
        if wanted.latest().board().size() != past.first.board().size() {
            return self.resize(past.first.board().size(), playback);
        }
        let to_come = wanted
            .later
            .range(tick + 1..)
            .map(|(&tick, plan)| (tick, plan));
        let changes: Vec<_> = [(tick, wanted.at(tick))]
            .into_iter()
            .chain(to_come)
            .collect();
        for (tick, plan) in changes {
            past.change(tick, plan.clone());
            playback.change_room(tick, &plan.puzzle(), plan.pieces());
        }
        self.correct(past);
    }
}
