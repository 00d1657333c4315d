//! Starting and leaving runs, and the list of those already tried.

use std::sync::Arc;

use bevy::prelude::*;

use super::edit::Placed;
use super::loss::failures;
use super::session::{Session, is_placing, is_running};
use crate::game::board::{Cursor, Mark, Marks};
use crate::game::core::{Shortcut, Step, on};
use crate::game::shared::playback::{Playback, Speed};
use crate::game::ui::Toast;
use crate::rules::{Degrees, Ending, Placement};

const MOST_ATTEMPTS: usize = 30;

pub(super) fn plugin(app: &mut App) {
    let start = begin.run_if(on(Shortcut::Run).and_then(is_placing));
    let stop = end.run_if(on(Shortcut::Edit).and_then(is_running));
    let toggle = toggle_drawer.run_if(on(Shortcut::Attempts).and_then(is_placing));
    app.init_resource::<Attempts>();
    app.add_systems(Update, (start, stop, toggle).in_set(Step::Act));
    app.add_systems(Update, keep_speed.run_if(is_running).in_set(Step::Settle));
    app.add_systems(Update, show_last.run_if(is_placing).in_set(Step::Show));
}

/// A placement that has been run.
pub struct Attempt {
    pub number: usize,
    /// Sorted, so that the same placement is the same attempt.
    pub placement: Placement,
    /// How it ended, unless the player left first.
    pub ending: Option<Ending>,
    pub reached: u32,
    /// How far the worst goal was outside its range, if it was lost so.
    pub miss: Option<Degrees>,
}

#[derive(Resource, Default)]
pub struct Attempts {
    /// The latest first.
    pub list: Vec<Attempt>,
    pub drawer_is_open: bool,
    /// The temperatures that the latest run came to.
    last_run: Option<Arc<[Degrees]>>,
    count: usize,
    speed: Speed,
}

impl Attempts {
    /// Empties the list for a new level. The speed is the player's taste, and stays.
    pub(super) fn forget(&mut self) {
        *self = Self {
            speed: self.speed,
            ..default()
        };
    }
}

fn begin(
    mut commands: Commands,
    session: Res<Session>,
    placement: Res<Placed>,
    attempts: Res<Attempts>,
    mut cursor: ResMut<Cursor>,
    mut toast: ResMut<Toast>,
) {
    toast.dismiss();
    // A pointer that only happens to rest on the board opens no ledger over the run.
    cursor.cell = None;
    let run = Playback::new(session.puzzle(), placement.now(), attempts.speed);
    commands.insert_resource(run);
}

fn end(
    mut commands: Commands,
    mut playback: ResMut<Playback>,
    placement: Res<Placed>,
    mut attempts: ResMut<Attempts>,
) {
    commands.remove_resource::<Playback>();
    if playback.history().reached() > 0 {
        attempts.last_run = Some(playback.last_temperatures().into());
    }
    let (history, placement) = (playback.history(), placement.now().sorted());
    let earlier = attempts
        .list
        .iter()
        .position(|it| it.placement == placement);
    attempts.count += usize::from(earlier.is_none());
    let fresh = Attempt {
        number: attempts.count,
        placement,
        ending: None,
        reached: 0,
        miss: None,
    };
    let mut attempt = earlier.map_or(fresh, |index| attempts.list.remove(index));
    if let Some(ending) = history.ending() {
        let failures = failures(playback.puzzle(), history, ending.outcome);
        (attempt.ending, attempt.miss) = (Some(ending), failures.first().map(|it| it.by));
    }
    attempt.reached = attempt.reached.max(history.reached());
    attempts.list.insert(0, attempt);
    attempts.list.truncate(MOST_ATTEMPTS);
}

fn keep_speed(playback: Res<Playback>, mut attempts: ResMut<Attempts>) {
    attempts.speed = playback.speed;
}

fn toggle_drawer(mut attempts: ResMut<Attempts>) {
    attempts.drawer_is_open ^= true;
}

fn show_last(attempts: Res<Attempts>, mut marks: ResMut<Marks>) {
    if let Some(temperatures) = &attempts.last_run {
        marks.add(Mark::LastRun(temperatures.clone()));
    }
}
