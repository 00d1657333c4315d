//! Where the house, the preview and the ways to other chapters lie in each form of window.

use bevy::prelude::*;

use super::looking::{Looking, Wing, turn_by, turn_to};
use super::preview::Preview;
use super::wings;
use crate::game::core::{Form, Go, Screen, Viewport, call};
use crate::game::input::{Bindings, Swipes};
use crate::game::screens::menus::level_stars::LevelStars;
use crate::game::shared::naming::counted;
use crate::game::ui::widgets::{Tone, chip, cut_to_fit, heading, icon_button, shortened};
use crate::game::ui::{
    AddView, Drawing, Element, Icon, Layer, column, drawing, drawn_in, night, page, row, snowfall,
    text, theme,
};
use crate::pack::Pack;

/// The most wings that have a button of their own. The arrows reach the rest.
const MOST_NUMBERS: usize = 8;
/// The line for the arrows and the chapter's name, when it is not the top one.
const CHAPTER_LINE: f32 = 52.0;
/// The snow that is seen between the house and whatever is below it.
const YARD: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Layer::Screen, in_state(Screen::Levels), view);
}

fn view(
    looking: Res<Looking>,
    level_stars: Res<LevelStars>,
    viewport: Res<Viewport>,
    keys: Res<Bindings>,
    mut preview: Preview,
) -> Element {
    let (size, shown) = (viewport.size, looking.wing());
    let card_size = Vec2::from(viewport.pick(
        (size.x.min(900.0) - 32.0, 130.0),
        (size.x - 12.0, 178.0),
        (238.0, size.y - 68.0),
    ));
    let card = preview.of(looking.room).size(card_size.x, card_size.y);
    let card_left = viewport.pick(0.5, 0.5, 1.0) * (size.x - card_size.x - 12.0) + 6.0;
    let card = card.at(px(card_left), px(size.y - card_size.y - 8.0));

    let under_card = card_size.y + 20.0;
    let ground = viewport.pick(under_card, under_card, 0.0) + YARD;
    let top = viewport.pick(64.0, 60.0 + CHAPTER_LINE, 52.0);
    let plot = Vec2::new(
        viewport.pick(size.x, size.x, card_left),
        size.y - top - ground,
    );
    let room = plot
        - Vec2::new(
            viewport.pick(360.0, 28.0, 24.0),
            viewport.pick(56.0, 36.0, 4.0),
        );
    let house = wings::view(&looking, &level_stars, plot, room);
    // A wing with more storeys than the window has room for scrolls. Any other is left unclipped.
    let lot = column().at(px(0), px(top)).size(size.x, plot.y + YARD);
    let lot = match house.fixed_height() > Some(plot.y) {
        true => lot.scrolling().keyed(shown),
        false => lot,
    };

    let [back, on] = [
        (Icon::Left, "Previous chapter", -1),
        (Icon::Right, "Next chapter", 1),
    ]
    .map(|(picture, name, by)| {
        let exists = shown.wrapping_add_signed(by) < looking.wings.len();
        let arrow = icon_button(picture, name, Tone::Plain);
        arrow.on_press(call(turn_by, by)).enabled(exists)
    });
    let name = chapter_name(&level_stars.pack, &looking.wings[shown], &viewport);
    let tally = tally(&level_stars);
    let line = row().gap(8.0);
    let is_only_wing = looking.wings.len() == 1;
    let above = match viewport.form {
        Form::Wide | Form::Landscape if is_only_wing => vec![page::header(name, tally, &keys)],
        Form::Wide => {
            let ways = line
                .child(back)
                .children(numbers(&looking, &level_stars, size.x))
                .child(on);
            vec![page::header(
                name,
                row().gap(20.0).children([ways, tally]),
                &keys,
            )]
        }
        Form::Landscape => vec![page::header(name, line.children([back, on, tally]), &keys)],
        Form::Portrait => vec![
            page::header(page::name("Levels"), tally, &keys),
            (line.height(CHAPTER_LINE).pad(12.0, 0.0)).children([back, name.grow().centred(), on]),
        ],
    };
    let swipes = Swipes {
        back: call(turn_by, -1),
        on: call(turn_by, 1),
    };
    (night(ground + 40.0).with(swipes))
        .children([snowfall(), lot.child(house), garden(card_left, ground)])
        .children(above)
        .child(card)
}

fn chapter_name(pack: &Pack, wing: &Wing, viewport: &Viewport) -> Element {
    let chapter = &pack.chapters()[wing.chapter];
    let [first, last] = [wing.rooms.start + 1, wing.rooms.end].map(|it| it - chapter.levels.start);
    let count = match (pack.chapters().len(), wing.rooms == chapter.levels) {
        (1, true) => counted(wing.rooms.len(), "level"),
        (1, false) => format!("Levels {first}–{last}"),
        (_, true) => format!("Chapter {}", wing.chapter + 1),
        (_, false) => format!("Chapter {} · {first}–{last}", wing.chapter + 1),
    };
    let count = heading(&count).ink(theme::ACCENT);
    let room = viewport.pick(300.0, viewport.size.x - 140.0, viewport.size.x - 380.0);
    let name = text(
        cut_to_fit(&chapter.name, theme::HEADLINE, room),
        theme::HEADLINE,
    )
    .bold();
    let both = [count.one_line(), name.one_line()];
    match viewport.form {
        Form::Wide => {
            let line = row().gap(10.0);
            let blurb = cut_to_fit(&chapter.blurb, theme::DETAIL, 640.0);
            let blurb = text(blurb, theme::DETAIL).muted();
            column().children([line.children(both), blurb])
        }
        Form::Portrait | Form::Landscape => column().children(both),
    }
}

/// A button for each of the wings round the one on show, as many as a window this wide holds.
fn numbers(looking: &Looking, level_stars: &LevelStars, width: f32) -> Vec<Element> {
    let (wings, shown, pack) = (&looking.wings, looking.wing(), &level_stars.pack);
    let most = (((width - 880.0) / 52.0) as usize).min(MOST_NUMBERS);
    let first = (shown.saturating_sub(most / 2)).min(wings.len().saturating_sub(most));
    let near = wings.iter().enumerate().skip(first).take(most);
    let buttons = near.map(|(number, wing)| {
        let chapter = &pack.chapters()[wing.chapter];
        let label = match wing.rooms.start - chapter.levels.start {
            room if pack.chapters().len() == 1 => (room + 1).to_string(),
            0 => (wing.chapter + 1).to_string(),
            _ => "…".into(),
        };
        let face = chip(label, Tone::primary_if(number == shown));
        let face = face.size(32.0, 34.0).pad(0.0, 0.0);
        let face = face.named(shortened(&chapter.name, 60));
        let is_open = level_stars[wing.rooms.clone()].iter().any(|it| it.open);
        let dusk = if is_open || number == shown { 0.0 } else { 0.6 };
        face.shaded(theme::SNOW, dusk)
            .on_press(call(turn_to, number))
    });
    buttons.collect()
}

/// The stars so far and, once the way is at its end, the way to see the ending again.
fn tally(level_stars: &LevelStars) -> Element {
    let totals = level_stars.totals();
    let ending = level_stars.way.is_finished().then(|| {
        icon_button(Icon::Heart, "The ending", Tone::Primary).on_press(Go::To(Screen::Ending))
    });
    row()
        .gap(12.0)
        .child(totals.stars(theme::BODY))
        .child(ending)
}

/// What stands in the snow to each side of the preview, where `margin` is left for it.
fn garden(margin: f32, ground: f32) -> Element {
    let things = [
        (
            drawn_in!("outdoors/lamp"),
            Vec2::new(105.0, 228.0),
            -0.5,
            0.3,
        ),
        (drawn_in!("outdoors/bush"), Vec2::new(90.0, 54.0), -0.8, 0.2),
        (drawn_in!("outdoors/fox"), Vec2::new(110.0, 90.0), 0.5, 0.3),
    ];
    let things = things.map(|(thing, size, side, depth): (_, Vec2, f32, f32)| {
        let inset = px((1.0 - side.abs()) * margin - size.x / 2.0);
        let thing = drawing(thing, size.x, size.y).at(Val::Auto, Val::Auto);
        thing.style(|node| {
            node.bottom = px(depth * ground);
            *(if side < 0.0 {
                &mut node.left
            } else {
                &mut node.right
            }) = inset;
        })
    });
    let garden = row().cover().children(things);
    garden.shown_if(|viewport| viewport.form == Form::Wide && viewport.size.x > 1160.0)
}
