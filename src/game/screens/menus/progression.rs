//! The way through a pack: where the game opens, and what follows a win.

use bevy::prelude::*;

use crate::game::core::{Intent, Record, Screen, Shortcut, Step, call, on};
use crate::game::screens::play;
use crate::game::screens::play::{Origin, Session};
use crate::game::shared::open_pack::{OpenPack, PackLevel};
use crate::store::Progress;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replaying>();
    let systems = (
        note_replay.run_if(resource_added::<Session>),
        go_on.run_if(on(Shortcut::Next).and_then(resource_exists::<Session>)),
    );
    app.add_systems(Update, systems.chain().in_set(Step::Act));
}

/// Whether the level being played was won already when it was opened.
#[derive(Resource, Default)]
struct Replaying(bool);

/// A command that leaves the game on its title, or takes a new player straight to the first level.
pub fn begin(world: &mut World) {
    let (record, pack) = (world.resource::<Record>(), world.resource::<OpenPack>());
    if **record == Progress::default() {
        play::open_in_pack(pack.level(pack.way(record).resume(None)))(world);
    }
}

/// The request to play `level`.
pub fn play_level(level: PackLevel) -> Intent {
    let open = |In(level), world: &mut World| play::open_in_pack(level)(world);
    call(open, level)
}

fn note_replay(session: Res<Session>, record: Res<Record>, mut replaying: ResMut<Replaying>) {
    replaying.0 = session.id().is_some_and(|id| record.ever_won(&id));
}

fn go_on(
    mut commands: Commands,
    session: Res<Session>,
    pack: Res<OpenPack>,
    record: Res<Record>,
    replaying: Res<Replaying>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let (Origin::Pack(level), Some(_)) = (&session.origin, session.best) else {
        return;
    };
    // The level's file may be gone from the pack by now, and its place is then the next one's.
    let index = match level.pack == *pack {
        true => level.index,
        false => level.index.saturating_sub(1),
    };
    let way = pack.way(&record);
    let ending_is_due = way.is_finished() && !record.has_flag(&pack.ending_flag());
    let in_order = way.after(index).filter(|_| replaying.0 && !ending_is_due);
    match in_order.or_else(|| way.to_win(index + 1)) {
        Some(next) => commands.queue(play::open_in_pack(pack.level(next))),
        None if level.entry().is_side_room && !ending_is_due => screen.set(Screen::Levels),
        None => screen.set(Screen::Ending),
    }
}
