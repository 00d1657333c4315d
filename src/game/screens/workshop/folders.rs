//! Reading a pack's folder, away from the frame, to play it or to copy its code.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::game::core::{Background, Step, call};
use crate::game::platform::files;
use crate::game::screens::play;
use crate::game::shared::open_pack::{OpenPack, Provenance, pack_error, show_pack};
use crate::game::shared::share_pack;
use crate::game::ui::Toast;
use crate::pack::{self, Pack, folder};

pub(super) fn plugin(app: &mut App) {
    let arrive = arrive.run_if(resource_exists::<Reading>);
    app.add_systems(Update, arrive.in_set(Step::Advance));
}

/// What a folder is read for.
#[derive(Clone)]
pub enum Errand {
    Map,
    /// The level in this file, open or not.
    Level(PathBuf),
    Code,
}

#[derive(Resource)]
struct Reading(PathBuf, Errand, Background<Result<Pack, pack::Error>>);

pub fn open_folder(In((root, errand)): In<(PathBuf, Errand)>, world: &mut World) {
    let path = root.clone();
    let work = Background::once(world.resource(), move || folder::read(&path));
    world.insert_resource(Reading(root, errand, work));
}

fn arrive(mut commands: Commands, mut reading: ResMut<Reading>, mut toast: ResMut<Toast>) {
    let Some(pack) = reading.2.poll() else {
        return;
    };
    commands.remove_resource::<Reading>();
    let (name, provenance) = (
        files::name(&reading.0),
        Provenance::Folder(reading.0.clone()),
    );
    match (pack, reading.1.clone()) {
        (Err(error), _) => toast.warn(format!("{name} does not open: {}.", pack_error(&error))),
        (Ok(pack), Errand::Code) => commands.queue(call(share_pack, pack)),
        (Ok(pack), Errand::Map) => commands.queue(show_pack(pack, provenance)),
        (Ok(pack), Errand::Level(file)) => commands.queue(move |world: &mut World| {
            let pack = OpenPack::new(pack, provenance, world);
            let mut levels = (0..pack.levels().len()).map(|index| pack.level(index));
            match levels.find(|level| level.file().as_ref() == Some(&file)) {
                Some(level) => play::open_in_pack(level)(world),
                None => (world.resource_mut::<Toast>())
                    .warn(format!("{} no longer loads.", files::name(&file))),
            }
        }),
    }
}
