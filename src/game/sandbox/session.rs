//! The room through time, kept in step with the run, and its undo.

use std::collections::{BTreeMap, VecDeque};

use bevy::prelude::*;

use super::plan::{Edit, Plan};
use crate::game::playback::{Moment, Playback, Speed};

const MOST_UNDONE: usize = 500;

/// The sandbox. It outlives its screen, so the room is still there on coming back.
#[derive(Resource, Default)]
pub struct Sandbox {
    /// The room that the run started with.
    first: Plan,
    /// The room as it was left at each tick at which it was changed.
    later: BTreeMap<u32, Plan>,
    past: VecDeque<Plan>,
    undone: Vec<Plan>,
}

impl Sandbox {
    /// The room at the tick on show, so going back along the timeline takes later changes away.
    pub fn plan(&self, playback: &Playback) -> &Plan {
        let changed = self.later.range(..=playback.now().tick).next_back();
        changed.map_or(&self.first, |(_, plan)| plan)
    }

    /// A run of the first room from cold.
    pub fn start(&mut self, speed: Speed) -> Playback {
        self.later.clear();
        Playback::new(&self.first.puzzle(), self.first.heaters(), speed)
    }

    /// Starts again from cold with the room on show.
    pub fn cool_down(&mut self, playback: &mut Playback) {
        self.restart(self.plan(playback).clone(), playback);
    }

    /// Makes `edits` from the tick on show, and says whether they changed anything.
    /// With `amend` they join the last change as one undo step.
    pub fn edit(
        &mut self,
        edits: impl IntoIterator<Item = Edit>,
        amend: bool,
        playback: &mut Playback,
    ) -> bool {
        let before = self.plan(playback).clone();
        let mut plan = before.clone();
        edits.into_iter().for_each(|edit| plan.apply(edit));
        if plan == before {
            return false;
        }
        if !amend {
            self.past.push_back(before);
            self.past
                .drain(..self.past.len().saturating_sub(MOST_UNDONE));
        }
        self.undone.clear();
        self.adopt(plan, playback);
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Puts the room back as it was before the last change. The heat stays.
    pub fn undo(&mut self, playback: &mut Playback) {
        if let Some(plan) = self.past.pop_back() {
            self.undone.push(self.plan(playback).clone());
            self.adopt(plan, playback);
        }
    }

    pub fn redo(&mut self, playback: &mut Playback) {
        if let Some(plan) = self.undone.pop() {
            self.past.push_back(self.plan(playback).clone());
            self.adopt(plan, playback);
        }
    }

    fn adopt(&mut self, plan: Plan, playback: &mut Playback) {
        if plan.board().size() != self.first.board().size() {
            return self.restart(plan, playback);
        }
        let tick = playback.now().tick;
        playback.change_room(&plan.puzzle(), plan.heaters());
        self.later.split_off(&tick);
        self.later.insert(tick, plan);
    }

    fn restart(&mut self, plan: Plan, playback: &mut Playback) {
        let paused = !playback.is_playing() && playback.ending().is_none();
        self.first = plan;
        *playback = self.start(playback.speed);
        if paused {
            playback.go_to(Moment::end_of(0));
        }
    }
}
