//! What the game is made of, and by whom.

use bevy::prelude::*;

use crate::game::core::{Overlay, Shortcut};
use crate::game::ui::widgets::{Tone, button, dialog, heading, panel};
use crate::game::ui::{AddView, Element, Layer, art, column, text, theme};
use crate::picture::Sprite;

const CREDITS: [(&str, &str); 4] = [
    (
        "Rules",
        "After problem 23289 of the Baekjoon Online Judge,\nwith power, maximums and solid cells added.",
    ),
    (
        "Typeface",
        "Pretendard, by Kil Hyung-jin,\nunder the SIL Open Font License 1.1.",
    ),
    (
        "Engine",
        "Bevy, and the many Rust crates beneath it.\nOur thanks to all who write them.",
    ),
    (
        "Levels, art, sound and code",
        "Made for this game, and free to use under the MIT licence.",
    ),
];

pub(super) fn plugin(app: &mut App) {
    app.add_view(Layer::Dialog, in_state(Overlay::Credits), view);
}

fn view() -> Element {
    let name = column().centred().gap(4.0).children([
        art(Sprite::Icon, 64.0).ink(Color::WHITE),
        text("Warmfront", theme::TITLE).bold(),
        text(concat!("Version ", env!("CARGO_PKG_VERSION")), theme::SMALL).muted(),
    ]);
    let credits = CREDITS.map(|(part, credit)| {
        column().gap(4.0).children([
            heading(part).ink(theme::ACCENT).centred(),
            text(credit, theme::BODY).centred(),
        ])
    });
    let close = button("Close", Tone::Plain).on_press(Shortcut::Back);
    let sheet = panel().width(520.0).pad(32.0, 28.0).gap(20.0);
    dialog(sheet.child(name).children(credits).child(close.autofocus()))
}
