//! Saving the run as a GIF.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::prelude::*;

use super::{Placement, Session};
use crate::game::background::{Background, Slice};
use crate::game::input::{Shortcut, on};
use crate::game::motion::Waker;
use crate::game::profile::{Home, Preferences};
use crate::game::screen::{Screen, Step};
use crate::game::ui::Toast;
use crate::picture;

pub(super) fn plugin(app: &mut App) {
    let begin = begin_or_cancel.run_if(on(Shortcut::SaveGif).and_then(in_state(Screen::Play)));
    app.add_systems(
        Update,
        (
            begin.in_set(Step::Act),
            report
                .run_if(resource_exists::<Export>)
                .in_set(Step::Advance),
        ),
    );
}

/// The GIF being drawn. Removing this cancels it.
#[derive(Resource)]
struct Export {
    work: Background<io::Result<PathBuf>>,
    percent: Arc<AtomicU32>,
}

fn begin_or_cancel(
    mut commands: Commands,
    export: Option<Res<Export>>,
    session: Res<Session>,
    placement: Res<Placement>,
    preferences: Res<Preferences>,
    home: Res<Home>,
    waker: Res<Waker>,
    mut toast: ResMut<Toast>,
) {
    if export.is_some() {
        commands.remove_resource::<Export>();
        return toast.tell("The GIF was cancelled.");
    }
    let percent = Arc::new(AtomicU32::new(0));
    let (level, heaters, palette) = (
        session.level.clone(),
        placement.heaters().to_vec(),
        preferences.palette(),
    );
    let (store, progress) = (home.0.clone(), Arc::downgrade(&percent));
    let work = Background::start(&waker, move || {
        let report = |share: f32| {
            progress
                .upgrade()
                .map(|percent| percent.store((share * 100.0) as u32, Ordering::Relaxed))
                .is_some()
        };
        Slice::Done(store.pictures_dir().and_then(|folder| {
            let path = unused_path(&folder, &level.draft().name);
            picture::save_gif(&level, &heaters, palette, &path, report).map(|()| path)
        }))
    });
    commands.insert_resource(Export { work, percent });
}

/// A file in `folder` that is named after the level and does not exist yet.
fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let safe = |c: char| if c.is_alphanumeric() { c } else { '-' };
    let stem: String = name.to_lowercase().chars().take(40).map(safe).collect();
    let stem = Some(stem.trim_matches('-'))
        .filter(|stem| !stem.is_empty())
        .unwrap_or("run");
    let mut paths = (1..=u32::MAX).map(|number| folder.join(format!("{stem}-{number}.gif")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

fn report(mut commands: Commands, mut export: ResMut<Export>, mut toast: ResMut<Toast>) {
    match export.work.poll() {
        Some(Ok(path)) => toast.tell(format!("Saved {}", path.display())),
        Some(Err(error)) => toast.warn(format!("The GIF could not be saved: {error}")),
        None => {
            return toast.tell(format!(
                "Drawing the GIF… {}%",
                export.percent.load(Ordering::Relaxed)
            ));
        }
    }
    commands.remove_resource::<Export>();
}
