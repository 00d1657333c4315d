//! The card of today's puzzle: the past week, how the chosen day went, and the way in.

use bevy::prelude::*;

use super::making::{Chosen, Making, play_day, played};
use super::{result, words};
use crate::daily::Day;
use crate::game::core::{Form, Intent, Overlay, Record, Shortcut, Viewport, call, set};
use crate::game::input::Bindings;
use crate::game::platform::Clock;
use crate::game::screens::play::Session;
use crate::game::ui::page::notice;
use crate::game::ui::widgets::{self, Tone, chosen_edge, pictured_button, stars};
use crate::game::ui::{AddView, Element, Icon, Layer, column, row, text, theme};
use crate::store::{Diary, Stars};

/// A day that was missed can be made up for this long.
const DAYS_OPEN: usize = 7;
/// No right clock says a year before this.
const EARLIEST_YEAR: i16 = 2025;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Layer::Dialog, in_state(Overlay::Daily), view);
}

fn view(
    chosen: Res<Chosen>,
    making: Res<Making>,
    clock: Res<Clock>,
    record: Res<Record>,
    session: Option<Res<Session>>,
    keys: Res<Bindings>,
    viewport: Res<Viewport>,
) -> Element {
    let (diary, now) = (record.diary(), clock.now());
    let (day, today) = (chosen.day(&clock), clock.today());
    let result = diary.result(day);
    let (label, request) = match result {
        _ if played(session.as_deref()) == Some(day) => ("Back to it", Shortcut::Back.into()),
        _ if making.wanted.is_some() => ("Making it…", call(play_day, day)),
        Some(_) => ("Play again", call(play_day, day)),
        None => ("Play", call(play_day, day)),
    };
    let action = |picture, label, request: Intent, is_first| {
        let face = pictured_button(picture, label, Tone::primary_if(is_first));
        face.grow().on_press(request).autofocus_if(is_first)
    };
    let copy = result.map(|it| call(result::copy, (day, it)));
    let actions = (row().gap(8.0))
        .child(copy.map(|copy| action(Icon::Share, "Copy result", copy, true)))
        .child(action(Icon::Play, label, request, result.is_none()));

    let mut days = Vec::from_iter(today.and_earlier().take(DAYS_OPEN));
    days.reverse();
    let tile = |it| tile(it, today, diary).border(2.0, chosen_edge(it == day));
    let week = row().gap(3.0).children(days.into_iter().map(tile));
    let (news, ink) = match diary.streak(today) {
        _ if now.year() < EARLIEST_YEAR => (
            "The date is your clock’s. If it is wrong, this is not the puzzle that others have."
                .into(),
            theme::ACCENT,
        ),
        _ if day != today && diary.result(today).is_none() => {
            ("Today’s puzzle is waiting".into(), theme::ACCENT)
        }
        0 | 1 => (words::until_next(now.time()), theme::MUTED),
        days => (
            format!("{days} days in a row · {}", words::until_next(now.time())),
            theme::MUTED,
        ),
    };
    let gap = viewport.pick(14.0, 12.0, 6.0);
    let body = column().gap(gap).children([
        week,
        account(day, diary, viewport.form),
        actions,
        text(news, theme::SMALL).ink(ink).centred(),
    ]);
    notice(
        "Today’s puzzle",
        viewport.pick(460.0, 460.0, 520.0),
        body,
        &keys,
    )
}

/// One day of the week, with its stars.
fn tile(day: Day, today: Day, diary: &Diary) -> Element {
    let name = match day == today {
        true => text("Today", theme::SMALL).bold().ink(theme::ACCENT),
        false => text(day.written("%a"), theme::SMALL).muted(),
    };
    // A tile has no room for the laurel.
    let earned = diary.result(day).map(|it| Stars {
        fewest_heaters: false,
        ..it.stars()
    });
    let face = column().centred().grow().height(66.0).gap(2.0);
    (face.plate(theme::RAISED, 10.0))
        .children([
            name.one_line(),
            text(day.written("%-d"), theme::LARGE).bold().one_line(),
            stars(earned, 11.0),
        ])
        .on_press(set(Chosen(Some(day).filter(|_| day != today))))
}

/// What `day` holds, and how it has gone.
fn account(day: Day, diary: &Diary, form: Form) -> Element {
    let what = column().gap(2.0).children([
        text(day.written("%A %-d %B %Y"), theme::LARGE).bold(),
        text(words::kind(day), theme::DETAIL).muted(),
    ]);
    let result = diary.result(day);
    let lines = match (result, diary.attempts(day)) {
        (Some(it), _) => [words::against_par(it), words::effort(it)],
        (None, 0) => ["Not played yet".into(), "The same for everyone".into()],
        (None, tried) => ["Not won yet".into(), words::so_far(tried)],
    };
    let [first, second] = lines;
    let how = row().gap(12.0).children([
        stars(result.map(|it| it.stars()), 26.0),
        column().children([
            text(first, theme::BODY).bold().one_line(),
            text(second, theme::SMALL).muted().one_line(),
        ]),
    ]);
    widgets::card().child(match form {
        Form::Landscape => row().gap(8.0).children([what.grow(), how]),
        Form::Wide | Form::Portrait => column().gap(10.0).children([what, how]),
    })
}
