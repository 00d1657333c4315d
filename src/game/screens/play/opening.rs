//! How a level comes onto the play screen and leaves it.

use bevy::prelude::*;

use super::attempts::Attempts;
use super::edit::Placed;
use super::hints::Advice;
use super::session::{Origin, Session, is_placing};
use super::win_rank::WinRank;
use crate::game::board::Room;
use crate::game::core::{Background, Record, Screen, Step, remove};
use crate::game::shared::open_pack::PackLevel;
use crate::game::shared::playback::Playback;
use crate::game::ui::Toast;
use crate::level::Level;
use crate::rules::Placement;

pub(super) fn plugin(app: &mut App) {
    let keep = keep_unfinished.run_if(is_placing);
    app.add_systems(OnEnter(Screen::Play), enter);
    app.add_systems(
        OnExit(Screen::Play),
        (remove::<Playback>, remove::<Session>),
    );
    let open_with_par = open_with_par.run_if(resource_exists::<FindingPar>);
    app.add_systems(Update, (keep, open_with_par).in_set(Step::Advance));
}

/// The level that the play screen takes up when it is next entered.
#[derive(Resource)]
struct Opening(Session);

/// A large level, whose stored solution is being replayed before it opens.
#[derive(Resource)]
struct FindingPar(Background<Level>, Origin);

/// A command that opens `level` on the play screen, from any screen, as soon as its par is known.
pub fn open(level: Level, origin: Origin) -> impl FnOnce(&mut World) {
    move |world| {
        world.remove_resource::<FindingPar>();
        if level.is_par_pending() {
            let work = Background::steps(world.resource(), level.find_par());
            world.resource_mut::<Toast>().tell("Finding its par…");
            return world.insert_resource(FindingPar(work, origin));
        }
        world.insert_resource(Opening(Session::new(level, origin)));
        world.resource_mut::<NextState<Screen>>().set(Screen::Play);
    }
}

/// A command that does the same for a level of a pack, which becomes the open one.
pub fn open_in_pack(level: PackLevel) -> impl FnOnce(&mut World) {
    move |world| {
        world.insert_resource(level.pack.clone());
        open(level.entry().level.clone(), Origin::Pack(level))(world);
    }
}

fn open_with_par(
    mut commands: Commands,
    mut finding: ResMut<FindingPar>,
    mut toast: ResMut<Toast>,
) {
    if let Some(level) = finding.0.poll() {
        toast.dismiss();
        commands.queue(open(level, finding.1.clone()));
    }
}

/// A command that swaps in a new version of the level being played. Pieces that are still legal stay.
pub fn reload(level: Level) -> impl FnOnce(&mut World) {
    move |world| {
        let Some(origin) = world
            .get_resource::<Session>()
            .map(|old| old.origin.clone())
        else {
            return;
        };
        let placed = world.resource::<Placed>().now();
        let pieces = level.puzzle().legal_part(placed.iter());
        install(world, Session::new(level, origin), Placed::new(pieces));
    }
}

fn enter(world: &mut World) -> Result {
    let Opening(session) = world
        .remove_resource()
        .ok_or("the play screen was entered with no level")?;
    let mut pieces = Placement::default();
    if let Some(id) = session.id() {
        let mut record = world.resource_mut::<Record>();
        pieces = record.unfinished(&id, session.puzzle());
        if let Origin::Pack(level) = &session.origin {
            level.note_visit(&mut record);
        }
    }
    install(world, session, Placed::new(pieces));
    Ok(())
}

fn install(world: &mut World, mut session: Session, placement: Placed) {
    let record = world.resource::<Record>();
    let best = (session.id()).and_then(|id| record.best(&id, session.puzzle()));
    session.best = best.map(|best| best.score);
    let mut room = Room::of_level(&session.level);
    if let (Origin::Pack(level), None) = (&session.origin, session.level.draft().theme) {
        room.theme = level.chapter().theme;
    }
    world.remove_resource::<Playback>();
    world.resource_mut::<Attempts>().forget();
    world.insert_resource(Advice::default());
    world.insert_resource(WinRank::default());
    world.insert_resource(room);
    world.insert_resource(placement);
    world.insert_resource(session);
}

fn keep_unfinished(session: Res<Session>, placement: Res<Placed>, mut record: ResMut<Record>) {
    if placement.is_changed()
        && let Some(id) = session.id()
        && record.unfinished(&id, session.puzzle()) != *placement.now()
    {
        record.set_unfinished(&id, placement.now());
    }
}
