//! The title and the main menu.

use bevy::prelude::*;

use super::level_stars::LevelStars;
use super::progression;
use super::progression::play_level;
use crate::campaign::Campaign;
use crate::game::board::stage;
use crate::game::core::{Go, Overlay, Record, Screen};
use crate::game::platform::IN_BROWSER;
use crate::game::ui::widgets::{Tone, button, shortened};
use crate::game::ui::{AddView, Element, Layer, art, column, row, text, theme};
use crate::picture::Sprite;

const MENU_WIDTH: f32 = 320.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Layer::Screen, in_state(Screen::Title), view);
}

fn view(record: Res<Record>, level_stars: Res<LevelStars>) -> Element {
    let name = row().gap(12.0).children([
        art(Sprite::Icon, 56.0).ink(Color::WHITE),
        text("Warmfront", 48.0).bold().one_line(),
    ]);
    let motto = text("Place the heaters. Watch the room warm.", theme::LARGE).muted();
    let modes = [
        ("Levels", "The campaign", Screen::Levels),
        ("Endless", "A puzzle for every seed", Screen::Endless),
        ("Sandbox", "No goal, no limits", Screen::Sandbox),
        ("Workshop", "Make and share levels", Screen::Workshop),
    ];
    let modes = modes.map(|(label, about, screen)| {
        choice(label, about.into(), Tone::Plain).on_press(Go::To(screen))
    });
    let others = [
        ("Rules", Go::Open(Overlay::Rules)),
        ("Settings", Go::Open(Overlay::Settings)),
        ("Credits", Go::Open(Overlay::Credits)),
        ("Quit", Go::Quit),
    ];
    let others = others
        .into_iter()
        .filter(|&(_, go)| go != Go::Quit || !IN_BROWSER)
        .map(|(label, go)| {
            let face = button(label, Tone::Plain).fill(theme::PANEL);
            face.height(40.0).pad(0.0, 0.0).grow().on_press(go)
        });
    let menu = column()
        .gap(8.0)
        .child(resume(progression::current(&record)))
        .children(modes)
        .child(row().gap(8.0).children(others));
    let words = column().width(MENU_WIDTH).gap(28.0).children([
        column().gap(10.0).children([name, motto]),
        menu,
        level_stars.totals().view(theme::DETAIL).centred(),
    ]);
    let side = column().scrolling().fill(theme::BACKDROP).pad(44.0, 8.0);
    let words = words.style(|node| node.margin = UiRect::vertical(Val::Auto));
    row().cover().align(AlignItems::Stretch).children([
        side.child(words),
        stage(),
        row().width(24.0),
    ])
}

fn resume(index: usize) -> Element {
    let level = shortened(&Campaign::built_in().title(index), 29);
    choice("Continue", level, Tone::Primary)
        .height(56.0)
        .on_press(play_level(index))
        .autofocus()
}

/// A wide button with a few words about it on the right.
fn choice(label: &str, about: String, tone: Tone) -> Element {
    let ink = tone.ink(theme::MUTED);
    button(label, tone)
        .style(|node| {
            node.flex_direction = FlexDirection::Row;
            node.justify_content = JustifyContent::SpaceBetween;
        })
        .child(text(about, theme::DETAIL).one_line().ink(ink))
}
