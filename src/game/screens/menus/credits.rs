//! What the game is made of, and by whom.

use bevy::prelude::*;

use crate::game::core::Overlay;
use crate::game::input::Bindings;
use crate::game::ui::page::notice;
use crate::game::ui::widgets::{card, heading};
use crate::game::ui::{AddView, Element, Layer, art, column, row, text, theme};
use crate::picture::Sprite;

const CREDITS: [(&str, &str); 4] = [
    (
        "Rules",
        "After problem 23289 of the Baekjoon Online Judge, with power, maximums and solid cells added.",
    ),
    (
        "Typeface",
        "Pretendard, by Kil Hyung-jin, under the SIL Open Font License 1.1.",
    ),
    (
        "Engine",
        "Bevy, and the many Rust crates beneath it. Our thanks to all who write them.",
    ),
    (
        "Levels, art, sound and code",
        "Made for this game, and free to use under the MIT licence.",
    ),
];

pub(super) fn plugin(app: &mut App) {
    app.add_view(Layer::Dialog, in_state(Overlay::Credits), view);
}

fn view(keys: Res<Bindings>) -> Element {
    let name = row().gap(14.0).children([
        art(Sprite::Icon, 56.0),
        column().children([
            text("Warmfront", theme::HEADLINE).bold(),
            text(
                concat!("Version ", env!("CARGO_PKG_VERSION")),
                theme::DETAIL,
            )
            .muted(),
        ]),
    ]);
    let credits = CREDITS.map(|(part, credit)| {
        card().children([heading(part).ink(theme::ACCENT), text(credit, theme::BODY)])
    });
    let credits = column().gap(8.0).children(credits);
    let credits = credits.adapt(|it, viewport| it.grid(viewport.pick(2, 1, 2)));
    notice(
        "Credits",
        700.0,
        column().gap(12.0).children([name, credits]),
        &keys,
    )
}
