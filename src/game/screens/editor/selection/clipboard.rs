//! Copying a selection and pasting one. It goes as text, and so from one level or window to another.

use bevy::prelude::*;

use super::actions::{Selecting, misfit};
use super::state::{Float, point};
use crate::game::board::Cursor;
use crate::game::core::{Shortcut, call};
use crate::game::input::{Input, Inputs};
use crate::game::screens::editor::tools::Brush;
use crate::game::shared::copy_text;
use crate::level::patch::Patch;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Copied>();
}

/// The text of the last selection copied. The Paste button uses this, since a browser may refuse
/// its clipboard, or ask each time.
#[derive(Resource, Default)]
pub struct Copied(Option<String>);

pub(super) fn copy(selecting: &mut Selecting, commands: &mut Commands) -> Option<()> {
    let text = selecting.lift()?.patch.to_text();
    commands.insert_resource(Copied(Some(text.clone())));
    let news = Ok("The selection is on the clipboard.".into());
    commands.queue(call(copy_text, (text, "selection", news)));
    Some(())
}

/// Pastes the last selection that was copied here or, with none, whatever is on the clipboard.
pub fn paste_last(mut commands: Commands, copied: Res<Copied>, mut inputs: ResMut<Inputs>) {
    match copied.0.clone() {
        Some(text) => commands.queue(call(paste_selection, text)),
        None => inputs.push(Input::Intent(Shortcut::PasteCode.into())),
    }
}

/// Puts a copied selection at the cursor, still lifted, so that it can be moved on at no cost.
pub fn paste_selection(In(text): In<String>, mut selecting: Selecting, cursor: Res<Cursor>) {
    let draft = selecting.document.draft().clone();
    let patch = Patch::from_text(&text).ok_or("the selection is damaged".to_owned());
    let patch = patch.and_then(|patch| match misfit(&patch, draft.board.size()) {
        Some(reason) => Err(reason),
        None => {
            (patch.renamed_for(&draft)).map_err(|what| format!("there would be too many {what}"))
        }
    });
    let patch = match patch {
        Ok(patch) => patch,
        Err(reason) => return (selecting.toast).warn(format!("Nothing was pasted: {reason}.")),
    };
    let first = (cursor.cell).or(selecting.selection.area.map(|area| area.first));
    let first = point(first.unwrap_or_default());
    selecting.toolbox.brush = Brush::Select;
    selecting.selection.float = Some(Float::new(draft, patch, first, 0));
    selecting.put_down_as_one_step();
    selecting.selection.is_carried = true;
    if selecting.toast.message().is_none() {
        selecting.toast.tell("Pasted. Move it to where it belongs.");
    }
}
