//! What becomes of a level or a pack that comes with no file, and keeping it for the workshop.

use bevy::prelude::*;

use super::arranging;
use super::listing::Workshop;
use crate::game::core::{Home, Screen, Step, call};
use crate::game::screens::editor::{self, Source};
use crate::game::screens::play::{self, Origin, Session};
use crate::game::shared::naming::counted;
use crate::game::shared::open_pack::{OpenPack, Provenance, pack_error, show_pack};
use crate::game::ui::Toast;
use crate::level::share;
use crate::pack::{MOST_LEVELS, Parcel, code};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SentPack>();
    let keep = (keep_level.run_if(resource_added::<Session>), keep_pack);
    app.add_systems(Update, keep.in_set(Step::Settle));
}

/// The pack that is being played, if it was sent, with its code.
#[derive(Resource, Default)]
pub struct SentPack(pub Option<(OpenPack, Option<String>)>);

/// Opens `parcel`. In the editor a level takes the draft's place, and on a pack's page it joins the pack.
pub fn receive(
    In(parcel): In<Parcel>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    workshop: Option<Res<Workshop>>,
) {
    let shelf = workshop.as_ref().and_then(|it| it.shelf.as_ref());
    let is_in_pack = shelf.is_some_and(|shelf| shelf.at.part.pack().is_some());
    match (parcel, *screen == Screen::Editor) {
        (Parcel::Draft(draft), true) => commands.queue(call(editor::paste, *draft)),
        (Parcel::Level(level), true) => commands.queue(call(editor::paste, level.draft().clone())),
        (Parcel::Draft(draft), false) => {
            commands.queue(editor::open(Some(Source::unfiled(*draft))))
        }
        (parcel, _) if is_in_pack => commands.queue(call(add_to_pack, parcel)),
        (Parcel::Level(level), false) => commands.queue(play::open(*level, Origin::Shared)),
        (Parcel::Pack(pack), _) => commands.queue(show_pack(*pack, Provenance::Sent)),
    }
}

fn add_to_pack(In(parcel): In<Parcel>, mut workshop: ResMut<Workshop>, mut toast: ResMut<Toast>) {
    let shelf = workshop.shelf.as_ref();
    let Some((folder, count)) = shelf.and_then(|it| Some((it.folder.clone()?, it.levels_in_pack)))
    else {
        return;
    };
    let levels = parcel.into_levels();
    if count + levels.len() > MOST_LEVELS {
        return toast.warn("Nothing was added: a pack holds up to 1,000 levels.");
    }
    for (added, level) in levels.iter().enumerate() {
        match arranging::add(&folder, level) {
            Ok(file) => workshop.turn_to(file),
            Err(error) => {
                return toast.warn(format!("Added {added} of {}: {error}.", levels.len()));
            }
        }
    }
    toast.tell(format!(
        "Added {} to the pack.",
        counted(levels.len(), "level")
    ));
}

fn keep_level(session: Res<Session>, home: Res<Home>) {
    if session.origin == Origin::Shared
        && let Ok(code) = share::encode(&session.level)
    {
        home.keep_received(&code);
    }
}

fn keep_pack(
    pack: Res<OpenPack>,
    screen: Res<State<Screen>>,
    home: Res<Home>,
    mut sent: ResMut<SentPack>,
    mut toast: ResMut<Toast>,
) {
    let is_played = pack.provenance == Provenance::Sent
        && match **screen {
            Screen::Levels | Screen::Ending => true,
            screen => screen == Screen::Play && sent.0.is_some(),
        };
    if sent.0.as_ref().map(|(pack, _)| pack) == is_played.then_some(&*pack) {
        return;
    }
    sent.0 = is_played.then(|| {
        let code = code::encode(&pack);
        match &code {
            Ok(code) => home.keep_received(code),
            Err(error) => toast.warn(format!(
                "The workshop cannot keep this pack: {}.",
                pack_error(error)
            )),
        }
        (pack.clone(), code.ok())
    });
}
