//! Unsaved work goes to the store as it is made, so that it survives whatever ends the game.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::disk::Disk;
use super::document::Document;
use super::question::Question;
use crate::game::core::{Background, Home, Screen, Step, Waker};
use crate::game::screens::play::{Origin, Session};
use crate::game::shared::analysis::Analysis;
use crate::level;
use crate::store::{self, Store, StoredDraft};

pub(super) fn plugin(app: &mut App) {
    let at_work = resource_exists::<Document>;
    let on_leaving = put_away.run_if(at_work.and_then(has_left));
    app.add_systems(Update, keep.run_if(at_work).in_set(Step::Settle));
    app.add_systems(Update, on_leaving.before(Step::Input));
    app.add_systems(Last, put_away.run_if(on_message::<AppExit>));
}

/// The document's place in the store.
#[derive(Resource)]
pub struct Autosave {
    key: String,
    /// The revision last sent to be written.
    sent: u64,
    /// The revision in the store. Holding the lock keeps an older one from landing after a newer.
    stored: Arc<Mutex<u64>>,
    writing: Option<Background<()>>,
}

impl Autosave {
    /// Continues the draft that the store has under `key`.
    pub fn continuing(key: String) -> Self {
        Self {
            key,
            sent: 0,
            stored: default(),
            writing: None,
        }
    }

    /// Leaves all of `drafts` alone.
    pub fn apart_from(drafts: &[(String, StoredDraft)]) -> Self {
        let mut keys = (1_u64..).map(|number| format!("draft {number}"));
        let free = keys.find(|key| drafts.iter().all(|(taken, _)| taken != key));
        Self::continuing(free.unwrap_or_default())
    }

    /// The work of bringing the store up to date with `document`.
    fn errand(&mut self, document: &Document, store: Store) -> impl Fn() + Send + use<> {
        let (key, stored, revision) = (self.key.clone(), self.stored.clone(), document.revision());
        let unsaved = document.is_dirty().then(|| document.draft().clone());
        let origin = document.file.clone().map(|file| store::Origin {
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

fn keep(
    document: Res<Document>,
    mut autosave: ResMut<Autosave>,
    home: Res<Home>,
    waker: Res<Waker>,
) {
    let is_busy = autosave.writing.as_mut().is_some_and(|writing| {
        writing.poll();
        !writing.finished()
    });
    if !is_busy && autosave.sent != document.revision() {
        let errand = autosave.errand(&document, home.0.clone());
        autosave.writing = Some(Background::once(&waker, errand));
    }
}

fn has_left(screen: Res<State<Screen>>, session: Option<Res<Session>>) -> bool {
    *screen != Screen::Editor && session.is_none_or(|session| session.origin != Origin::Playtest)
}

/// Closes the document, if there is one, once the store has the last of it.
pub(super) fn put_away(world: &mut World) {
    let document = world.remove_resource::<Document>();
    if let Some((document, mut autosave)) = document.zip(world.remove_resource::<Autosave>()) {
        autosave.errand(&document, world.resource::<Home>().0.clone())();
        world.remove_resource::<Disk>();
        world.remove_resource::<Question>();
        world.resource_mut::<Analysis>().forget();
    }
}
