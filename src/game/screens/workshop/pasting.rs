//! A share code from the clipboard, on any screen.

use bevy::clipboard::ClipboardRead;
use bevy::prelude::*;

use crate::game::core::{Modal, Motion, Screen, Shortcut, Step, call, on};
use crate::game::platform::Clipboard;
use crate::game::screens::play::Origin;
use crate::game::screens::{editor, play};
use crate::game::ui::Toast;
use crate::game::ui::widgets::plainly;
use crate::level::patch::Patch;
use crate::level::share;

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
    match text.and_then(|text| share::decode_at_once(&text).map_err(|error| error.to_string())) {
        Ok(level) if *screen == Screen::Editor => {
            commands.queue(call(editor::paste, level.draft().clone()))
        }
        Ok(level) => commands.queue(play::open(level, Origin::Shared)),
        Err(cause) => toast.warn(plainly(format!("Nothing was pasted: {cause}."))),
    }
}
