//! The workshop's list.

use bevy::prelude::*;

use super::actions::new_level;
use super::card::card;
use super::footer::footer;
use super::listing::Workshop;
use super::shelf::Shelf;
use super::verdicts::Verdicts;
use crate::game::core::{Form, Shortcut, Viewport, run};
use crate::game::input::Bindings;
use crate::game::platform::{IN_BROWSER, takes_drops};
use crate::game::ui::page::page;
use crate::game::ui::widgets::{
    Tone, cut_to_fit, heading, icon_button, panel, pictured_button, snow_cap,
};
use crate::game::ui::{AddView, Element, Icon, Layer, art, column, row, text, theme};
use crate::level::Picture;
use crate::picture::{Mood, Sprite};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Layer::Screen, resource_exists::<Workshop>, view);
}

fn view(
    workshop: Res<Workshop>,
    verdicts: Res<Verdicts>,
    keys: Res<Bindings>,
    viewport: Res<Viewport>,
) -> Element {
    let new = pictured_button(Icon::Plus, "New level", Tone::Primary).height(theme::TARGET);
    let paste = match viewport.form {
        Form::Portrait => icon_button(Icon::Paste, "Paste code", Tone::Plain),
        Form::Wide | Form::Landscape => {
            pictured_button(Icon::Paste, "Paste code", Tone::Plain).height(theme::TARGET)
        }
    };
    let corner = row().gap(8.0).children([
        paste.on_shortcut(Shortcut::PasteCode, &keys),
        (new.on_press(run(new_level))).autofocus_if(workshop.moved.is_none()),
    ]);
    let shelf = workshop.shelf.as_ref();
    let contents = shelf.map(|shelf| [list(&workshop, &verdicts, shelf), footer(shelf)]);
    let body = panel().on_phone(|it| it.pad(10.0, 10.0)).child(snow_cap());
    let body = body.children(contents.into_iter().flatten());
    let title = match shelf.filter(|shelf| shelf.at.part.pack().is_some()) {
        Some(shelf) => {
            let room = viewport.size.x - viewport.pick(400.0, 270.0, 380.0);
            let size = viewport.pick(theme::TITLE, theme::HEADLINE, theme::HEADLINE);
            cut_to_fit(&shelf.title, size, room)
        }
        None => "Workshop".into(),
    };
    page(&title, corner, body, &keys)
}

/// The ways to get a level into the list.
fn invitation(shelf: &Shelf) -> &'static str {
    match (IN_BROWSER, takes_drops()) {
        _ if shelf.at.part.pack().is_some() => "Draw a level for this pack, or paste one's code.",
        (true, _) => "Draw a level, paste a friend's link, or drop files on the page.",
        (_, false) => "Draw a level, or paste a friend's code.",
        (_, true) => "Draw a level, paste a friend's code, or drop a file on the window.",
    }
}

fn list(workshop: &Workshop, verdicts: &Verdicts, shelf: &Shelf) -> Element {
    if shelf.entries.is_empty() {
        let seedling = Sprite::Goal(Picture::Seedling, Mood::Content);
        let advice = format!(
            "{}\nThe solver checks every change as you draw.",
            invitation(shelf)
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
        if index == 0 || shelf.entries[index - 1].section != entry.section {
            let title = heading(&cut_to_fit(&entry.section, theme::SMALL, 240.0));
            lines.push(row().height(24.0).child(title));
        }
        lines.push(card(workshop, verdicts, index, entry));
    }
    let list = column().grow().scrolling().gap(6.0);
    (list.keyed((shelf.at.page, shelf.at.part.pack()))).children(lines)
}
