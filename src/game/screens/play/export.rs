//! Saving the run as a GIF.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::prelude::*;

use super::edit::Placed;
use super::session::Session;
use crate::game::core::{Background, Home, Preferences, Screen, Shortcut, Step, Waker, on};
use crate::game::platform::files;
use crate::game::ui::Toast;
use crate::picture::Scene;
use crate::store::Store;

pub(super) fn plugin(app: &mut App) {
    let begin = begin_or_cancel.run_if(on(Shortcut::SaveGif).and_then(in_state(Screen::Play)));
    let report = report.run_if(resource_exists::<Export>);
    app.add_systems(Update, begin.in_set(Step::Act));
    app.add_systems(Update, report.in_set(Step::Advance));
}

/// The GIF being drawn. Removing this cancels it.
#[derive(Resource)]
struct Export {
    /// Reports what became of the file.
    work: Background<io::Result<String>>,
    percent: Arc<AtomicU32>,
}

fn begin_or_cancel(
    mut commands: Commands,
    export: Option<Res<Export>>,
    session: Res<Session>,
    placement: Res<Placed>,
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
    let (level, palette) = (session.level.clone(), preferences.palette());
    let placement = placement.now().clone();
    let (store, progress) = (home.0.clone(), percent.clone());
    let work = Background::steps(&waker, async move {
        let scene = Scene {
            level: &level,
            placement,
            palette,
            ticks: None,
        };
        let report = |share: f32| {
            progress.store((share * 100.0) as u32, Ordering::Relaxed);
            true
        };
        let mut gif = Vec::new();
        scene.write_gif_in_steps(&mut gif, report).await?;
        keep(&store, &files::stem(&level.draft().name, "run"), &gif)
    });
    commands.insert_resource(Export { work, percent });
}

/// Writes a new file in the pictures folder, and says where.
#[cfg(not(target_arch = "wasm32"))]
fn keep(store: &Store, stem: &str, gif: &[u8]) -> io::Result<String> {
    let folder = store.pictures_dir()?;
    let mut paths = (1..=u32::MAX).map(|number| folder.join(format!("{stem}-{number}.gif")));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    files::write(&path, gif)?;
    Ok(format!("Saved {}", path.display()))
}

#[cfg(target_arch = "wasm32")]
fn keep(_: &Store, stem: &str, gif: &[u8]) -> io::Result<String> {
    let name = format!("{stem}.gif");
    files::write(name.as_ref(), gif)?;
    Ok(format!("{name} is in your downloads."))
}

fn report(mut commands: Commands, mut export: ResMut<Export>, mut toast: ResMut<Toast>) {
    match export.work.poll() {
        Some(Ok(news)) => toast.tell(news),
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
