//! Choosing a difficulty, the pieces and a seed.

use bevy::prelude::*;

use super::choice::Choice;
use super::seed_field;
use super::seed_field::Typing;
use crate::game::core::{Go, Overlay, Record, Screen, set};
use crate::game::input::Bindings;
use crate::game::ui::page::page;
use crate::game::ui::widgets::{Tone, button, chip, chosen_edge, heading, panel, spacer};
use crate::game::ui::{AddView, Element, Layer, art, column, row, text, theme};
use crate::picture::Sprite;
use crate::solver::{Difficulty, Sort};
use crate::store::Progress;

/// The seeds round the chosen one are listed in a block of this many columns and rows.
const COLUMNS: u64 = 10;
const ROWS: u64 = 3;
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
) -> Element {
    let choice = *choice;
    let grades = Difficulty::ALL.map(|difficulty| grade(difficulty, choice, &record));
    let step = |sign, seed| {
        let face = button(sign, Tone::Plain).width(48.0);
        face.on_press(set(choice.with_seed(seed)))
    };
    // The moment of the click is chance enough, and a browser has it too.
    let drawn = fastrand::Rng::with_seed(time.elapsed().as_micros() as u64).u64(1..=LARGEST_DRAWN);
    let play = button("Play", Tone::Primary).width(170.0).shrink();
    let controls = row().gap(8.0).children([
        step("−", choice.seed.saturating_sub(1)),
        seed_field::view(choice.seed, &typing),
        step("+", choice.seed.saturating_add(1)),
        button("Any seed", Tone::Plain).on_press(set(choice.with_seed(drawn))),
        spacer(),
        play.on_press(Go::Open(Overlay::Generating)).autofocus(),
    ]);
    let about =
        "Type a seed, or pick one. It makes the same puzzle on every machine, with a proven par.";
    let seeds = panel().pad(24.0, 22.0).gap(14.0).children([
        heading("Seed"),
        controls,
        neighbours(choice, &record),
        text(about, theme::DETAIL).muted(),
    ]);
    let body = column()
        .width(860.0)
        .gap(16.0)
        .style(|node| node.max_width = percent(100));
    let body = body.children([
        row().gap(16.0).children(grades),
        pieces(choice, &record),
        seeds,
    ]);
    page(
        "Endless",
        row(),
        column()
            .align(AlignItems::Center)
            .scrolling()
            .child(body.style(|node| node.margin = UiRect::vertical(Val::Auto))),
        &keys,
    )
}

fn grade(difficulty: Difficulty, choice: Choice, progress: &Progress) -> Element {
    let (name, about, heaters) = match difficulty {
        Difficulty::Easy => ("Easy", "A small room", 2),
        Difficulty::Medium => ("Medium", "False trails", 3),
        Difficulty::Hard => ("Hard", "Many pieces of mixed powers", 4),
    };
    let chosen = difficulty == choice.difficulty;
    let heaters = (0..heaters).map(|_| {
        let fan = art(Sprite::Fan, 34.0);
        fan.ink(Color::WHITE.with_alpha(if chosen { 1.0 } else { 0.4 }))
    });
    let wanted = choice.changed_to(
        Choice {
            difficulty,
            ..choice
        },
        progress,
    );
    let edge = chosen_edge(chosen);
    let card = panel().grow().height(130.0).centred().border(2.0, edge);
    card.on_press(set(wanted)).children([
        row().gap(8.0).children(heaters),
        text(name, 22.0).bold(),
        text(about, theme::DETAIL).muted().one_line(),
    ])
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
        (face.border(2.0, chosen_edge(is_on)))
            .children([
                art(picture, 36.0),
                text(name, theme::BODY).bold().one_line(),
                tick,
            ])
            .style(|node| node.min_width = px(170))
            .on_press(set(choice.changed_to(Choice { sorts, ..choice }, progress)))
    };
    row().gap(16.0).wrapping().children(Sort::ALL.map(switch))
}

/// The block of seeds that holds the chosen one, with a mark on each that is won.
fn neighbours(choice: Choice, progress: &Progress) -> Element {
    let first = choice.seed.saturating_sub(1) / (COLUMNS * ROWS) * (COLUMNS * ROWS) + 1;
    let seed = |offset: u64| {
        let Some(other) = first.checked_add(offset).map(|it| choice.with_seed(it)) else {
            return spacer();
        };
        let label = match other.seed {
            ..=LARGEST_DRAWN => other.seed.to_string(),
            seed => format!("…{:04}", seed % 10_000),
        };
        let ink = Tone::primary_if(other == choice).ink(theme::GOOD);
        let won = (other.is_won(progress)).then(|| art(Sprite::Tick, 13.0).ink(ink));
        let face = chip(label, Tone::primary_if(other == choice)).height(38.0);
        let face = face.pad(0.0, 0.0).gap(4.0).grow();
        face.child(won).on_press(set(other))
    };
    let line = |line| {
        let seeds = (0..COLUMNS).map(|column| seed(line * COLUMNS + column));
        row().gap(6.0).children(seeds)
    };
    column().gap(6.0).children((0..ROWS).map(line))
}
