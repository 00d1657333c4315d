//! Starting and leaving runs, and the list of those already tried.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::edit::Placed;
use super::session::{Session, is_placing, is_running};
use crate::game::core::{Shortcut, Step, on};
use crate::game::shared::playback::{Playback, Speed};
use crate::game::ui::Toast;
use crate::rules::{Ending, Heater, Placement};
use crate::sim::Curves;

const MOST_ATTEMPTS: usize = 30;

pub(super) fn plugin(app: &mut App) {
    let start = begin.run_if(on(Shortcut::Run).and_then(is_placing));
    let stop = end.run_if(on(Shortcut::Edit).and_then(is_running));
    app.init_resource::<Attempts>()
        .add_systems(Update, (start, stop).in_set(Step::Act));
}

/// A placement that has been run.
pub struct Attempt {
    pub number: usize,
    /// Sorted, so that the same placement is the same attempt.
    pub placement: Placement,
    /// How it ended, unless the player left first.
    pub ending: Option<Ending>,
    pub reached: u32,
}

#[derive(Resource, Default)]
pub struct Attempts {
    /// The latest first.
    pub list: Vec<Attempt>,
    /// The goals' curves in the latest attempt and in the one before it.
    curves: [Option<Curves>; 2],
    count: usize,
    speed: Speed,
}

/// `heaters` in the order that an [`Attempt`] keeps them.
pub fn sorted(heaters: &[Heater]) -> Placement {
    BTreeSet::from_iter(heaters).into_iter().copied().collect()
}

impl Attempts {
    /// Empties the list for a new level. The speed is the player's taste, and stays.
    pub(super) fn forget(&mut self) {
        *self = Self {
            speed: self.speed,
            ..default()
        };
    }

    /// The curves of the last attempt that differs from `heaters`.
    pub fn curves_before(&self, heaters: &[Heater]) -> Option<&Curves> {
        let latest = self.list.first();
        let repeat = latest.is_some_and(|it| it.placement == sorted(heaters));
        self.curves[usize::from(repeat)].as_ref()
    }
}

fn begin(
    mut commands: Commands,
    session: Res<Session>,
    placement: Res<Placed>,
    attempts: Res<Attempts>,
    mut toast: ResMut<Toast>,
) {
    toast.dismiss();
    let run = Playback::new(session.puzzle(), placement.now(), attempts.speed);
    commands.insert_resource(run);
}

fn end(
    mut commands: Commands,
    playback: Res<Playback>,
    placement: Res<Placed>,
    mut attempts: ResMut<Attempts>,
) {
    commands.remove_resource::<Playback>();
    let (history, heaters) = (playback.history(), sorted(&placement.heaters()));
    let earlier = attempts.list.iter().position(|it| it.placement == heaters);
    if earlier != Some(0) {
        attempts.curves.swap(0, 1);
    }
    attempts.curves[0] = Some(history.curves().clone());
    attempts.count += usize::from(earlier.is_none());
    let fresh = Attempt {
        number: attempts.count,
        placement: heaters,
        ending: None,
        reached: 0,
    };
    let mut attempt = earlier.map_or(fresh, |index| attempts.list.remove(index));
    attempt.ending = attempt.ending.or(history.ending());
    attempt.reached = attempt.reached.max(history.reached());
    attempts.list.insert(0, attempt);
    attempts.list.truncate(MOST_ATTEMPTS);
    attempts.speed = playback.speed;
}
