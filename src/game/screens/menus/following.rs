//! Keeps the open pack up to date: with its folder, and with pars that take a while to find.

use bevy::prelude::*;

use crate::game::core::{Background, Screen, Step, Waker};
use crate::game::platform::watch_folder;
use crate::game::screens::play::{Origin, Session};
use crate::game::shared::open_pack::{OpenPack, OwnPack, left_out, pack_error};
use crate::game::ui::Toast;
use crate::pack::{self, Pack};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Following>();
    app.add_systems(Update, follow.in_set(Step::Steer));
}

#[derive(Resource, Default)]
struct Following {
    /// The pack that the work below is for.
    subject: Option<OpenPack>,
    folder: Option<Background<Result<Pack, pack::Error>>>,
    pars: Option<Background<Pack>>,
}

fn follow(
    mut commands: Commands,
    mut following: ResMut<Following>,
    open: Res<OpenPack>,
    screen: Res<State<Screen>>,
    waker: Res<Waker>,
    mut toast: ResMut<Toast>,
) {
    use Screen::{Ending, Levels, Play, Title};
    if !matches!(**screen, Title | Levels | Play | Ending) {
        return *following = default();
    }
    if following.subject.as_ref() != Some(&open) {
        let old = following.subject.replace(open.clone());
        if old.is_none_or(|old| old.provenance != open.provenance) {
            following.folder = open.folder().and_then(|it| watch_folder(&waker, it));
        }
        let find = || Background::steps(&waker, Pack::clone(&open).find_pars());
        following.pars = open.is_par_pending().then(find);
    }
    let found = following.pars.as_mut().and_then(Background::poll);
    let read = following.folder.as_mut().and_then(Background::poll);
    // A level that is being played says for itself what is wrong with its file.
    let mut warn = |words| {
        if *screen != Play {
            toast.warn(words);
        }
    };
    match read.or(found.map(Ok)) {
        Some(Ok(pack)) if pack != ***open => {
            if pack.broken != open.broken {
                left_out(&pack).into_iter().for_each(warn);
            }
            commands.queue(replace(pack));
        }
        Some(Err(error)) => warn(format!(
            "This is the pack as it last opened: {}.",
            pack_error(&error)
        )),
        Some(Ok(_)) | None => {}
    }
}

/// A command that makes `pack` the new edition of the open one, for the level being played too.
fn replace(pack: Pack) -> impl FnOnce(&mut World) {
    move |world| {
        let provenance = world.resource::<OpenPack>().provenance.clone();
        let pack = OpenPack::new(pack, provenance, world);
        if let Some(mut session) = world.get_resource_mut::<Session>()
            && let Origin::Pack(old) = &session.origin
            && old.pack.provenance == pack.provenance
            && !old.file().is_some_and(|file| is_broken(&pack, &file))
            && let Some(index) = pack.follow(old.entry())
        {
            session.origin = Origin::Pack(pack.level(index));
        }
        if pack.is_own() {
            world.insert_resource(OwnPack(pack.clone()));
        }
        world.insert_resource(pack);
    }
}

/// A file that is broken for now has not moved, however like it another may be.
fn is_broken(pack: &Pack, file: &std::path::Path) -> bool {
    (pack.broken.iter()).any(|report| file == report.origin())
}
