//! The chapters as a row of wings, with the one that is looked at in the middle.

use bevy::prelude::*;

use super::looking::{Looking, RoomWindow, knock};
use crate::game::core::call;
use crate::game::screens::menus::house::{Facade, Light, Plan, window, wing};
use crate::game::screens::menus::level_stars::{Earned, LevelStars};
use crate::game::shared::open_pack::PackLevel;
use crate::game::ui::widgets::{Tone, cut_to_fit, stars};
use crate::game::ui::{Element, column, row, text, theme};
use crate::level::Theme;

const SMALLEST_BAY: Vec2 = Vec2::new(96.0, 108.0);
const LARGEST_BAY: Vec2 = Vec2::new(130.0, 146.0);
/// What a bay keeps free under its window, for a name of two lines.
const UNDER_WINDOW: f32 = 44.0;
/// The length of those two lines together, in the smallest bay.
const NAME_ROOM: f32 = 150.0;
/// How many wings to each side of the middle one can be in sight.
const IN_SIGHT: f32 = 2.9;
/// The wings that are not looked at stand back: this much smaller, and this deep in the night.
const SETBACK: f32 = 0.3;
const DUSK: f32 = 0.62;

/// The row of wings on the floor of a box `size` large, each fitted to `room`.
pub fn view(looking: &Looking, level_stars: &LevelStars, size: Vec2, room: Vec2) -> Element {
    let (all, pack) = (&looking.wings, &level_stars.pack);
    let plan = |rooms| Plan::fit(rooms, room, SMALLEST_BAY, LARGEST_BAY);
    let plans: Vec<_> = all.iter().map(|it| plan(it.rooms.len())).collect();
    let standing = looking.standing;
    let distance = |number: usize| (number as f32 - standing).abs();
    let scale = |number| 1.0 - SETBACK * distance(number).min(1.0);
    let width = |number: usize| scale(number) * plans[number].size().x;
    let middle = |number: usize| (0..number).map(width).sum::<f32>() + width(number) / 2.0;
    let [from, to] = [standing.floor(), standing.ceil()].map(|it| middle(it as usize));
    let eye = from.lerp(to, standing.fract());

    let shown = looking.wing();
    let others = (0..all.len()).filter(|&it| it != shown && distance(it) < IN_SIGHT);
    // First in the tree, and so the same node whichever others are in sight, but drawn in front.
    let has_themes = (pack.chapters().iter()).any(|it| it.theme != Theme::default());
    let wings = [shown].into_iter().chain(others).map(|number| {
        let (plan, rooms) = (plans[number], all[number].rooms.clone());
        let totals = level_stars.totals_of(rooms.clone());
        let facade = Facade {
            number,
            theme: match has_themes {
                true => pack.chapters()[all[number].chapter].theme,
                // In turn, so that no two neighbours are alike.
                false => Theme::ALL[number % Theme::ALL.len()],
            },
            has_fire: totals.won > 0,
            is_all_warm: totals.won == totals.levels,
        };
        let bays = rooms.map(|index| {
            let (level, earned) = (pack.level(index), level_stars[index]);
            let bay = bay(&level, earned, plan.bay);
            match number == shown {
                true => labelled(bay, level, earned, index == looking.room),
                false => bay,
            }
        });
        wing(plan, facade, bays)
            .shaded(theme::SNOW, DUSK * distance(number).min(1.0))
            .scaled(scale(number))
            .at(
                px((size.x / 2.0 + middle(number) - eye - plan.size().x / 2.0).round()),
                Val::Auto,
            )
            .style(|node| node.bottom = px((scale(number) - 1.0) * plan.size().y / 2.0))
            .with(ZIndex(i32::from(number == shown)))
            .keyed((number, number == shown))
    });
    let height = size.y.max(plans[shown].size().y);
    row().size(size.x, height).children(wings)
}

fn bay(level: &PackLevel, earned: Earned, size: Vec2) -> Element {
    let light = match (earned.won, earned.open) {
        (true, _) => Light::Warm,
        (false, true) => Light::Cold,
        (false, false) => Light::Shuttered,
    };
    // A room with several goals shows one, and its neighbours show others.
    let goals = &level.entry().level.draft().goals;
    let guest = goals
        .values()
        .cycle()
        .nth(level.index)
        .map(|goal| goal.picture());
    let sill = (earned.won && earned.rated).then(|| {
        let ground = row().pad(4.0, 1.0).plate(theme::INK, 8.0);
        let sill = row().at(percent(50), Val::Auto).width(0.0).centred();
        (sill.style(|node| node.bottom = px(-4))).child(ground.child(stars(earned.stars, 13.0)))
    });
    let window = window(light, guest, 0.0, size - Vec2::new(12.0, UNDER_WINDOW)).child(sill);
    let bay = column().align(AlignItems::Center).pad(3.0, 2.0).gap(5.0);
    bay.round(12.0).child(window)
}

/// Gives a bay its name and, unless it is locked, makes it a button.
fn labelled(bay: Element, level: PackLevel, earned: Earned, is_chosen: bool) -> Element {
    let (index, entry) = (level.index, level.entry());
    let name = cut_to_fit(&entry.level.draft().name, theme::SMALL, NAME_ROOM);
    let tone = Tone::primary_if(is_chosen && earned.open);
    let ink = tone.ink(if earned.open {
        theme::TEXT
    } else {
        theme::MUTED
    });
    let board = match tone {
        Tone::Primary => theme::ACCENT,
        Tone::Plain => theme::INK,
    };
    let name = text(name, theme::SMALL).bold().centred().ink(ink);
    let plaque = column().pad(4.0, 2.0).plate(board, 7.0).child(name);
    let bay = bay.child(plaque.style(|node| node.width = percent(100)));
    let bay = bay.child(entry.is_side_room.then(side_room_sign));
    if !earned.open {
        return bay;
    }
    bay.on_press(call(knock, level))
        .autofocus_if(is_chosen)
        .with(RoomWindow(index))
        .keyed(index)
}

/// The sign over the window of a room that is off the way to the ending.
fn side_room_sign() -> Element {
    let words = text("Side room", theme::SMALL).bold().one_line();
    let sign = row().pad(5.0, 0.0).plate(theme::FROST, 7.0);
    let sign = sign.border(1.5, theme::INK).child(words.ink(theme::INK));
    let hook = row().at(percent(50), px(-1)).width(0.0).centred();
    hook.child(sign)
}
