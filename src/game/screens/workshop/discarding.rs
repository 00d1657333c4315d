//! The question before a draft, or a pack's level, is discarded or deleted.

use std::path::Path;

use bevy::prelude::*;

use super::entry::{Place, Slot};
use super::listing::Workshop;
use crate::game::core::{Home, Screen, Shortcut, Step, on, remove, run};
use crate::game::platform::files;
use crate::game::ui::widgets::{Tone, button, dialog, level_title, panel, shortened};
use crate::game::ui::{AddView, Element, Layer, Toast, row, text, theme};
use crate::level;
use crate::store::{Origin, Store, StoredDraft};

pub(super) fn plugin(app: &mut App) {
    let close = remove::<Discarding>.run_if(on(Shortcut::Back));
    app.add_systems(Update, close.in_set(Step::Act));
    app.add_systems(OnExit(Screen::Workshop), remove::<Discarding>);
    app.add_view(Layer::Dialog, resource_exists::<Discarding>, view);
}

/// The entry that is being asked about.
#[derive(Resource, Clone)]
pub struct Discarding {
    pub name: String,
    pub place: Place,
    /// Whether there will be no way back: it is discarded already, or there is no room to keep it.
    pub for_good: bool,
}

fn discard(
    mut commands: Commands,
    mut asked: ResMut<Discarding>,
    mut workshop: ResMut<Workshop>,
    mut toast: ResMut<Toast>,
    home: Res<Home>,
) {
    match &asked.place {
        Place::Draft(key, stored) | Place::Downloaded(key, stored) => {
            if !asked.for_good && !home.keep_discarded(stored) {
                return asked.for_good = true;
            }
            home.discard_draft(key);
        }
        Place::Discarded(stored) => home.forget_discarded(stored),
        Place::InPack(Slot { path, .. }) => {
            if !asked.for_good && !as_draft(path).is_some_and(|it| home.keep_discarded(&it)) {
                return asked.for_good = true;
            }
            if let Err(error) = std::fs::remove_file(path) {
                toast.warn(format!("Not deleted: {error}."));
            }
        }
        Place::Own(_) | Place::Recent(_) | Place::Received(_) => {}
    }
    workshop.refresh();
    commands.remove_resource::<Discarding>();
}

/// The file at `path` as a draft that can be brought back and saved to it, if it can be one.
fn as_draft(path: &Path) -> Option<StoredDraft> {
    let (bytes, name) = (files::read(path).ok()?, files::name(path));
    level::read_draft(&bytes, &name).ok()?;
    let (text, _) = level::decode_text(&bytes, &name).ok()?;
    let (path, fingerprint) = (path.to_owned(), None);
    let origin = Some(Origin { path, fingerprint });
    Some(StoredDraft { text, origin })
}

fn view(asked: Res<Discarding>) -> Element {
    let name = shortened(level_title(&asked.name), 40);
    let verb = match asked.for_good || asked.place.slot().is_some() {
        true => "Delete",
        false => "Discard",
    };
    let (title, words) = match (&asked.place, asked.for_good) {
        (_, false) => (
            format!("{verb} “{name}”?"),
            format!("It waits under Discarded for {} days.", Store::DAYS_KEPT),
        ),
        (Place::Discarded(_), true) => (
            format!("Delete “{name}” for good?"),
            "There is no way back.".into(),
        ),
        (_, true) => (
            format!("Delete “{name}” for good?"),
            "It could not be kept under Discarded, so there is no way back.".into(),
        ),
    };
    let keep = button("Keep it", Tone::Primary)
        .on_press(Shortcut::Back)
        .autofocus();
    let go = button(format!("{verb} it"), Tone::Plain).on_press(run(discard));
    // The second click of a double one must not find a button that deletes under it.
    let answers = if asked.for_good {
        [go, keep]
    } else {
        [keep, go]
    };
    let card = panel()
        .width(480.0)
        .pad(28.0, 24.0)
        .gap(14.0)
        .keyed(asked.for_good);
    dialog(card.children([
        text(title, theme::HEADLINE).bold(),
        text(words, theme::BODY).muted(),
        row().gap(8.0).children(answers),
    ]))
}
