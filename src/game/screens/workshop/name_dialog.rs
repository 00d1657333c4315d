//! The dialog that asks what to call a pack, or one of its levels.

use std::io;
use std::path::PathBuf;

use bevy::prelude::*;

use super::arranging;
use super::bookmark::{Bookmark, Part};
use super::listing::Workshop;
use crate::game::core::{Asked, FieldKey, Home, Intent, Screen, Shortcut, Step, remove, run, set};
use crate::game::ui::widgets::{Tone, button, dialog, panel, shortened};
use crate::game::ui::{
    AddView, Caret, Element, Keys, Layer, Toast, Typed, column, row, text, theme,
};
use crate::level::limits;
use crate::pack::Heading;

pub(super) fn plugin(app: &mut App) {
    let edit = edit.run_if(resource_exists::<Naming>);
    app.add_systems(Update, edit.in_set(Step::Steer));
    app.add_systems(OnExit(Screen::Workshop), remove::<Naming>);
    app.add_view(Layer::Dialog, resource_exists::<Naming>, view);
}

/// What is being named.
#[derive(Clone)]
pub enum Subject {
    NewPack,
    Pack(PathBuf),
    Level(PathBuf),
}

#[derive(Resource, Clone)]
struct Naming {
    subject: Subject,
    name: String,
    is_typing: bool,
}

/// The request to ask for the name of `subject`, which is `name` so far.
pub fn ask_name(subject: Subject, name: &str) -> Intent {
    set(Naming {
        subject,
        name: name.to_owned(),
        is_typing: true,
    })
}

fn edit(asked: Res<Asked>, field: Typed, mut commands: Commands, mut naming: ResMut<Naming>) {
    if let Some(name) = field.text() {
        naming.name = name;
    }
    naming.is_typing &= !field.is_left();
    match asked.0 {
        Some(Intent::Field(FieldKey::Enter)) => commands.queue(run(settle)),
        Some(Intent::Field(FieldKey::Esc) | Intent::Shortcut(Shortcut::Back)) => {
            commands.remove_resource::<Naming>()
        }
        _ => {}
    }
}

fn settle(
    mut commands: Commands,
    mut naming: ResMut<Naming>,
    mut workshop: ResMut<Workshop>,
    mut bookmark: ResMut<Bookmark>,
    mut toast: ResMut<Toast>,
    home: Res<Home>,
) {
    let name = naming.name.trim();
    if name.is_empty() {
        return naming.is_typing = true;
    }
    let done = match &naming.subject {
        Subject::NewPack => create(&home, name).map(|root| *bookmark = Part::Pack(root).into()),
        Subject::Pack(root) => arranging::rename_pack(root, name),
        Subject::Level(file) => arranging::rename_level(file, name),
    };
    if let Err(error) = done {
        toast.warn(format!("Not saved: {error}."));
    }
    workshop.refresh();
    commands.remove_resource::<Naming>();
}

fn create(home: &Home, name: &str) -> io::Result<PathBuf> {
    let name = name.to_owned();
    arranging::create(&home.levels_dir()?, &Heading { name, ..default() })
}

fn view(naming: Res<Naming>) -> Element {
    let (title, verb) = match naming.subject {
        Subject::NewPack => ("Name the new pack", "Make it"),
        Subject::Pack(_) => ("Rename the pack", "Rename it"),
        Subject::Level(_) => ("Rename the level", "Rename it"),
    };
    let field = (row().height(48.0).pad(12.0, 0.0).clipped())
        .plate(theme::SUNKEN, 10.0)
        .with(Keys::Letters)
        .on_press(ask_name(naming.subject.clone(), &naming.name));
    let field = match naming.is_typing {
        true => field
            .border(1.5, theme::ACCENT)
            .child(column().grow().with(Caret {
                text: naming.name.clone(),
                selected: true,
                lines: 1.0,
                most_characters: limits::NAME_CHARS,
                digits_only: false,
                size: theme::LARGE,
                bold: false,
            })),
        false => (field.border(1.5, theme::RAISED))
            .child(text(shortened(&naming.name, 24), theme::LARGE).one_line()),
    };
    let yes = button(verb, Tone::Primary).on_press(run(settle));
    let answers = [
        yes.enabled(!naming.name.trim().is_empty()),
        button("Cancel", Tone::Plain).on_press(Shortcut::Back),
    ];
    dialog(panel().width(480.0).pad(28.0, 24.0).gap(14.0).children([
        text(title, theme::HEADLINE).bold(),
        field,
        row().gap(8.0).children(answers),
    ]))
}
