//! The day that the card shows, whose level is made while the card is being read.

use bevy::prelude::*;

use crate::daily::Day;
use crate::game::core::{Background, Overlay, Step, Waker, reset};
use crate::game::platform::Clock;
use crate::game::screens::play::{self, Session};
use crate::level::Level;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chosen>().init_resource::<Making>();
    app.add_systems(OnEnter(Overlay::Daily), choose_played);
    app.add_systems(OnExit(Overlay::Daily), reset::<Making>);
    let make = make.run_if(in_state(Overlay::Daily));
    app.add_systems(Update, make.in_set(Step::Advance));
}

/// The day that was chosen. With none, the card keeps to today, past midnight too.
#[derive(Resource, Clone, Copy, Default)]
pub struct Chosen(pub Option<Day>);

impl Chosen {
    pub fn day(self, clock: &Clock) -> Day {
        self.0.unwrap_or_else(|| clock.today())
    }
}

#[derive(Resource, Default)]
pub struct Making {
    work: Option<(Day, Background<Level>)>,
    level: Option<Level>,
    /// The day whose level is to open as soon as it is made.
    pub wanted: Option<Day>,
}

/// The day whose puzzle is being played.
pub fn played(session: Option<&Session>) -> Option<Day> {
    session?.origin.day()
}

fn choose_played(session: Option<Res<Session>>, mut chosen: ResMut<Chosen>) {
    chosen.0 = played(session.as_deref());
}

/// Asks for the level of `day`, and keeps the card to it even if midnight comes first.
pub fn play_day(In(day): In<Day>, mut making: ResMut<Making>, mut chosen: ResMut<Chosen>) {
    (making.wanted, chosen.0) = (Some(day), Some(day));
}

fn make(
    mut commands: Commands,
    mut making: ResMut<Making>,
    chosen: Res<Chosen>,
    clock: Res<Clock>,
    session: Option<Res<Session>>,
    waker: Res<Waker>,
) {
    let (day, making) = (chosen.day(&clock), &mut *making);
    making.wanted.take_if(|wanted| *wanted != day);
    if making.work.take_if(|work| work.0 != day).is_some() {
        making.level = None;
    }
    if played(session.as_deref()) == Some(day) {
        return;
    }
    let start = || (day, Background::job(&waker, day.generator()));
    let (_, work) = making.work.get_or_insert_with(start);
    making.level = making.level.take().or_else(|| work.poll());
    if let Some(level) = making.level.take_if(|_| making.wanted.is_some()) {
        commands.queue(play::open(level, play::Origin::Daily(day)));
    }
}
