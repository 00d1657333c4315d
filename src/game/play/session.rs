//! The level being played, and how one is opened.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::hints::Advice;
use super::standing::Standing;
use super::{Placement, attempts};
use crate::campaign::Campaign;
use crate::game::board::{Heat, Heaters, Room};
use crate::game::playback::Playback;
use crate::game::profile::Record;
use crate::game::screen::{Screen, Step};
use crate::level::Level;
use crate::rules::{Puzzle, Score};
use crate::solver::Difficulty;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), enter)
        .add_systems(OnExit(Screen::Play), leave);
    app.add_systems(
        Update,
        follow_placement
            .run_if(super::is_placing)
            .in_set(Step::Advance),
    );
}

/// Where a level came from, which decides what is remembered of it and what follows it.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// The campaign's level with this index.
    Campaign(usize),
    /// The generator, at this difficulty and with this seed.
    Endless(Difficulty, u64),
    /// A file.
    File(PathBuf),
    /// A share code, or standard input.
    Shared,
    /// The editor, which is waiting with its draft.
    Playtest,
}

impl Origin {
    /// The ID under which progress is kept, for levels that have one.
    pub fn id(&self) -> Option<String> {
        match self {
            Self::Campaign(index) => Some(Campaign::built_in().levels()[*index].id.clone()),
            Self::Endless(difficulty, seed) => Some(format!("endless/{difficulty}/{seed}")),
            _ => None,
        }
    }

    /// The label of the button that leads on from a win, where something follows.
    pub fn next_label(&self) -> Option<&'static str> {
        matches!(self, Self::Campaign(_) | Self::Endless(..)).then_some("Next")
    }
}

/// The level being played. It exists for as long as [`Screen::Play`] does.
#[derive(Resource, Clone)]
pub struct Session {
    pub level: Arc<Level>,
    pub origin: Origin,
    /// The player's best result on it.
    pub best: Option<Score>,
}

impl Session {
    pub fn puzzle(&self) -> &Puzzle {
        self.level.puzzle()
    }
}

/// The level that the play screen takes up when it is next entered.
#[derive(Resource)]
struct Opening(Session);

/// A command that opens `level` on the play screen, from any screen.
pub fn open(level: Level, origin: Origin) -> impl FnOnce(&mut World) {
    move |world| {
        world.insert_resource(Opening(Session {
            level: Arc::new(level),
            origin,
            best: None,
        }));
        world.resource_mut::<NextState<Screen>>().set(Screen::Play);
    }
}

/// A command that swaps in a new version of the level being played. Heaters that are still legal stay.
pub fn reload(level: Level) -> impl FnOnce(&mut World) {
    move |world| {
        let Some(origin) = world
            .get_resource::<Session>()
            .map(|old| old.origin.clone())
        else {
            return;
        };
        let heaters = level
            .puzzle()
            .keep_legal(world.resource::<Placement>().heaters().iter().copied());
        install(
            world,
            Session {
                level: Arc::new(level),
                origin,
                best: None,
            },
            Placement::new(heaters),
        );
    }
}

fn enter(world: &mut World) -> Result {
    let Opening(mut session) = world
        .remove_resource()
        .ok_or("the play screen was entered with no level")?;
    let mut heaters = Vec::new();
    if let Some(id) = session.origin.id() {
        let mut record = world.resource_mut::<Record>();
        session.best = record.best(&id, session.puzzle()).map(|best| best.score);
        heaters = record.unfinished(&id, session.puzzle()).heaters().to_vec();
        if matches!(session.origin, Origin::Campaign(_)) {
            record.set_last_level(&id);
        }
    }
    install(world, session, Placement::new(heaters));
    Ok(())
}

fn install(world: &mut World, session: Session, placement: Placement) {
    world.remove_resource::<Playback>();
    world.resource_mut::<attempts::Attempts>().forget();
    world.insert_resource(Advice::default());
    world.insert_resource(Standing::default());
    world.insert_resource(Room::of_level(&session.level));
    world.insert_resource(placement);
    world.insert_resource(session);
}

fn leave(mut commands: Commands) {
    commands.remove_resource::<Playback>();
    commands.remove_resource::<Session>();
}

fn follow_placement(
    session: Res<Session>,
    placement: Res<Placement>,
    mut heat: ResMut<Heat>,
    mut heaters: ResMut<Heaters>,
    mut record: ResMut<Record>,
) {
    if placement.is_changed() || heat.wind(0).is_none() {
        heat.show_wind(session.puzzle().wind(placement.heaters()));
        placement.heaters().clone_into(&mut heaters.0);
        if let Some(id) = session.origin.id()
            && record.unfinished(&id, session.puzzle()) != placement.heaters()
        {
            record.set_unfinished(&id, placement.heaters());
        }
    }
}
