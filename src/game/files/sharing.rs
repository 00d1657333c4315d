//! Share codes, to and from the clipboard.

use bevy::clipboard::{Clipboard, ClipboardRead};
use bevy::prelude::*;

use crate::game::editor;
use crate::game::input::{Shortcut, on};
use crate::game::motion::Motion;
use crate::game::play::{self, Origin, Session};
use crate::game::screen::{Screen, Step};
use crate::game::ui::{Modal, Toast};
use crate::level::{Level, share};

pub(super) fn plugin(app: &mut App) {
    let copy_asked = on(CopyCode).or_else(on(Shortcut::CopyCode));
    let systems = (
        copy_session.run_if(copy_asked.and_then(resource_exists::<Session>)),
        begin_paste.run_if(on(Shortcut::PasteCode).and_then(resource_equals(Modal(false)))),
        finish_paste.run_if(resource_exists::<Pasting>),
    );
    app.add_systems(Update, systems.chain().in_set(Step::Act));
}

/// Asks for the code of the level being played to be copied.
#[derive(Clone, Copy, PartialEq)]
pub struct CopyCode;

/// While this exists it stands in for the system's clipboard, which a robot must leave alone.
#[derive(Resource, Default)]
pub struct PrivateClipboard(pub String);

/// A browser hands its clipboard over some frames after it is asked.
#[derive(Resource)]
struct Pasting(ClipboardRead);

/// A command that puts the code of `level` on the clipboard, and says so.
pub fn copy(level: &Level) -> impl FnOnce(&mut World) + use<> {
    let code = share::encode(level).map_err(|invalid| invalid.to_string());
    #[cfg(target_arch = "wasm32")]
    let code = code.map(crate::game::web::link_to);
    move |world| {
        let copied = code.and_then(|code| match world.get_resource_mut::<PrivateClipboard>() {
            Some(mut private) => {
                private.0 = code;
                Ok(())
            }
            None => (world.resource_mut::<Clipboard>().set_text(code))
                .map_err(|error| error.to_string()),
        });
        let mut toast = world.resource_mut::<Toast>();
        match copied {
            Ok(()) if super::IN_BROWSER => toast.tell("Link copied. It opens this level."),
            Ok(()) => toast.tell("Code copied. Whoever pastes it into Warmfront has the level."),
            Err(cause) => toast.warn(format!("No code was copied: {cause}.")),
        }
    }
}

fn copy_session(mut commands: Commands, session: Res<Session>) {
    commands.queue(copy(&session.level));
}

fn begin_paste(
    mut commands: Commands,
    mut clipboard: ResMut<Clipboard>,
    private: Option<Res<PrivateClipboard>>,
) {
    commands.insert_resource(Pasting(match private {
        Some(private) => ClipboardRead::Ready(Ok(private.0.clone())),
        None => clipboard.fetch_text(),
    }));
}

fn finish_paste(
    mut commands: Commands,
    mut pasting: ResMut<Pasting>,
    mut toast: ResMut<Toast>,
    mut motion: ResMut<Motion>,
    screen: Res<State<Screen>>,
) {
    motion.keep_awake();
    let Some(text) = pasting.0.poll_result() else {
        return;
    };
    commands.remove_resource::<Pasting>();
    let text = text.map_err(|error| error.to_string());
    match text.and_then(|text| share::decode(&text).map_err(|error| error.to_string())) {
        Ok(level) if *screen == Screen::Editor => {
            commands.queue(editor::paste(level.draft().clone()))
        }
        Ok(level) => commands.queue(play::open(level, Origin::Shared)),
        Err(cause) => toast.warn(format!("Nothing was pasted: {cause}.")),
    }
}
