//! The dialog that asks before any work could be lost.

use bevy::prelude::*;

use super::autosave::{Autosave, Keeping};
use super::disk::{Disk, Save};
use super::document::{Document, is_editing};
use super::opening::resume;
use super::question::Question;
use super::saving::adopt;
use super::typing::{Slot, Typing};
use crate::game::core::{
    Asked, FieldKey, Home, Intent, Modal, Screen, Shortcut, Step, call, on, run,
};
use crate::game::input::{Input, Inputs};
use crate::game::platform::files;
use crate::game::ui::widgets::{Tone, button, dialog, level_title, panel, shortened};
use crate::game::ui::{AddView, Element, Layer, row, text, theme};
use crate::level;

pub(super) fn plugin(app: &mut App) {
    let asking = || is_editing.and_then(resource_exists::<Question>);
    let back = on(Shortcut::Back).and_then(resource_equals(Modal(false)));
    let leave = leave.run_if(is_editing.and_then(back));
    let systems = (answer_by_key.run_if(asking()), leave);
    app.add_systems(Update, systems.in_set(Step::Act));
    app.add_view(Layer::Dialog, asking(), view);
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    /// Do what the question proposes.
    Yes,
    LoadFile,
    /// Close the question and do this.
    Instead(Shortcut),
    Discard,
    Cancel,
}

/// The store keeps what is unsaved, but not its history, so one Esc too many must not leave.
fn leave(mut commands: Commands, mut keeping: Keeping, mut screen: ResMut<NextState<Screen>>) {
    if keeping.document.is_dirty() {
        keeping.keep_now();
        commands.insert_resource(Question::Leave);
    } else {
        screen.set(Screen::Workshop);
    }
}

/// The dialog's own keys: Enter in its field, and Esc.
fn answer_by_key(asked: Res<Asked>, mut commands: Commands) {
    let answer = match asked.0 {
        Some(Intent::Field(FieldKey::Enter)) => Answer::Yes,
        Some(Intent::Field(FieldKey::Esc) | Intent::Shortcut(Shortcut::Back)) => Answer::Cancel,
        _ => return,
    };
    commands.queue(call(settle, answer));
}

fn settle(
    In(answer): In<Answer>,
    mut commands: Commands,
    question: Res<Question>,
    typing: Res<Typing>,
    home: Res<Home>,
    document: Res<Document>,
    mut disk: ResMut<Disk>,
    mut inputs: ResMut<Inputs>,
    mut screen: ResMut<NextState<Screen>>,
) {
    match (&*question, answer) {
        (Question::Name(folder), Answer::Yes) => {
            let Some(name) = file_name(&typing) else {
                return;
            };
            let path = folder.join(name);
            let own = document
                .file
                .as_ref()
                .filter(|it| it.is_ron && it.path == path);
            let over = own.and_then(|file| file.fingerprint);
            disk.saving = Some(Save { path, over });
        }
        (Question::Replace(path, there), Answer::Yes) => {
            let (path, over) = (path.clone(), Some(*there));
            disk.saving = Some(Save { path, over });
        }
        (Question::Conflict, Answer::Yes) => {
            let over = disk.rival.as_ref().and_then(|rival| rival.fingerprint);
            let path = document.file.as_ref().map(|file| file.path.clone());
            disk.saving = path.map(|path| Save { path, over });
        }
        (Question::Unsaved(key, stored), Answer::Yes) => {
            commands.queue(resume(key.clone(), stored.clone()))
        }
        (Question::Unsaved(key, stored), Answer::Discard) if home.keep_discarded(stored) => {
            home.discard_draft(key)
        }
        (_, Answer::LoadFile) => commands.queue(run(adopt)),
        (Question::Leave, Answer::Yes) => screen.set(Screen::Workshop),
        (_, Answer::Instead(other)) => inputs.push(Input::Intent(other.into())),
        _ => {}
    }
    commands.remove_resource::<Question>();
}

/// The name as typed, ending in `.ron`.
fn file_name(typing: &Typing) -> Option<String> {
    let name = typing.file_name.trim();
    let has_extension = name.to_lowercase().ends_with(".ron");
    let extension = if has_extension { "" } else { ".ron" };
    (!name.is_empty()).then(|| files::portable(&format!("{name}{extension}")))
}

fn view(
    question: Res<Question>,
    document: Res<Document>,
    disk: Res<Disk>,
    autosave: Res<Autosave>,
    typing: Res<Typing>,
) -> Element {
    let plain = |label, answer: Answer| button(label, Tone::Plain).on_press(call(settle, answer));
    let first = |label, answer: Answer| {
        button(label, Tone::Primary)
            .on_press(call(settle, answer))
            .autofocus()
    };
    let named = |path| shortened(&files::name(path), 60);
    let (title, words, answers) = match &*question {
        Question::Name(folder) => (
            "Save the level".into(),
            format!(
                "In {}, unless you type a whole path.",
                shortened(&folder.to_string_lossy(), 200)
            ),
            vec![
                first("Save", Answer::Yes).enabled(file_name(&typing).is_some()),
                plain("Cancel", Answer::Cancel),
            ],
        ),
        Question::Replace(path, _) => (
            format!("{} exists already", named(path)),
            "Replacing it loses what it holds now.".into(),
            vec![
                first("Choose another name", Answer::Instead(Shortcut::SaveAs)),
                plain("Replace it", Answer::Yes),
                plain("Cancel", Answer::Cancel),
            ],
        ),
        Question::Conflict => (
            format!(
                "{} has changed on disk",
                document
                    .file
                    .as_ref()
                    .map_or(default(), |it| named(&it.path))
            ),
            match disk.trouble() {
                None => {
                    "The draft has unsaved edits too. If you load the file, Undo brings them back."
                }
                Some(_) => "It no longer reads as a level, so overwriting it loses its comments.",
            }
            .into(),
            vec![
                // The question comes unbidden, so a stray Enter must do nothing.
                first("Decide later", Answer::Cancel),
                plain("Load the file", Answer::LoadFile).enabled(disk.trouble().is_none()),
                plain("Overwrite it", Answer::Yes),
                plain("Save a copy", Answer::Instead(Shortcut::SaveAs)),
            ],
        ),
        Question::Leave if autosave.has_failed() => (
            "Leave and lose your work?".into(),
            "It could not be kept as a draft. Save it, or copy its code, before you leave.".into(),
            vec![
                first("Keep editing", Answer::Cancel),
                plain("Save first", Answer::Instead(Shortcut::Save))
                    .enabled(document.error().is_none()),
                plain("Leave", Answer::Yes),
            ],
        ),
        Question::Leave => (
            "Leave without saving?".into(),
            "Your work is kept as a draft, which waits in the workshop.".into(),
            vec![
                first("Leave", Answer::Yes),
                plain("Save first", Answer::Instead(Shortcut::Save))
                    .enabled(document.error().is_none()),
                plain("Keep editing", Answer::Cancel),
            ],
        ),
        Question::Unsaved(_, stored) => {
            let read = level::read_draft(stored.text.as_bytes(), "");
            let name = read.map_or(default(), |read| read.draft.name);
            (
                "You have unsaved work".into(),
                format!(
                    "“{}” was left unsaved. If not now, it waits in the workshop.",
                    shortened(level_title(&name), 60)
                ),
                vec![
                    first("Continue it", Answer::Yes),
                    plain("Not now", Answer::Cancel),
                    plain("Discard it", Answer::Discard),
                ],
            )
        }
    };
    let is_naming = matches!(*question, Question::Name(_));
    let field = is_naming.then(|| typing.field(Slot::FileName, document.draft(), "File name"));
    let card = panel().width(600.0).pad(28.0, 24.0).gap(14.0);
    let card = (card.child(text(title, theme::HEADLINE).bold()).child(field))
        .child(text(words, theme::BODY).muted())
        .child(row().wrapping().gap(8.0).children(answers));
    dialog(card.keyed(std::mem::discriminant(&*question)))
}
