//! The title and the main menu.

use bevy::prelude::*;

use super::level_stars::LevelStars;
use super::progression::play_level;
use crate::game::board::stage;
use crate::game::core::{Form, Go, Overlay, Record, Screen, Viewport};
use crate::game::platform::{Clock, IN_BROWSER};
use crate::game::screens::daily::todays_line;
use crate::game::shared::naming::counted;
use crate::game::shared::open_pack::{OwnPack, PackLevel, Provenance};
use crate::game::ui::widgets::{Tone, button, cut_to_fit, key_face, panel, snow_cap, top_line};
use crate::game::ui::{AddView, Element, Icon, Layer, art, column, icon, row, text, theme};
use crate::pack::Pack;
use crate::picture::{Sprite, font};

const MENU_WIDTH: f32 = 380.0;
const MODES: [(Icon, &str, &str, Screen); 4] = [
    (Icon::House, "Levels", "The campaign", Screen::Levels),
    (Icon::Endless, "Endless", "Always another", Screen::Endless),
    (
        Icon::Flame,
        "Sandbox",
        "No goal, no limits",
        Screen::Sandbox,
    ),
    (Icon::Edit, "Workshop", "Make and share", Screen::Workshop),
];
const OTHERS: [(&str, Go); 4] = [
    ("Rules", Go::Open(Overlay::Rules)),
    ("Settings", Go::Open(Overlay::Settings)),
    ("Credits", Go::Open(Overlay::Credits)),
    ("Quit", Go::Quit),
];

pub(super) fn plugin(app: &mut App) {
    app.add_view(Layer::Screen, in_state(Screen::Title), view);
}

fn view(
    own: Res<OwnPack>,
    record: Res<Record>,
    level_stars: Res<LevelStars>,
    viewport: Res<Viewport>,
    clock: Res<Clock>,
) -> Element {
    let tall = viewport.pick(64.0, 58.0, 54.0);
    let mode = |&(picture, label, about, screen): &(Icon, &str, &str, Screen)| {
        let face = choice(picture, label, about, Tone::Plain);
        face.height(tall).grow().on_press(Go::To(screen))
    };
    // An exported game is its pack and no more.
    let is_exported = own.provenance == Provenance::Exported;
    let is_new = is_exported && own.last_played(&record).is_none();
    let onward = if is_new { "Play" } else { "Continue" };
    let count = counted(own.levels().len(), "level");
    let only_levels = [(Icon::House, "Levels", &*count, Screen::Levels)];
    let modes = if is_exported {
        &only_levels[..]
    } else {
        &MODES
    };
    let name = |size, room| match is_exported {
        true => pack_name(&own, size, room),
        false => name(size),
    };
    let modes = (modes.chunks(2)).map(|pair| row().gap(8.0).children(pair.iter().map(mode)));
    let others = OTHERS.into_iter();
    let others = (others.filter(|&(_, go)| go != Go::Quit || !IN_BROWSER)).map(|(label, go)| {
        let face = button(label, Tone::Plain).height(theme::TARGET);
        face.pad(0.0, 0.0).grow().on_press(go)
    });
    let today = todays_line(record.diary(), clock.today());
    let today = choice(Icon::Calendar, "Today’s puzzle", &today, Tone::Plain);
    let totals = level_stars.totals().view(theme::DETAIL);
    let menu = (panel().pad(14.0, 14.0).gap(8.0).child(snow_cap()))
        .child(resume(level_stars.pack.level(level_stars.current), onward).height(tall + 6.0))
        .child((!is_exported).then(|| today.height(tall).on_press(Go::Open(Overlay::Daily))))
        .children(modes)
        .child(row().gap(8.0).children(others))
        .child(totals.height(24.0).centred());

    let screen = row().cover().align(AlignItems::Stretch);
    let beside = |side: f32| column().justify(JustifyContent::Center).pad(side, 0.0);
    match viewport.form {
        Form::Wide => {
            let dusk = [0.94, 0.8, 0.0].map(|it| ColorStop::auto(theme::BACKDROP.with_alpha(it)));
            let dusk = BackgroundGradient::from(LinearGradient::to_right(dusk.to_vec()));
            let side = beside(48.0).gap(34.0).with(dusk);
            let side = side.children([name(54.0, MENU_WIDTH), menu.width(MENU_WIDTH)]);
            screen.children([
                side,
                column().grow().pad(0.0, 48.0).child(stage()),
                row().width(40.0),
            ])
        }
        Form::Portrait => column().cover().children([
            top_line()
                .centred()
                .height(0.15 * viewport.size.y)
                .child(name(42.0, viewport.size.x - 24.0)),
            stage(),
            column().pad(8.0, 12.0).child(menu),
        ]),
        Form::Landscape => {
            let width = MENU_WIDTH.min(0.55 * viewport.size.x);
            let name = name(36.0, viewport.size.x - width - 48.0);
            let name = top_line().centred().height(84.0).child(name);
            let menu = menu.width(width);
            screen.children([
                column().grow().children([name, stage()]),
                beside(12.0).child(menu),
            ])
        }
    }
}

/// The game's name in letters `size` high, with its icon and its motto.
fn name(size: f32) -> Element {
    let name = row().gap(size / 4.0).children([
        art(Sprite::Icon, 1.25 * size),
        text("Warmfront", size).bold().one_line(),
    ]);
    let motto = text(
        "Place the heaters. Watch the room warm.",
        (size / 3.0).max(theme::DETAIL),
    );
    column()
        .centred()
        .gap(size / 8.0)
        .children([name, motto.one_line().ink(theme::FROST)])
}

/// The same for an exported game, in a box `room` wide, however long its words are.
fn pack_name(pack: &Pack, size: f32, room: f32) -> Element {
    let two_lines = |words: &str, size| cut_to_fit(words, size, 1.6 * room);
    let size = (0.95 * room / font::width(&pack.name)).clamp(theme::LARGE, size);
    let blurb = Some(&*pack.blurb).filter(|it| !it.is_empty());
    let blurb = two_lines(blurb.unwrap_or("A Warmfront game"), theme::DETAIL);
    column().width(room).gap(4.0).children([
        text(two_lines(&pack.name, size), size.floor())
            .bold()
            .centred(),
        text(blurb, theme::DETAIL).centred().ink(theme::FROST),
    ])
}

fn resume(level: PackLevel, label: &str) -> Element {
    let title = cut_to_fit(&level.title(), theme::DETAIL, 230.0);
    choice(Icon::Play, label, &title, Tone::Primary)
        .on_press(play_level(level))
        .autofocus()
}

/// A button with a picture, and a few words under its label.
fn choice(picture: Icon, label: &str, about: &str, tone: Tone) -> Element {
    let (large, small) = match tone {
        Tone::Primary => (theme::HEADLINE, theme::DETAIL),
        Tone::Plain => (theme::LARGE, theme::SMALL),
    };
    let words = column().children([
        text(label, large)
            .bold()
            .one_line()
            .ink(tone.ink(theme::TEXT)),
        text(about, small).one_line().ink(tone.ink(theme::MUTED)),
    ]);
    let face = key_face(tone)
        .justify(JustifyContent::Start)
        .pad(12.0, 0.0)
        .gap(10.0);
    face.children([icon(picture, 26.0).ink(tone.ink(theme::ACCENT)), words])
}
