//! Opening a file from inside the game.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::opening::open;
use super::source::Source;
use crate::game::core::{Background, Step};
use crate::game::platform::files;
use crate::game::screens::play;
use crate::game::screens::play::Origin;
use crate::game::shared::gist;
use crate::game::ui::Toast;
use crate::level::{self, Level, Report};

pub(super) fn plugin(app: &mut App) {
    let arrive = arrive.run_if(resource_exists::<Reading>);
    app.add_systems(Update, arrive.in_set(Step::Advance));
}

/// What a file is opened for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A draft that cannot be played yet goes to the editor instead.
    Play,
    Edit,
}

enum Opened {
    Level(Box<Level>),
    Draft(Box<Source>),
}

/// The file being read. Checking a large level takes longer than a frame.
#[derive(Resource)]
struct Reading(PathBuf, Background<Result<Opened, Report>>);

/// A command that opens the file at `path`, or says why it does not open.
pub fn open_file(path: PathBuf, purpose: Purpose) -> impl FnOnce(&mut World) {
    move |world| {
        let file = path.clone();
        let work = Background::once(world.resource(), move || load(&file, purpose));
        world.insert_resource(Reading(path, work));
    }
}

fn load(path: &Path, purpose: Purpose) -> Result<Opened, Report> {
    let bytes = files::read(path)?;
    let playable = (purpose == Purpose::Play).then(|| level::read(&bytes, &path.to_string_lossy()));
    match playable {
        Some(Ok(loaded)) => Ok(Opened::Level(loaded.level.into())),
        _ => Source::read(&bytes, path).map(|it| Opened::Draft(it.into())),
    }
}

fn arrive(mut commands: Commands, mut reading: ResMut<Reading>, mut toast: ResMut<Toast>) {
    let Some(opened) = reading.1.poll() else {
        return;
    };
    commands.remove_resource::<Reading>();
    match opened {
        Ok(Opened::Level(level)) => {
            commands.queue(play::open(*level, Origin::File(reading.0.clone())));
        }
        Ok(Opened::Draft(source)) => commands.queue(open(Some(*source))),
        Err(report) => {
            let name = files::name(&reading.0);
            toast.warn(format!("{name} does not open: {}", gist(&report)));
        }
    }
}
