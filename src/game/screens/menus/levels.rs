//! Choosing a level of the campaign.

use bevy::prelude::*;

use super::level_stars::{Earned, LevelStars};
use super::progression;
use super::progression::play_level;
use super::thumbnails::{Look, Thumbnails};
use crate::campaign::{Campaign, Chapter};
use crate::game::core::{Go, Preferences, Record, Screen, set};
use crate::game::input::Bindings;
use crate::game::ui::page::page;
use crate::game::ui::widgets::{Tone, chip, heading, spacer, span, stars};
use crate::game::ui::{AddView, Element, Layer, art, column, image, page, row, text, theme};
use crate::picture::Sprite;

const LIST_WIDTH: f32 = 216.0;
const LIST_GAP: f32 = 20.0;
const COLUMNS: u16 = 4;
const CARD_GAP: f32 = 12.0;
const CARD_PADDING: f32 = 10.0;
/// Room for the focus ring inside a box that clips.
const RING: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>();
    app.add_systems(OnEnter(Screen::Levels), enter);
    app.add_view(Layer::Screen, in_state(Screen::Levels), view);
}

/// The index of the chapter on show.
#[derive(Resource, Clone, Copy, Default)]
struct Shown(usize);

fn enter(record: Res<Record>, mut shown: ResMut<Shown>) {
    shown.0 = Campaign::built_in().levels()[progression::current(&record)].chapter;
}

fn view(
    shown: Res<Shown>,
    level_stars: Res<LevelStars>,
    record: Res<Record>,
    preferences: Res<Preferences>,
    keys: Res<Bindings>,
    scale: Res<UiScale>,
    window: Single<&Window>,
    mut thumbnails: ResMut<Thumbnails>,
) -> Element {
    let chapters = Campaign::built_in().chapters();
    let chapter = &chapters[shown.0];
    let picture = picture_size(window.width() / scale.0);
    let pixels = (picture * scale.0 * window.scale_factor()).round();
    let current = progression::current(&record);
    let cards = chapter.levels.clone().map(|index| {
        let look = Look {
            solved: level_stars[index].won,
            palette: preferences.palette(),
            pixels: pixels.as_uvec2().max(UVec2::ONE),
        };
        let drawn = thumbnails.get(index, look).map_or_else(row, image);
        card(index, level_stars[index], drawn, picture).autofocus_if(index == current)
    });
    let grid = row().gap(CARD_GAP).pad(RING, RING).children(cards);
    let grid = grid.style(|node| {
        (node.flex_wrap, node.align_items) = (FlexWrap::Wrap, AlignItems::Stretch);
    });
    let any_locked = level_stars[chapter.levels.clone()]
        .iter()
        .any(|it| !it.open);
    let levels = column().grow().gap(10.0).children([
        column().gap(3.0).pad(RING, RING).children([
            text(&chapter.name, 22.0).bold(),
            text(&chapter.blurb, theme::BODY).muted(),
        ]),
        column().grow().scrolling().keyed(shown.0).child(grid),
        key(any_locked),
    ]);

    let tabs = (chapters.iter().enumerate())
        .map(|(index, chapter)| tab(index, chapter, &level_stars, index == shown.0));
    let totals = level_stars.totals();
    let ending = (totals.won == totals.levels)
        .then(|| chip("The ending", Tone::Plain).on_press(Go::To(Screen::Ending)));
    let list = column().width(LIST_WIDTH).scrolling().pad(RING, RING);
    let body = row()
        .gap(LIST_GAP)
        .align(AlignItems::Stretch)
        .children([list.gap(8.0).children(tabs).child(ending), levels]);
    page("Levels", totals.view(theme::BODY), body, &keys)
}

/// The size of a card's picture in an interface this wide.
fn picture_size(interface: f32) -> Vec2 {
    let content = (interface - 2.0 * page::MARGIN).min(page::WIDEST);
    let grid = content - LIST_WIDTH - LIST_GAP - 2.0 * RING;
    let card = (grid + CARD_GAP) / f32::from(COLUMNS) - CARD_GAP;
    let width = (card - 2.0 * CARD_PADDING - 1.0).floor().max(1.0);
    Vec2::new(width, width.min(160.0))
}

fn tab(index: usize, chapter: &Chapter, level_stars: &LevelStars, chosen: bool) -> Element {
    let totals = level_stars.totals_of(chapter.levels.clone());
    let open = level_stars[chapter.levels.clone()].iter().any(|it| it.open);
    let count = format!("{} / {}", totals.stars, totals.most_stars());
    let tally = row().gap(4.0).children(if open {
        vec![
            art(Sprite::Star, 12.0).ink(theme::ACCENT),
            text(count, theme::SMALL).muted().one_line(),
        ]
    } else {
        vec![art(Sprite::Lock, 14.0).muted()]
    });
    let share = totals.won as f32 / totals.levels.max(1) as f32;
    let bar = [(1.0, theme::SUNKEN), (share, theme::ACCENT)];
    let bar = bar.map(|(share, colour)| span(0.0, share, 4.0, colour));
    let name = text(&chapter.name, theme::BODY).bold();
    let number = heading(&format!("Chapter {}", index + 1));
    column()
        .gap(5.0)
        .pad(14.0, 11.0)
        .plate(if chosen { theme::RAISED } else { theme::PANEL }, 12.0)
        .children([
            row().children([number.one_line(), spacer(), tally]),
            if open { name } else { name.muted() },
            row().height(4.0).children(bar),
        ])
        .on_press(set(Shown(index)))
}

fn card(index: usize, earned: Earned, picture: Element, size: Vec2) -> Element {
    let level = &Campaign::built_in().levels()[index].level;
    let par = level.par().filter(|_| earned.open);
    let par = par.map(|par| text(format!("Par {}", par.ticks), theme::SMALL).muted());
    let (ink, shade) = if earned.open {
        (theme::TEXT, Color::WHITE)
    } else {
        (theme::MUTED, Color::WHITE.with_alpha(0.06))
    };
    let lock = (!earned.open).then(|| {
        let lock = art(Sprite::Lock, 30.0).muted();
        row().cover().centred().child(lock)
    });
    let name = Campaign::built_in().title(index);
    let picture = picture.size(size.x, size.y).ink(shade);
    let card = column()
        .width(size.x + 2.0 * CARD_PADDING)
        .gap(6.0)
        .pad(CARD_PADDING, CARD_PADDING)
        .plate(theme::PANEL, 14.0)
        .children([
            row().centred().child(picture).child(lock),
            text(name, theme::DETAIL).bold().ink(ink).width(size.x),
            spacer(),
            row()
                .children([stars(earned.stars, 16.0), spacer()])
                .child(par.map(Element::one_line)),
        ]);
    if earned.open {
        card.on_press(play_level(index))
    } else {
        card
    }
}

/// What the signs on the cards mean.
fn key(any_locked: bool) -> Element {
    let sign = |sprite, ink, words| {
        row().gap(6.0).children([
            art(sprite, 14.0).ink(ink),
            text(words, theme::SMALL).muted().one_line(),
        ])
    };
    let lock = any_locked.then(|| sign(Sprite::Lock, theme::MUTED, "Each win opens another"));
    let stars = sign(Sprite::Star, theme::ACCENT, "A win, near par, par");
    let laurel = sign(Sprite::Laurel, theme::GOOD, "Par with the fewest heaters");
    let line = row().gap(20.0).pad(RING, 0.0);
    line.children([stars, laurel]).child(lock)
}
