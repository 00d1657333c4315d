//! The workshop's list.

use std::mem::discriminant;
use std::path::Path;

use bevy::prelude::*;

use super::actions::{copy_entry, forget_file, new_level, open_entry, show_part, turn_to};
use super::discarding::Discarding;
use super::listing::Workshop;
use super::shelf::{Entry, Part, Place, Shelf};
use crate::game::core::{Form, Intent, Shortcut, Viewport, call, run, set};
use crate::game::input::Bindings;
use crate::game::platform::{IN_BROWSER, files, takes_drops};
use crate::game::screens::editor::Purpose;
use crate::game::ui::page::page;
use crate::game::ui::widgets::{
    Tone, chip, heading, icon_button, level_title, panel, pictured_button, shortened, snow_cap,
};
use crate::game::ui::{AddView, Element, Icon, Layer, art, column, image, row, text, theme};
use crate::level::Picture;
use crate::picture::{Mood, Sprite};
use crate::store::StoredDraft;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Layer::Screen, resource_exists::<Workshop>, view);
}

fn view(workshop: Res<Workshop>, keys: Res<Bindings>, viewport: Res<Viewport>) -> Element {
    let new = pictured_button(Icon::Plus, "New level", Tone::Primary).height(theme::TARGET);
    let paste = match viewport.form {
        Form::Portrait => icon_button(Icon::Paste, "Paste code", Tone::Plain),
        Form::Wide | Form::Landscape => {
            pictured_button(Icon::Paste, "Paste code", Tone::Plain).height(theme::TARGET)
        }
    };
    let corner = row().gap(8.0).children([
        paste.on_shortcut(Shortcut::PasteCode, &keys),
        new.on_press(run(new_level)).autofocus(),
    ]);
    let contents = workshop
        .shelf
        .iter()
        .flat_map(|shelf| [list(&workshop, shelf), footer(shelf, workshop.part)]);
    let body = panel().on_phone(|it| it.pad(10.0, 10.0)).child(snow_cap());
    page("Workshop", corner, body.children(contents), &keys)
}

/// The ways to get a level into the workshop.
fn invitation() -> &'static str {
    match (IN_BROWSER, takes_drops()) {
        (true, _) => "Draw a level, or paste a friend's link.",
        (_, false) => "Draw a level, or paste a friend's code.",
        (_, true) => "Draw a level, paste a friend's code, or drop a file on the window.",
    }
}

fn list(workshop: &Workshop, shelf: &Shelf) -> Element {
    if shelf.entries.is_empty() {
        let seedling = Sprite::Goal(Picture::Seedling, Mood::Content);
        let advice = format!(
            "{}\nThe solver checks every change as you draw.",
            invitation()
        );
        return column()
            .grow()
            .justify(JustifyContent::Center)
            .gap(8.0)
            .children([
                row().centred().child(art(seedling, 120.0)),
                text("No levels yet", theme::HEADLINE).bold().centred(),
                text(advice, theme::BODY).muted().centred(),
            ]);
    }
    let mut lines = Vec::new();
    for (index, entry) in shelf.entries.iter().enumerate() {
        let kind = |entry: &Entry| discriminant(&entry.place);
        if index == 0 || kind(&shelf.entries[index - 1]) != kind(entry) {
            let title = heading(match entry.place {
                Place::Draft(..) => "Unsaved drafts",
                Place::Discarded(_) => "Discarded drafts",
                Place::Folder(_) | Place::Downloaded(..) => "Your levels",
                Place::Recent(_) => "Recent files",
            });
            lines.push(row().height(24.0).child(title));
        }
        lines.push(card(workshop, index, entry));
    }
    let list = column().grow().scrolling().gap(6.0);
    list.keyed(shelf.page).children(lines)
}

fn card(workshop: &Workshop, index: usize, entry: &Entry) -> Element {
    let action = |label, request: Intent| chip(label, Tone::Plain).height(34.0).on_press(request);
    let open = |purpose| call(open_entry, (entry.place.clone(), purpose));
    let is_level = entry.level.is_ok();
    let play = action("Play", open(Purpose::Play)).enabled(is_level);
    let edit = |label| action(label, open(Purpose::Edit)).enabled(entry.is_editable);
    let copy = action("Copy code", call(copy_entry, index)).enabled(is_level);
    let remove = |label, for_good| {
        let (name, place) = (entry.name.clone(), entry.place.clone());
        action(
            label,
            set(Discarding {
                name,
                place,
                for_good,
            }),
        )
    };
    let file = |stored: &StoredDraft, relation| {
        let origin = stored.origin.as_ref();
        origin.map_or("Never saved".into(), |it| {
            format!("{relation} {}", whole(&it.path))
        })
    };
    let (place, actions) = match &entry.place {
        Place::Draft(_, stored) => (
            file(stored, "Changes to"),
            vec![edit("Continue"), copy, remove("Discard", false)],
        ),
        Place::Downloaded(_, stored) => (
            file(stored, "Downloaded as"),
            vec![edit("Edit"), copy, remove("Discard", false)],
        ),
        Place::Discarded(stored) => (
            file(stored, "A draft of"),
            vec![edit("Bring back"), copy, remove("Delete", true)],
        ),
        Place::Folder(path) => (files::name(path), vec![play, edit("Edit"), copy]),
        Place::Recent(path) => (
            whole(path),
            vec![
                play,
                edit("Edit"),
                copy,
                action("Forget", call(forget_file, path.clone())),
            ],
        ),
    };
    let picture = match &workshop.thumbnails[index] {
        Some(thumbnail) => image(thumbnail.clone()),
        None => row()
            .centred()
            .round(8.0)
            .border(1.5, theme::RAISED)
            .child(text("?", theme::TITLE).muted()),
    };
    let ink = if is_level { theme::TEXT } else { theme::ACCENT };
    let words = column().grow().clipped().gap(2.0).children([
        text(shortened(level_title(&entry.name), 50), theme::LARGE).bold(),
        text(shortened(&entry.detail(), 140), 13.0).ink(ink),
        text(place, theme::SMALL).muted(),
    ]);
    let about = row().gap(14.0).children([picture.size(96.0, 64.0), words]);
    let face = row().gap(8.0).pad(10.0, 8.0).plate(theme::SUNKEN, 14.0);
    face.adapt(|face, viewport| match viewport.form {
        Form::Portrait => {
            let even = actions.into_iter().map(|it| it.pad(0.0, 0.0).grow());
            let both = [about, row().gap(6.0).children(even)];
            face.child(column().grow().gap(8.0).children(both))
        }
        Form::Wide | Form::Landscape => {
            face.children([about.grow(), row().gap(6.0).children(actions)])
        }
    })
}

/// As much of the end of `path` as fits a line.
fn whole(path: &Path) -> String {
    const MOST: usize = 64;
    let path = crate::level::printable(&path.to_string_lossy());
    match path.char_indices().nth_back(MOST) {
        Some((cut, _)) => format!("…{}", &path[cut..]),
        None => path,
    }
}

fn footer(shelf: &Shelf, part: Part) -> Element {
    let folder = shelf
        .folder
        .as_ref()
        .map(|it| format!("Your levels are kept in {}", whole(it)));
    let folder = text(folder.unwrap_or_default(), theme::SMALL).muted();
    let folder = folder.grow().style(|node| node.flex_basis = px(200));
    let line = row().wrapping().gap(8.0).child(folder);
    let (label, other) = match part {
        Part::Kept => (format!("Discarded ({})", shelf.discarded), Part::Discarded),
        Part::Discarded => ("Your levels and drafts".into(), Part::Kept),
    };
    let line = line.child(
        (shelf.discarded > 0).then(|| chip(label, Tone::Plain).on_press(call(show_part, other))),
    );
    if shelf.pages == 1 {
        return line;
    }
    let turn = |label, to: usize| {
        chip(label, Tone::Plain)
            .on_press(call(turn_to, to))
            .enabled(to < shelf.pages)
    };
    let count = format!("{} of {}", shelf.page + 1, shelf.pages);
    line.children([
        turn("Previous", shelf.page.wrapping_sub(1)),
        text(count, theme::SMALL).muted(),
        turn("Next", shelf.page + 1),
    ])
}
