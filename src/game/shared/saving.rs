//! Saving the player's progress and settings whenever they change.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use crate::game::core::{Home, Outbox, Preferences, Record, Step, Subject};
use crate::game::ui::Toast;
use crate::store::{Progress, Settings, enter};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Posted {
        progress: app.world().resource::<Record>().0.clone(),
        settings: app.world().resource::<Preferences>().0.clone(),
        merged: default(),
    });
    app.add_systems(Update, (take_in, report).in_set(Step::Advance));
    app.add_systems(Update, save.in_set(Step::Sync));
}

/// What was last sent to the store.
#[derive(Resource)]
struct Posted {
    progress: Progress,
    settings: Settings,
    /// What a save found in the store: whatever another running copy has won, too.
    merged: Arc<Mutex<Option<Progress>>>,
}

fn take_in(mut posted: ResMut<Posted>, mut record: ResMut<Record>) {
    let merged = enter(&posted.merged).take();
    if let Some(merged) = merged {
        record.merge(&merged);
        posted.progress.merge(&merged);
    }
}

fn save(
    mut posted: ResMut<Posted>,
    record: Res<Record>,
    preferences: Res<Preferences>,
    outbox: Res<Outbox>,
) {
    if record.0 != posted.progress {
        posted.progress = record.0.clone();
        let (progress, merged) = (record.0.clone(), posted.merged.clone());
        outbox.post(Subject::Progress, move |store| {
            let saved = store.save_progress(&progress);
            let mut merged = enter(&merged);
            saved.map(|saved| *merged = Some(saved)).is_some()
        });
    }
    if preferences.0 != posted.settings {
        posted.settings = preferences.0.clone();
        let settings = preferences.0.clone();
        outbox.post(Subject::Settings, move |store| {
            store.save_settings(&settings)
        });
    }
}

fn report(home: Res<Home>, mut toast: ResMut<Toast>) {
    let notices = Vec::from_iter(home.take_notices().iter().map(ToString::to_string));
    if !notices.is_empty() {
        toast.warn(notices.join("\n"));
    }
}
