//! One entry of the workshop's list, with its buttons.

use std::path::Path;

use bevy::prelude::*;

use super::actions::{copy_entry, forget_file, forget_received, move_level, open_entry};
use super::discarding::Discarding;
use super::entry::{Content, Entry, Place, Slot};
use super::listing::Workshop;
use super::name_dialog::{Subject, ask_name};
use super::verdicts::Verdicts;
use crate::game::core::{Form, Intent, call, set};
use crate::game::platform::{IN_BROWSER, files};
use crate::game::screens::editor::Purpose;
use crate::game::ui::widgets::{Tone, chip, icon_button, level_title, shortened};
use crate::game::ui::{Element, Icon, column, image, row, text, theme};
use crate::store::StoredDraft;

const BUTTON_HEIGHT: f32 = 34.0;

pub fn card(workshop: &Workshop, verdicts: &Verdicts, index: usize, entry: &Entry) -> Element {
    let picture = match &workshop.thumbnails[index] {
        Some(thumbnail) => image(thumbnail.clone()),
        None => row()
            .centred()
            .round(8.0)
            .border(1.5, theme::RAISED)
            .child(text("?", theme::TITLE).muted()),
    };
    let ink = match entry.content {
        Content::Level(_) | Content::Pack(_) => theme::TEXT,
        Content::Unplayable(_) | Content::Unreadable(_) | Content::Unopened(_) => theme::ACCENT,
    };
    let verdict = (entry.place.slot().and(entry.level())).map(|level| match verdicts.on(level) {
        Some(verdict) => text(&verdict.words, 13.0).bold().ink(verdict.ink),
        None => text("Waiting for the solver…", 13.0).muted(),
    });
    let words = (column().grow().clipped().gap(2.0))
        .child(text(shortened(level_title(&entry.name), 50), theme::LARGE).bold())
        .child(text(shortened(&entry.detail(), 140), 13.0).ink(ink))
        .child(verdict)
        .child(whereabouts(entry).map(|it| text(it, theme::SMALL).muted()));
    let about = row().gap(14.0).children([picture.size(96.0, 64.0), words]);
    let actions = actions(workshop, index, entry);
    let face = row().gap(8.0).pad(10.0, 8.0).plate(theme::SUNKEN, 14.0);
    let face = face.keyed(entry.place.slot().map(|slot| (&slot.path, &entry.name)));
    let arrows = entry.place.slot().map_or(0, |slot| slot.neighbours.len());
    face.adapt(move |face, viewport| match viewport.form {
        Form::Portrait => {
            let mut actions = actions.into_iter().map(|it| it.pad(0.0, 0.0));
            let arrows = Vec::from_iter(actions.by_ref().take(arrows));
            let even = arrows.into_iter().chain(actions.map(Element::grow));
            let both = [about, row().gap(6.0).children(even)];
            face.child(column().grow().gap(8.0).children(both))
        }
        Form::Wide | Form::Landscape => {
            face.children([about.grow(), row().gap(6.0).children(actions)])
        }
    })
}

fn whereabouts(entry: &Entry) -> Option<String> {
    let file = |stored: &StoredDraft, relation| {
        let origin = stored.origin.as_ref();
        origin.map_or("Never saved".into(), |it| {
            format!("{relation} {}", whole(&it.path))
        })
    };
    Some(match &entry.place {
        Place::Draft(_, stored) => file(stored, "Changes to"),
        Place::Downloaded(_, stored) => file(stored, "Downloaded as"),
        Place::Discarded(stored) => file(stored, "A draft of"),
        Place::InPack(slot) if entry.is_side_room => {
            format!("{} · a side room", files::name(&slot.path))
        }
        Place::Own(path) | Place::InPack(Slot { path, .. }) => files::name(path),
        Place::Recent(path) => whole(path),
        Place::Received(_) => return None,
    })
}

fn actions(workshop: &Workshop, index: usize, entry: &Entry) -> Vec<Element> {
    let action = |label, request: Intent| {
        let face = chip(label, Tone::Plain).height(BUTTON_HEIGHT);
        face.on_press(request)
    };
    let open = |purpose| call(open_entry, (entry.place.clone(), purpose));
    let is_playable = matches!(entry.content, Content::Level(_) | Content::Pack(_));
    let is_editable = !matches!(entry.content, Content::Unreadable(_));
    let play = action("Play", open(Purpose::Play)).enabled(is_playable);
    let edit = |label| action(label, open(Purpose::Edit)).enabled(is_editable);
    let copy = action("Copy code", call(copy_entry, index)).enabled(is_playable);
    let remove = |label, for_good| {
        let (name, place) = (entry.name.clone(), entry.place.clone());
        let asked = Discarding {
            name,
            place,
            for_good,
        };
        action(label, set(asked))
    };
    match &entry.place {
        Place::Draft(..) => vec![edit("Continue"), copy, remove("Discard", false)],
        Place::Downloaded(..) => vec![edit("Edit"), copy, remove("Discard", false)],
        Place::Discarded(_) => vec![edit("Bring back"), copy, remove("Delete", true)],
        Place::Own(_) => vec![play, edit("Edit"), copy],
        Place::Recent(path) => {
            let forget = action("Forget", call(forget_file, path.clone()));
            vec![play, edit("Edit"), copy, forget]
        }
        Place::Received(text) => {
            // A pack of one's own is a folder, and a page has none.
            let has_copy = !IN_BROWSER || entry.level().is_some();
            let edit = has_copy.then(|| edit("Edit a copy"));
            let forget = action("Forget", call(forget_received, text.clone()));
            [play]
                .into_iter()
                .chain(edit)
                .chain([copy, forget])
                .collect()
        }
        Place::InPack(slot) => {
            let name = ask_name(Subject::Level(slot.path.clone()), &entry.name);
            let rename = action("Rename", name).enabled(is_editable);
            let [up, down] = arrows(workshop, slot);
            vec![
                up,
                down,
                play,
                edit("Edit"),
                rename,
                remove("Delete", false),
            ]
        }
    }
}

fn arrows(workshop: &Workshop, slot: &Slot) -> [Element; 2] {
    let moved = workshop.moved.as_ref().filter(|it| it.0 == slot.path);
    // At the end of its chapter, a level can only go back.
    let focused = moved.map(|&(_, side)| side ^ usize::from(slot.neighbours[side].is_none()));
    [(0, Icon::Up, "Move up"), (1, Icon::Down, "Move down")].map(|(side, picture, name)| {
        icon_button(picture, name, Tone::Plain)
            .size(BUTTON_HEIGHT, BUTTON_HEIGHT)
            .on_press(call(move_level, (slot.clone(), side)))
            .autofocus_if(focused == Some(side))
            .enabled(slot.neighbours[side].is_some())
    })
}

/// As much of the end of `path` as fits a line.
pub fn whole(path: &Path) -> String {
    const MOST: usize = 64;
    let path = crate::level::printable(&path.to_string_lossy());
    match path.char_indices().nth_back(MOST) {
        Some((cut, _)) => format!("…{}", &path[cut..]),
        None => path,
    }
}
