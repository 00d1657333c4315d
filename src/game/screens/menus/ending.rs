//! The end of the campaign: everything that the player kept warm, or cool, takes a bow.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::level_stars::LevelStars;
use crate::game::core::{Go, Motion, Overlay, Record, Screen, Step};
use crate::game::shared::sound::Cue;
use crate::game::ui::widgets::{Tone, button};
use crate::game::ui::{AddView, Element, Layer, art, column, row, text, theme};
use crate::level::Picture;
use crate::picture::{Mood, Sprite};

/// The flag that says the ending has been shown.
pub const SEEN: &str = "ending";
const SECONDS: f32 = 7.0;
const SPARKS: u8 = 60;

pub(super) fn plugin(app: &mut App) {
    let shown = in_state(Screen::Ending);
    app.init_resource::<Party>();
    app.add_systems(OnEnter(Screen::Ending), enter);
    app.add_systems(Update, pass_time.run_if(shown).in_set(Step::Advance));
    app.add_view(Layer::Screen, in_state(Screen::Ending), view);
}

/// How many seconds of the celebration have passed.
#[derive(Resource, Default)]
struct Party(f32);

fn enter(mut party: ResMut<Party>, mut record: ResMut<Record>, mut cues: MessageWriter<Cue>) {
    party.0 = 0.0;
    record.set_flag(SEEN);
    cues.write(Cue::Win);
}

fn pass_time(mut party: ResMut<Party>, mut motion: ResMut<Motion>) {
    if motion.reduced {
        party.0 = SECONDS;
    } else if party.0 < SECONDS {
        party.0 += motion.delta;
        motion.keep_awake();
    }
}

fn view(party: Res<Party>, level_stars: Res<LevelStars>) -> Element {
    let totals = level_stars.totals();
    let left = if totals.stars < totals.most_stars() {
        "Some rooms can still be warmed sooner, and Endless never runs out of new ones."
    } else if totals.laurels < totals.levels {
        "Every one at par. Some can still be done with fewer heaters."
    } else {
        "Every one at par, with no heater to spare. It cannot be done better."
    };
    let words = column().centred().gap(10.0).children([
        text("Every room is warm", 48.0).bold(),
        text("Thank you for playing.", 22.0).ink(theme::ACCENT),
        text(left, theme::LARGE).muted(),
    ]);
    let ways = [
        ("Levels", Go::To(Screen::Levels)),
        ("Endless", Go::To(Screen::Endless)),
        ("Credits", Go::Open(Overlay::Credits)),
        ("Main menu", Go::To(Screen::Title)),
    ];
    let ways = ways.into_iter().enumerate().map(|(index, (label, go))| {
        let way = button(label, Tone::primary_if(index == 0));
        way.width(140.0).on_press(go).autofocus()
    });
    let guests = Picture::ALL.iter().enumerate();
    let guests = guests.map(|(place, &picture)| guest(picture, place, party.0));
    let sparks = (0..SPARKS).filter(|_| party.0 < SECONDS);
    let sparks = sparks.map(|index| spark(index, party.0));
    let screen = column().cover().centred().gap(40.0).fill(theme::BACKDROP);
    screen.children([
        row().cover().clipped().children(sparks),
        row().gap(4.0).children(guests),
        words,
        totals.view(22.0),
        row().gap(10.0).children(ways),
    ])
}

/// A goal at its happiest, which hops as each of three waves passes down the line.
fn guest(picture: Picture, place: usize, seconds: f32) -> Element {
    const WAVE_SECONDS: f32 = 1.8;
    const HOP_SECONDS: f32 = 0.45;
    let since = (seconds - 0.3 - 0.09 * place as f32).clamp(0.0, 3.0 * WAVE_SECONDS - 0.1);
    let hop = (since % WAVE_SECONDS / HOP_SECONDS).min(1.0);
    art(Sprite::Goal(picture, Mood::Content), 66.0)
        .ink(Color::WHITE)
        .style(|node| node.bottom = px(22.0 * (hop * PI).sin()))
}

/// An ember that rises through the window and fades.
fn spark(index: u8, seconds: f32) -> Element {
    const LIFE_SECONDS: f32 = 3.5;
    // Multiples of an irrational number scatter evenly, with no pattern to see.
    let scatter = |step: f32| (f32::from(index) * step).fract();
    let born = scatter(0.414_214) * (SECONDS - LIFE_SECONDS);
    let age = ((seconds - born) / LIFE_SECONDS).clamp(0.0, 1.0);
    let left = 100.0 * scatter(0.618_034) + 1.5 * (TAU * (age + scatter(0.732_051))).sin();
    let top = 100.0 - age * (55.0 + 45.0 * scatter(0.236_068));
    let (side, colour) = [
        (24.0, theme::ACCENT),
        (12.0, theme::TEXT),
        (16.0, theme::GOOD),
    ][usize::from(index % 3)];
    art(Sprite::Spark, side)
        .at(percent(left), percent(top))
        .ink(colour.with_alpha((age * PI).sin().max(0.0)))
}
