//! The question before a draft is discarded or deleted.

use bevy::prelude::*;

use super::listing::Workshop;
use super::shelf::Place;
use crate::game::core::{Home, Screen, Shortcut, Step, on, remove, run};
use crate::game::ui::widgets::{Tone, button, dialog, level_title, panel, shortened};
use crate::game::ui::{AddView, Element, Layer, row, text, theme};
use crate::store::Store;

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
        Place::Folder(_) | Place::Recent(_) => {}
    }
    workshop.refresh();
    commands.remove_resource::<Discarding>();
}

fn view(asked: Res<Discarding>) -> Element {
    let name = shortened(level_title(&asked.name), 40);
    let (title, words) = match (&asked.place, asked.for_good) {
        (_, false) => (
            format!("Discard “{name}”?"),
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
    let go = button(
        if asked.for_good {
            "Delete it"
        } else {
            "Discard it"
        },
        Tone::Plain,
    )
    .on_press(run(discard));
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
