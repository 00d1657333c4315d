//! The line under the workshop's list: where it is kept, what can be done with it, and its pages.

use std::path::Path;

use bevy::prelude::*;

use super::actions::delete_pack;
use super::bookmark::{Bookmark, Part};
use super::card::whole;
use super::folders::{Errand, open_folder};
use super::name_dialog::{Subject, ask_name};
use super::shelf::Shelf;
use crate::game::core::{Intent, call, set};
use crate::game::ui::widgets::{Tone, chip};
use crate::game::ui::{Element, row, text, theme};

pub fn footer(shelf: &Shelf) -> Element {
    let (place, buttons) = match shelf.at.part.pack() {
        Some(root) => (
            format!("This pack is {}", whole(root)),
            for_pack(shelf, root),
        ),
        None => {
            let place = |it: &Path| format!("Your levels are kept in {}", whole(it));
            let place = shelf.folder.as_deref().map(place);
            (place.unwrap_or_default(), for_all(shelf))
        }
    };
    let place = text(place, theme::SMALL).muted();
    let place = place.grow().style(|node| node.flex_basis = px(200));
    let (label, other) = match shelf.at.part {
        Part::Discarded => ("Your levels and drafts".into(), Part::Kept),
        Part::Kept | Part::Pack(_) => (format!("Discarded ({})", shelf.discarded), Part::Discarded),
    };
    let other = (shelf.discarded > 0).then(|| button(label, set(Bookmark::from(other))));
    let line = row()
        .wrapping()
        .gap(8.0)
        .child(place)
        .child(row().gap(8.0).children(buttons));
    line.child(other)
        .child((shelf.pages > 1).then(|| pages(shelf)))
}

fn button(label: impl Into<String>, request: Intent) -> Element {
    chip(label, Tone::Plain).on_press(request)
}

fn for_all(shelf: &Shelf) -> Vec<Element> {
    let new = || button("New pack", ask_name(Subject::NewPack, ""));
    let buttons = shelf.folder.is_some().then(new).into_iter();
    #[cfg(target_arch = "wasm32")]
    let buttons = {
        let pick = |In(is_folder)| crate::game::platform::browser::opening::pick(is_folder);
        buttons.chain([
            button("Open files", call(pick, false)),
            button("Open a folder", call(pick, true)),
        ])
    };
    buttons.collect()
}

fn for_pack(shelf: &Shelf, root: &Path) -> Vec<Element> {
    let read = |errand| call(open_folder, (root.to_owned(), errand));
    let name = ask_name(Subject::Pack(root.to_owned()), &shelf.title);
    let rename = button("Rename pack", name);
    match shelf.levels_in_pack {
        0 => vec![
            rename,
            button("Delete pack", call(delete_pack, root.to_owned())),
        ],
        _ => vec![
            button("Play pack", read(Errand::Map)),
            button("Copy pack code", read(Errand::Code)),
            rename,
        ],
    }
}

fn pages(shelf: &Shelf) -> Element {
    let turn = |label, page: usize| {
        let part = shelf.at.part.clone();
        button(label, set(Bookmark { part, page })).enabled(page < shelf.pages)
    };
    let count = format!("{} of {}", shelf.at.page + 1, shelf.pages);
    row().gap(8.0).children([
        turn("Previous", shelf.at.page.wrapping_sub(1)),
        text(count, theme::SMALL).muted().one_line(),
        turn("Next", shelf.at.page + 1),
    ])
}
