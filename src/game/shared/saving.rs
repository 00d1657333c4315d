//! Saving the player's progress and settings whenever they change.

use bevy::prelude::*;

use crate::game::core::{Background, Home, Preferences, Record, Step, Waker};
use crate::game::ui::Toast;
use crate::store::{Progress, Settings};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Saved {
        progress: app.world().resource::<Record>().0.clone(),
        settings: app.world().resource::<Preferences>().0.clone(),
        writing: None,
    });
    app.add_systems(Update, (save, report).in_set(Step::Advance));
    app.add_systems(Last, save_now.run_if(on_message::<AppExit>));
}

/// What was last sent to the store.
#[derive(Resource)]
struct Saved {
    progress: Progress,
    settings: Settings,
    /// The write under way, which brings back whatever another running copy has won.
    writing: Option<Background<Option<Progress>>>,
}

fn save(
    mut saved: ResMut<Saved>,
    mut record: ResMut<Record>,
    preferences: Res<Preferences>,
    home: Res<Home>,
    waker: Res<Waker>,
) {
    if let Some(writing) = &mut saved.writing {
        let (merged, finished) = (writing.poll().flatten(), writing.finished());
        if let Some(merged) = merged {
            record.merge(&merged);
            saved.progress.merge(&merged);
        }
        if !finished {
            return;
        }
        saved.writing = None;
    }
    let progress = (record.0 != saved.progress).then(|| record.0.clone());
    let settings = (preferences.0 != saved.settings).then(|| preferences.0.clone());
    if progress.is_none() && settings.is_none() {
        return;
    }
    (saved.progress, saved.settings) = (record.0.clone(), preferences.0.clone());
    let store = home.0.clone();
    saved.writing = Some(Background::once(&waker, move || {
        if let Some(settings) = &settings {
            store.save_settings(settings);
        }
        store.save_progress(progress.as_ref()?)
    }));
}

/// The process is about to end, and would take a write on another thread with it.
fn save_now(
    saved: Res<Saved>,
    record: Res<Record>,
    preferences: Res<Preferences>,
    home: Res<Home>,
) {
    if saved.writing.is_some() || record.0 != saved.progress {
        home.save_progress(&record);
    }
    if saved.writing.is_some() || preferences.0 != saved.settings {
        home.save_settings(&preferences);
    }
}

fn report(home: Res<Home>, mut toast: ResMut<Toast>) {
    let notices = Vec::from_iter(home.take_notices().iter().map(ToString::to_string));
    if !notices.is_empty() {
        toast.warn(notices.join("\n"));
    }
}
