//! Choosing a difficulty, the pieces and a seed.

use bevy::prelude::*;

use super::choice::Choice;
use super::seed_field;
use super::seed_field::Typing;
use crate::game::core::{Form, Go, Overlay, Record, Screen, Viewport, set};
use crate::game::input::Bindings;
use crate::game::ui::page::page;
use crate::game::ui::widgets::{
    Tone, button, chip, heading, icon_button, main_button, panel, spacer,
};
use crate::game::ui::{AddView, Element, Icon, Layer, art, column, row, text, theme};
use crate::picture::Sprite;
use crate::solver::{Difficulty, Sort};
use crate::store::Progress;

/// The seeds round the chosen one are listed in a block of this many.
const BLOCK: u64 = 30;
/// A seed drawn by chance is short enough to tell to a friend.
const LARGEST_DRAWN: u64 = 999_999;

pub(super) fn plugin(app: &mut App) {
    let move_on = |mut choice: ResMut<Choice>, won: Res<Record>| *choice = choice.onwards(&won);
    app.add_systems(OnEnter(Screen::Endless), move_on);
    app.add_view(Layer::Screen, in_state(Screen::Endless), view);
}

fn view(
    choice: Res<Choice>,
    typing: Res<Typing>,
    record: Res<Record>,
    keys: Res<Bindings>,
    time: Res<Time<Real>>,
    viewport: Res<Viewport>,
) -> Element {
    let choice = *choice;
    let grades = Difficulty::ALL.map(|difficulty| grade(difficulty, choice, &record, &viewport));
    let step = |sign, name, seed| {
        let face = icon_button(sign, name, Tone::Plain);
        face.on_press(set(choice.with_seed(seed)))
    };
    // The moment of the click is chance enough, and a browser has it too.
    let drawn = fastrand::Rng::with_seed(time.elapsed().as_micros() as u64).u64(1..=LARGEST_DRAWN);
    let play = main_button(Icon::Play, "Play").on_press(Go::Open(Overlay::Generating));
    let play = play.autofocus();
    let seed = row().gap(8.0).children([
        step(Icon::Minus, "Seed before", choice.seed.saturating_sub(1)),
        seed_field::view(choice.seed, &typing).shrink(),
        step(Icon::Plus, "Seed after", choice.seed.saturating_add(1)),
    ]);
    let any = button("Any seed", Tone::Plain).on_press(set(choice.with_seed(drawn)));
    let controls = match viewport.form {
        Form::Portrait => column()
            .gap(8.0)
            .children([seed, row().gap(8.0).children([any, play.grow()])]),
        Form::Wide | Form::Landscape => {
            row()
                .gap(8.0)
                .children([seed.shrink(), any, spacer(), play.width(150.0)])
        }
    };
    let about =
        "Type a seed, or pick one. It makes the same puzzle on every machine, with a proven par.";
    let gap = viewport.pick(14.0, 8.0, 8.0);
    let seeds = panel().pad(1.5 * gap, 1.5 * gap).gap(gap).children([
        heading("Seed"),
        controls,
        neighbours(choice, &record, viewport.pick(10, 6, 10)),
        text(about, theme::DETAIL).muted(),
    ]);
    let grades = row().gap(gap).align(AlignItems::Stretch).children(grades);
    let body =
        column()
            .gap(gap)
            .pad(3.0, 3.0)
            .children([grades, pieces(choice, &record).gap(gap), seeds]);
    let body = body.style(|node| node.margin = UiRect::vertical(Val::Auto));
    page("Endless", row(), column().scrolling().child(body), &keys)
}

fn grade(
    difficulty: Difficulty,
    choice: Choice,
    progress: &Progress,
    viewport: &Viewport,
) -> Element {
    let (name, about, heaters) = match difficulty {
        Difficulty::Easy => ("Easy", "A small room", 2),
        Difficulty::Medium => ("Medium", "False trails", 3),
        Difficulty::Hard => ("Hard", "Many pieces of mixed powers", 4),
    };
    let chosen = difficulty == choice.difficulty;
    let heaters = (0..heaters).map(|_| {
        let heater = art(Sprite::Heater, viewport.pick(48.0, 25.0, 26.0));
        heater.ink(Color::WHITE.with_alpha(if chosen { 1.0 } else { 0.4 }))
    });
    let wanted = choice.changed_to(
        Choice {
            difficulty,
            ..choice
        },
        progress,
    );
    let space = viewport.pick(14.0, 8.0, 4.0);
    let card = panel()
        .grow()
        .pad(4.0, space)
        .gap(space / 2.0)
        .border(2.0, edge(chosen));
    card.on_press(set(wanted)).children([
        row().centred().children(heaters),
        text(
            name,
            viewport.pick(theme::HEADLINE, theme::LARGE, theme::LARGE),
        )
        .bold()
        .centred(),
        text(
            about,
            viewport.pick(theme::DETAIL, theme::SMALL, theme::SMALL),
        )
        .muted()
        .centred(),
    ])
}

/// The border of a card, which would otherwise be lost against the sky.
fn edge(is_chosen: bool) -> Color {
    if is_chosen {
        theme::ACCENT
    } else {
        theme::RAISED
    }
}

/// A switch for each sort of piece that the level can be built round.
fn pieces(choice: Choice, progress: &Progress) -> Element {
    let switch = |sort| {
        let (name, picture) = match sort {
            Sort::Screens => ("Screens", Sprite::Screen),
            Sort::Coolers => ("Coolers", Sprite::Cooler),
            Sort::Thermostats => ("Thermostats", Sprite::Thermostat),
        };
        let (is_on, sorts) = (choice.sorts.has(sort), choice.sorts.toggled(sort));
        let tick = art(Sprite::Tick, 16.0).ink(if is_on { theme::GOOD } else { Color::NONE });
        let face = row()
            .centred()
            .grow()
            .height(52.0)
            .gap(6.0)
            .plate(theme::PANEL, 14.0);
        (face.border(2.0, edge(is_on)))
            .children([
                art(picture, 36.0),
                text(name, theme::DETAIL).bold().one_line(),
                tick,
            ])
            .adapt(|face, viewport| match viewport.form {
                Form::Portrait => (face.height(84.0).gap(0.0))
                    .style(|node| node.flex_direction = FlexDirection::Column),
                Form::Wide => face,
                Form::Landscape => face.height(theme::TARGET),
            })
            .on_press(set(choice.changed_to(Choice { sorts, ..choice }, progress)))
    };
    row().children(Sort::ALL.map(switch))
}

/// The block of seeds that holds the chosen one, with a mark on each that is won.
fn neighbours(choice: Choice, progress: &Progress, columns: u16) -> Element {
    let first = choice.seed.saturating_sub(1) / BLOCK * BLOCK + 1;
    let seed = |offset: u64| {
        let Some(other) = first.checked_add(offset).map(|it| choice.with_seed(it)) else {
            return row();
        };
        let label = match other.seed {
            ..=LARGEST_DRAWN => other.seed.to_string(),
            seed => format!("…{:04}", seed % 10_000),
        };
        let ink = Tone::primary_if(other == choice).ink(theme::GOOD);
        let won = (other.is_won(progress)).then(|| art(Sprite::Tick, 13.0).ink(ink));
        let face = chip(label, Tone::primary_if(other == choice)).height(38.0);
        let face = face.pad(0.0, 0.0).gap(4.0);
        face.child(won).on_press(set(other))
    };
    column()
        .grid(columns)
        .gap(6.0)
        .children((0..BLOCK).map(seed))
}
