//! The player's progress and settings, saved whenever they change.

use bevy::prelude::*;

use super::background::{Background, Slice};
use super::motion::{Motion, Waker};
use super::screen::Step;
use super::ui::Toast;
use crate::picture::Palette;
use crate::store::{Progress, Settings, Store};

pub(super) fn plugin(app: &mut App) {
    let store = app.world().resource::<Home>().0.clone();
    let (progress, settings) = (store.progress(), store.settings());
    app.insert_resource(Saved {
        progress: progress.clone(),
        settings: settings.clone(),
        writing: None,
    });
    app.insert_resource(Record(progress))
        .insert_resource(Preferences(settings));
    app.add_systems(Update, (save, report).in_set(Step::Advance));
    app.add_systems(Last, save_now.run_if(on_message::<AppExit>));
}

/// Where everything is kept.
#[derive(Resource, Deref)]
pub struct Home(pub Store);

/// What the player has won and left unfinished.
#[derive(Resource, Deref, DerefMut)]
pub struct Record(Progress);

/// What the player has chosen.
#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(Settings);

impl Preferences {
    pub fn palette(&self) -> Palette {
        if self.colour_blind_palette {
            Palette::Beacon
        } else {
            Palette::Ember
        }
    }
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
    saved.writing = Some(Background::start(&waker, move || {
        if let Some(settings) = &settings {
            store.save_settings(settings);
        }
        Slice::Done(
            progress
                .as_ref()
                .and_then(|progress| store.save_progress(progress)),
        )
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

fn report(home: Res<Home>, mut toast: ResMut<Toast>, mut motion: ResMut<Motion>) {
    let notices: Vec<String> = home
        .take_notices()
        .iter()
        .map(ToString::to_string)
        .collect();
    if !notices.is_empty() {
        toast.warn(notices.join("\n"));
        motion.keep_awake();
    }
}
