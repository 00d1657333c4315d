//! Unsaved work goes to the store as it is made, so that it survives whatever ends the game.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use bevy::ecs::system::{RunSystemOnce, SystemParam};
use bevy::prelude::*;

use super::disk::Disk;
use super::document::Document;
use super::edit::Edit;
use super::meaning;
use super::question::Question;
use super::source::LevelFile;
use crate::game::core::{Home, Outbox, Screen, Step, Subject};
use crate::game::platform::IN_BROWSER;
use crate::game::screens::play::{Origin, Session};
use crate::game::shared::analysis::Analysis;
use crate::level::{self, Draft};
use crate::rules::Placement;
use crate::store::{self, Fingerprint, StoredDraft, enter};

pub(super) fn plugin(app: &mut App) {
    let at_work = resource_exists::<Document>;
    app.add_systems(Update, keep.run_if(at_work).in_set(Step::Show));
    let on_leaving = put_away.run_if(at_work.and_then(has_left));
    app.add_systems(Update, on_leaving.before(Step::Input));
}

/// The document's place in the store.
#[derive(Resource, Default)]
pub struct Autosave {
    key: String,
    /// The revision and the best win that were last sent to be written.
    sent: (u64, Option<Placement>),
    /// The draft that was taken up, which must not simply go if its changes are taken back.
    opened: Arc<Mutex<Option<StoredDraft>>>,
    failed: Arc<AtomicBool>,
}

impl Autosave {
    /// Continues `draft`, which the store has under `key`.
    pub fn continuing(key: String, draft: StoredDraft) -> Self {
        Self {
            key,
            opened: Arc::new(Mutex::new(Some(draft))),
            ..default()
        }
    }

    /// Leaves all of `drafts` alone.
    pub fn apart_from(drafts: &[(String, StoredDraft)]) -> Self {
        Self {
            key: free_key(drafts),
            ..default()
        }
    }

    /// Whether the store refused the last version.
    pub fn has_failed(&self) -> bool {
        self.failed.load(Ordering::Relaxed)
    }
}

/// A key that none of `drafts` has.
pub fn free_key(drafts: &[(String, StoredDraft)]) -> String {
    let mut keys = (1_u64..).map(|number| format!("draft {number}"));
    keys.find(|key| drafts.iter().all(|(taken, _)| taken != key))
        .unwrap_or_default()
}

/// Whether `stored` is a level as it was downloaded. A page has only the store to keep one in.
pub fn is_downloaded(stored: &StoredDraft) -> bool {
    let fingerprint = stored.origin.as_ref().and_then(|origin| origin.fingerprint);
    IN_BROWSER && fingerprint == Some(Fingerprint::of(stored.text.as_bytes()))
}

/// The document, with the means to keep it.
#[derive(SystemParam)]
pub struct Keeping<'w> {
    pub document: ResMut<'w, Document>,
    pub autosave: ResMut<'w, Autosave>,
    pub analysis: Res<'w, Analysis>,
    pub home: Res<'w, Home>,
    outbox: Res<'w, Outbox>,
}

impl Keeping<'_> {
    /// The work of writing down whatever of the document no file holds.
    fn unsaved(&self) -> Option<impl Fn() -> StoredDraft + Send + use<>> {
        let (file, is_dirty) = (self.document.file.clone(), self.document.is_dirty());
        let draft = (is_dirty || IN_BROWSER && file.is_some())
            .then(|| meaning::to_keep(&self.document, &self.analysis))?;
        Some(move || {
            let text = level::to_ron(&draft);
            let origin = file.clone().map(|file| store::Origin {
                path: file.path,
                fingerprint: if is_dirty {
                    file.fingerprint
                } else {
                    Some(Fingerprint::of(text.as_bytes()))
                },
            });
            StoredDraft { text, origin }
        })
    }

    /// Has the store brought up to date.
    fn post(&mut self) {
        let (unsaved, autosave) = (self.unsaved(), &mut *self.autosave);
        autosave.sent = (self.document.revision(), self.analysis.best().cloned());
        let (key, opened, failed) = (
            autosave.key.clone(),
            autosave.opened.clone(),
            autosave.failed.clone(),
        );
        self.outbox.post(Subject::Draft(key.clone()), move |store| {
            let is_kept =
                (unsaved.as_ref()).is_none_or(|unsaved| store.save_draft(&key, &unsaved()));
            failed.store(!is_kept, Ordering::Relaxed);
            let mut opened = enter(&opened);
            if unsaved.is_none() && opened.as_ref().is_none_or(|it| store.keep_discarded(it)) {
                *opened = None;
                store.discard_draft(&key);
            }
            is_kept
        });
    }

    /// Brings the store up to date before it returns, and says whether it could.
    pub fn keep_now(&mut self) -> bool {
        self.post();
        self.outbox.finish();
        !self.autosave.has_failed()
    }

    /// Takes up `draft` as what `file` now holds, and says whether the store could follow.
    pub fn saved_as(&mut self, draft: Draft, file: LevelFile) -> bool {
        enter(&self.autosave.opened).take();
        self.document.saved_as(draft, file);
        !IN_BROWSER || self.keep_now()
    }

    /// Puts `draft` in place of the document's as a step that can be undone, once any unsaved
    /// work is among the discarded drafts. Says whether it could.
    pub fn replace(&mut self, draft: Draft) -> bool {
        let is_kept = (self.unsaved()).is_none_or(|unsaved| self.home.keep_discarded(&unsaved()));
        if is_kept {
            self.document.make(Edit::Replace(Box::new(draft)));
        }
        is_kept
    }
}

fn keep(mut keeping: Keeping) {
    let (revision, best) = &keeping.autosave.sent;
    if *revision != keeping.document.revision() || best.as_ref() != keeping.analysis.best() {
        keeping.post();
    }
}

fn has_left(screen: Res<State<Screen>>, session: Option<Res<Session>>) -> bool {
    *screen != Screen::Editor && session.is_none_or(|session| session.origin != Origin::Playtest)
}

/// Closes the document, if there is one, once the store has the last of it.
pub(super) fn put_away(world: &mut World) {
    if world
        .run_system_once(|mut keeping: If<Keeping>| _ = keeping.keep_now())
        .is_ok()
    {
        world.remove_resource::<Document>();
        world.remove_resource::<Autosave>();
        world.remove_resource::<Disk>();
        world.remove_resource::<Question>();
        world.resource_mut::<Analysis>().forget();
    }
}
