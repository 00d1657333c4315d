//! The run on show, and the moment of it that the board shows.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::speed::Speed;
use crate::game::board::{Activity, Heat};
use crate::game::core::{Modal, Motion};
use crate::rules::{Degrees, Ending, Phase, Placement, Puzzle};
use crate::sim::History;

/// The most time that a frame spends on ticks that have not been run yet.
const CATCH_UP_A_FRAME: Duration = Duration::from_millis(4);
/// How long the colours take to follow a step or a drag.
const STEP_SECONDS: f32 = 0.22;

/// A point in a run: just after this phase of this tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub tick: u32,
    pub phase: Phase,
}

impl Moment {
    pub fn end_of(tick: u32) -> Self {
        Self {
            tick,
            phase: Phase::Check,
        }
    }

    /// How many phases have run.
    fn count(self) -> u32 {
        self.tick * 4 + self.phase as u32 - 3
    }

    /// The moment this many phases later, or earlier.
    pub(super) fn shifted(self, phases: i32) -> Self {
        let count = self.count().saturating_add_signed(phases) + 3;
        Self {
            tick: count / 4,
            phase: Phase::ALL[count as usize % 4],
        }
    }
}

#[derive(Resource)]
pub struct Playback {
    pub speed: Speed,
    history: History,
    /// The room as it was last changed.
    puzzle: Puzzle,
    playing: bool,
    phase: Phase,
    /// Where the view is headed, which may lie beyond what has been run.
    pub(super) wanted: Moment,
    /// The ticks that the passing time has earned and that are not shown yet.
    owed: f32,
    shown: Option<Moment>,
}

impl Playback {
    /// Starts playing from a cold room.
    pub fn new(puzzle: &Puzzle, placement: impl Into<Placement>, speed: Speed) -> Self {
        Self::of(History::new(puzzle, placement), puzzle, speed)
    }

    /// Starts playing `history`, which is a run of `puzzle`.
    pub fn of(history: History, puzzle: &Puzzle, speed: Speed) -> Self {
        Self {
            speed,
            history,
            puzzle: puzzle.clone(),
            playing: true,
            phase: Phase::Check,
            wanted: Moment::end_of(0),
            owed: 1.0,
            shown: None,
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(super) fn deadline(&self) -> u32 {
        self.puzzle.deadline()
    }

    pub fn has_goals(&self) -> bool {
        !self.puzzle.goals().is_empty()
    }

    /// For how many ticks in a row every minimum has been met, at the moment on show.
    pub fn held(&self) -> u32 {
        let frame = self.history.frame();
        match self.phase {
            Phase::Check => frame.state().held,
            Phase::Spread | Phase::Mix | Phase::Cool => frame.found().held,
        }
    }

    /// Goes to the furthest tick that has run, and gives its temperatures.
    pub fn last_temperatures(&mut self) -> &[Degrees] {
        self.go_to(Moment::end_of(self.history.reached()));
        self.catch_up();
        self.history.frame().after(Phase::Check)
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// The moment on show.
    pub fn now(&self) -> Moment {
        Moment {
            tick: self.history.tick(),
            phase: self.phase,
        }
    }

    /// How the run ended, if its last moment is the one on show.
    pub fn ending(&self) -> Option<Ending> {
        self.history
            .ending()
            .filter(|ending| self.now() == Moment::end_of(ending.tick))
    }

    /// Pauses, and goes to `moment` or as near as the run goes.
    pub fn go_to(&mut self, moment: Moment) {
        (self.playing, self.wanted) = (false, moment);
    }

    /// Plays or pauses. At the end, plays again from the start.
    pub fn toggle(&mut self) {
        (self.wanted, self.owed) = match self.ending() {
            Some(_) => (Moment::end_of(0), 0.0),
            None => (self.now(), 1.0),
        };
        self.playing = !self.playing;
    }

    /// Changes the room from `tick` on, keeping its heat and forgetting what came after.
    pub fn change_room(&mut self, tick: u32, puzzle: &Puzzle, placement: impl Into<Placement>) {
        let on_show = self.history.tick();
        self.history.seek(tick);
        self.history.change_room(puzzle, placement);
        self.history.seek(on_show);
        (self.wanted, self.puzzle) = (Moment::end_of(on_show), puzzle.clone());
    }

    fn pass_time(&mut self, seconds: f32) {
        let Some(rate) = self.speed.rate() else {
            self.wanted = Moment::end_of(self.deadline());
            return;
        };
        self.owed += seconds * rate;
        let ticks = self.owed as u32;
        if ticks > 0 {
            self.owed = self.owed.fract();
            // From the middle of a tick, its own end is the first stop.
            self.wanted = Moment::end_of(self.now().count() / 4 + ticks);
        }
    }

    fn catch_up(&mut self) {
        let began = Instant::now();
        let history = &mut self.history;
        while history.reached() < self.wanted.tick && history.ending().is_none() {
            history.extend(1);
            if began.elapsed() > CATCH_UP_A_FRAME {
                break;
            }
        }
        let last = history.ending().map_or(u32::MAX, |ending| ending.tick);
        let tick = self.wanted.tick.clamp(history.earliest(), last);
        if tick != self.wanted.tick {
            self.wanted = Moment::end_of(tick);
        }
        history.seek(self.wanted.tick.min(history.reached()));
        self.phase = if history.tick() == self.wanted.tick {
            self.wanted.phase
        } else {
            Phase::Check
        };
        self.playing &= self.ending().is_none();
    }
}

pub(super) fn seek(In(moment): In<Moment>, mut playback: ResMut<Playback>) {
    playback.go_to(moment);
}

pub(super) fn advance(
    mut playback: ResMut<Playback>,
    mut motion: ResMut<Motion>,
    modal: Res<Modal>,
) {
    if playback.playing && !modal.0 {
        motion.keep_awake();
        playback.pass_time(motion.delta);
    }
    if playback.wanted != playback.now() {
        motion.keep_awake();
        playback.catch_up();
    }
}

pub(super) fn show(mut playback: ResMut<Playback>, mut heat: ResMut<Heat>) {
    let now = playback.now();
    let before = playback.shown;
    if before == Some(now) {
        return;
    }
    playback.shown = Some(now);
    let active = |phase| now.tick > 0 && (now.phase == Phase::Check || now.phase == phase);
    let activity = Activity {
        wind: active(Phase::Spread),
        mixing: active(Phase::Mix),
        cooling: active(Phase::Cool),
    };
    let played = playback.playing
        || playback.ending().is_some() && before.is_some_and(|before| before.tick + 1 == now.tick);
    let rate = playback.speed.rate().filter(|_| played);
    let seconds = rate.map_or(STEP_SECONDS, f32::recip);
    heat.show_frame(playback.history.frame(), now.phase, activity, seconds);
}
