//! Unsaved work goes to the store as it is made, so that it survives whatever ends the game.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::Bench;
use super::appraisal::Appraisal;
use super::question::Question;
use super::saving::Disk;
use crate::game::background::{Background, Slice};
use crate::game::motion::Waker;
use crate::game::play::{Origin, Session};
use crate::game::profile::Home;
use crate::game::screen::{Screen, Step};
use crate::level;
use crate::store::{self, Store, StoredDraft};

pub(super) fn plugin(app: &mut App) {
    let at_work = resource_exists::<Bench>;
    app.add_systems(Update, keep.run_if(at_work).in_set(Step::Settle));
    app.add_systems(
        Update,
        put_away
            .run_if(at_work.and_then(has_left))
            .before(Step::Input),
    );
    app.add_systems(Last, put_away.run_if(on_message::<AppExit>));
}

/// The bench's place in the store.
#[derive(Resource)]
pub struct Keeper {
    key: String,
    /// The revision last sent to be written.
    sent: u64,
    /// The revision in the store. Holding the lock keeps an older one from landing after a newer.
    stored: Arc<Mutex<u64>>,
    writing: Option<Background<()>>,
}

impl Keeper {
    /// The keeper of the draft that the store has under `key`.
    pub fn continuing(key: String) -> Self {
        Self {
            key,
            sent: 0,
            stored: default(),
            writing: None,
        }
    }

    /// A keeper that leaves all of `drafts` alone.
    pub fn apart_from(drafts: &[(String, StoredDraft)]) -> Self {
        let mut keys = (1_u64..).map(|number| format!("draft {number}"));
        let free = keys.find(|key| drafts.iter().all(|(taken, _)| taken != key));
        Self::continuing(free.unwrap_or_default())
    }

    /// The work of bringing the store up to date with `bench`.
    fn errand(&mut self, bench: &Bench, store: Store) -> impl Fn() + Send + use<> {
        let (key, stored, revision) = (self.key.clone(), self.stored.clone(), bench.revision());
        let unsaved = bench.is_dirty().then(|| bench.draft().clone());
        let origin = bench.file.clone().map(|file| store::Origin {
            path: file.path,
            fingerprint: file.fingerprint,
        });
        self.sent = revision;
        move || {
            let mut stored = stored.lock().unwrap_or_else(PoisonError::into_inner);
            if *stored >= revision {
                return;
            }
            match unsaved.as_ref().map(level::to_ron) {
                Some(text) => {
                    let origin = origin.clone();
                    store.save_draft(&key, &StoredDraft { text, origin });
                }
                None => store.discard_draft(&key),
            }
            *stored = revision;
        }
    }
}

fn keep(bench: Res<Bench>, mut keeper: ResMut<Keeper>, home: Res<Home>, waker: Res<Waker>) {
    let is_busy = keeper.writing.as_mut().is_some_and(|writing| {
        writing.poll();
        !writing.finished()
    });
    if !is_busy && keeper.sent != bench.revision() {
        let errand = keeper.errand(&bench, home.0.clone());
        keeper.writing = Some(Background::start(&waker, move || {
            errand();
            Slice::Done(())
        }));
    }
}

fn has_left(screen: Res<State<Screen>>, session: Option<Res<Session>>) -> bool {
    *screen != Screen::Editor && session.is_none_or(|session| session.origin != Origin::Playtest)
}

/// Clears the bench, if anything is on it, once the store has the last of it.
pub(super) fn put_away(world: &mut World) {
    let bench = world.remove_resource::<Bench>();
    if let Some((bench, mut keeper)) = bench.zip(world.remove_resource::<Keeper>()) {
        keeper.errand(&bench, world.resource::<Home>().0.clone())();
        world.remove_resource::<Disk>();
        world.remove_resource::<Question>();
        world.resource_mut::<Appraisal>().forget();
    }
}
