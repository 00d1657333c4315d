//! A level or a pack from the clipboard, on any screen.

use bevy::clipboard::ClipboardRead;
use bevy::prelude::*;

use super::entry::PASTED;
use super::receiving::receive;
use crate::game::core::{Home, Modal, Motion, Screen, Shortcut, Step, call, on};
use crate::game::platform::Clipboard;
use crate::game::screens::editor;
use crate::game::shared::open_pack::pack_error;
use crate::game::ui::Toast;
use crate::level::patch::Patch;
use crate::level::share;
use crate::pack::Parcel;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        begin.run_if(on(Shortcut::PasteCode).and_then(resource_equals(Modal(false)))),
        finish.run_if(resource_exists::<Pasting>),
    );
    app.add_systems(Update, systems.chain().in_set(Step::Act));
}

#[derive(Resource)]
struct Pasting(ClipboardRead);

fn begin(mut commands: Commands, mut clipboard: Clipboard) {
    commands.insert_resource(Pasting(clipboard.paste()));
}

fn finish(
    mut commands: Commands,
    mut pasting: ResMut<Pasting>,
    mut toast: ResMut<Toast>,
    mut motion: ResMut<Motion>,
    home: Res<Home>,
    screen: Res<State<Screen>>,
) {
    motion.keep_awake();
    let Some(text) = pasting.0.poll_result() else {
        return;
    };
    commands.remove_resource::<Pasting>();
    let text = text.map_err(|error| error.to_string());
    if let Some(text) = text.as_ref().ok().filter(|it| Patch::is_text(it)) {
        return match **screen {
            Screen::Editor => commands.queue(call(editor::paste_selection, text.clone())),
            _ => toast.warn("Nothing was pasted: that is a selection, which goes in the editor."),
        };
    }
    let read = |text: String| {
        let parcel = Parcel::of_text(&text, PASTED).map_err(|error| pack_error(&error))?;
        // Any other level is kept as its code, when it is played.
        if matches!(&parcel, Parcel::Level(level) if share::encode(level).is_err()) {
            home.keep_received(&text);
        }
        Ok(parcel)
    };
    match text.and_then(read) {
        Ok(parcel) => commands.queue(call(receive, parcel)),
        Err(cause) => toast.warn(format!("Nothing was pasted: {cause}.")),
    }
}
