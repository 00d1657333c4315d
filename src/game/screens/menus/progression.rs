//! The way through the campaign: where the game opens, and what follows a win.

use bevy::prelude::*;

use super::ending::SEEN;
use super::level_stars::won;
use crate::campaign::Campaign;
use crate::game::core::{Intent, Record, Screen, Shortcut, Step, call, on};
use crate::game::screens::play;
use crate::game::screens::play::{Origin, Session};
use crate::store::Progress;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replaying>();
    let go_on = go_on.run_if(on(Shortcut::Next).and_then(resource_exists::<Session>));
    app.add_systems(Update, go_on.in_set(Step::Act));
}

/// Whether the level being played was won already when it was opened.
#[derive(Resource, Default)]
struct Replaying(bool);

/// A command that leaves the game on its title, or takes a new player straight to the first level.
pub fn begin(world: &mut World) {
    if **world.resource::<Record>() == Progress::default() {
        open(0)(world);
    }
}

/// The level that Continue opens: the last one played or, if that is won, the next that is not.
pub fn current(progress: &Progress) -> usize {
    let (campaign, won) = (Campaign::built_in(), won(progress));
    let last = progress.last_level().and_then(|id| campaign.find(id));
    let last = last.unwrap_or(0);
    first_to_win(last, won).unwrap_or(last)
}

/// The first open level that is not won, looking from `start` on and then from the beginning.
fn first_to_win(start: usize, won: impl Fn(usize) -> bool + Copy) -> Option<usize> {
    let campaign = Campaign::built_in();
    (start..campaign.levels().len())
        .chain(0..start)
        .find(|&index| !won(index) && campaign.is_open(index, won))
}

fn open(index: usize) -> impl FnOnce(&mut World) {
    move |world| {
        let replaying = won(world.resource::<Record>())(index);
        world.insert_resource(Replaying(replaying));
        let level = Campaign::built_in().levels()[index].level.clone();
        play::open(level, Origin::Campaign(index))(world);
    }
}

/// The request to play the campaign's level with this index.
pub fn play_level(index: usize) -> Intent {
    call(|In(index), world: &mut World| open(index)(world), index)
}

fn go_on(
    mut commands: Commands,
    session: Res<Session>,
    record: Res<Record>,
    replaying: Res<Replaying>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let (&Origin::Campaign(index), Some(_)) = (&session.origin, session.best) else {
        return;
    };
    let to_win = first_to_win(index + 1, won(&record));
    let ending_is_due = to_win.is_none() && !record.has_flag(SEEN);
    let in_order = Some(index + 1).filter(|&next| {
        replaying.0 && !ending_is_due && Campaign::built_in().is_open(next, won(&record))
    });
    match in_order.or(to_win) {
        Some(next) => commands.queue(open(next)),
        None => screen.set(Screen::Ending),
    }
}
