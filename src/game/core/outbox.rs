//! Work on its way to the store, and the one path by which every way out saves it.
//!
//! Cmd+Q, a signal and a closed tab give the game no last frame. So each frame leaves here, outside
//! the world, whatever it has changed, and ending needs only [`Errands::leave`].

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;

use super::{Background, Home, Motion, Waker};
use crate::store::{Store, enter};

/// How long a game that is closed from its window waits for another copy to finish saving.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    let errands = Arc::new(Errands {
        store: app.world().resource::<Home>().0.clone(),
        waiting: default(),
        for_leaving: default(),
        turn: default(),
    });
    let running = None;
    app.insert_resource(Outbox { errands, running });
    app.add_systems(PostUpdate, dispatch);
}

/// What an errand saves. A later errand for the same subject takes an earlier one's place.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Progress,
    /// The draft under this key.
    Draft(String),
    Sandbox,
    Settings,
    #[cfg(not(target_arch = "wasm32"))]
    Window,
}

/// Each says whether it saved.
type List = Mutex<BTreeMap<Subject, Box<dyn Fn(&Store) -> bool + Send>>>;

/// Saves off the frame. The end of the world drops it, and it then saves the rest.
#[derive(Resource, Deref)]
pub struct Outbox {
    #[deref]
    errands: Arc<Errands>,
    running: Option<Background<()>>,
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.leave(PATIENCE);
    }
}

/// The saves that have not been made.
pub struct Errands {
    store: Store,
    waiting: List,
    /// Those that failed, and those that can wait.
    for_leaving: List,
    /// Held while errands run, so that an older one never lands after a newer.
    turn: Mutex<()>,
}

impl Errands {
    /// Has `errand` run soon.
    pub fn post(&self, subject: Subject, errand: impl Fn(&Store) -> bool + Send + 'static) {
        enter(&self.waiting).insert(subject, Box::new(errand));
    }

    /// Has `errand` run on the way out.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn postpone(&self, subject: Subject, errand: impl Fn(&Store) -> bool + Send + 'static) {
        enter(&self.for_leaving).insert(subject, Box::new(errand));
    }

    /// Returns once everything that was posted has been tried.
    pub fn finish(&self) {
        let _turn = enter(&self.turn);
        let next = || enter(&self.waiting).pop_first();
        while let Some((subject, errand)) = next() {
            if errand(&self.store) {
                enter(&self.for_leaving).remove(&subject);
            } else {
                enter(&self.for_leaving).insert(subject, errand);
            }
        }
    }

    /// Saves all that is unsaved, waiting no longer than `patience` for another copy of the game.
    pub fn leave(&self, patience: Duration) {
        self.store.leave_within(patience);
        self.finish();
        let _turn = enter(&self.turn);
        for errand in std::mem::take(&mut *enter(&self.for_leaving)).values() {
            errand(&self.store);
        }
        for notice in self.store.take_notices() {
            warn!("{notice}");
        }
    }
}

fn dispatch(mut outbox: ResMut<Outbox>, waker: Res<Waker>, mut motion: ResMut<Motion>) {
    outbox.running.take_if(|running| {
        running.poll();
        running.finished()
    });
    if outbox.running.is_some() || enter(&outbox.waiting).is_empty() {
        return;
    }
    let errands = outbox.errands.clone();
    if cfg!(target_arch = "wasm32") {
        // A tab may be closed before its next frame, which is wanted only to show any notice.
        errands.finish();
        motion.keep_awake();
    } else {
        outbox.running = Some(Background::once(&waker, move || errands.finish()));
    }
}
