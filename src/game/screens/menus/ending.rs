//! The end of a pack: everything that the player kept warm, or cool, takes a bow.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::house::{Facade, Light, Plan, window, wing};
use super::level_stars::{LevelStars, Totals};
use crate::game::core::{Go, Motion, Overlay, Record, Screen, Step, Viewport};
use crate::game::shared::open_pack::{OpenPack, Provenance};
use crate::game::shared::sound::Cue;
use crate::game::ui::widgets::{Tone, panel, pictured_button, snow_cap};
use crate::game::ui::{AddView, Element, Icon, Layer, art, column, night, row, text, theme};
use crate::level::{Picture, Theme};
use crate::picture::Sprite;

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

fn enter(
    mut party: ResMut<Party>,
    pack: Res<OpenPack>,
    mut record: ResMut<Record>,
    mut cues: MessageWriter<Cue>,
) {
    party.0 = 0.0;
    record.set_flag(&pack.ending_flag());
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

fn view(party: Res<Party>, level_stars: Res<LevelStars>, viewport: Res<Viewport>) -> Element {
    let totals = level_stars.totals();
    let (headline, left) = summing_up(&totals, &level_stars.pack);
    let onward = match level_stars.pack.provenance {
        Provenance::BuiltIn => (Icon::Endless, "Endless", Go::To(Screen::Endless)),
        Provenance::Exported => (Icon::Rules, "Rules", Go::Open(Overlay::Rules)),
        Provenance::Folder(_) | Provenance::Sent => {
            (Icon::Edit, "Workshop", Go::To(Screen::Workshop))
        }
    };
    let ways = [
        (Icon::House, "Levels", Go::To(Screen::Levels)),
        onward,
        (Icon::Heart, "Credits", Go::Open(Overlay::Credits)),
        (Icon::Back, "Main menu", Go::To(Screen::Title)),
    ];
    let ways = (ways.into_iter().enumerate()).map(|(index, (picture, label, go))| {
        let way = pictured_button(picture, label, Tone::primary_if(index == 0));
        way.on_press(go).autofocus()
    });
    let size = viewport.size;
    let width = viewport.pick(420.0, size.x - 16.0, 330.0);
    let words = panel()
        .width(width)
        .pad(16.0, viewport.pick(26.0, 14.0, 14.0))
        .children([
            snow_cap(),
            text(headline, viewport.pick(38.0, 28.0, 28.0))
                .bold()
                .centred(),
            text("Thank you for playing.", theme::LARGE)
                .ink(theme::ACCENT)
                .centred(),
            text(left, theme::DETAIL).muted().centred(),
            totals.view(theme::BODY).height(30.0).centred(),
            column().grid(2).gap(8.0).children(ways),
        ]);

    let ground = viewport.pick(110.0, 330.0, 20.0);
    let plot = size - Vec2::new(viewport.pick(width + 40.0, 0.0, width + 8.0), ground);
    let margin = Vec2::new(
        viewport.pick(140.0, 44.0, 50.0),
        viewport.pick(60.0, 40.0, 20.0),
    );
    let house = column().at(px(0), px(0)).size(plot.x, plot.y).centred();
    let house = house
        .justify(JustifyContent::End)
        .child(full_house(plot - margin, party.0));
    let sparks = (0..SPARKS).filter(|_| party.0 < SECONDS);
    let sparks = row()
        .cover()
        .clipped()
        .children(sparks.map(|index| spark(index, party.0)));
    let place = row()
        .cover()
        .justify(JustifyContent::End)
        .pad(viewport.pick(40.0, 8.0, 8.0), 8.0);
    let place = place.align(viewport.pick(AlignItems::Center, AlignItems::End, AlignItems::Center));
    night(ground + 40.0).children([house, sparks, place.child(words)])
}

/// What has been done, and what is left to do.
fn summing_up(totals: &Totals, pack: &OpenPack) -> (&'static str, &'static str) {
    if totals.won < totals.levels {
        return ("The house is warm", "Some side rooms are still cold.");
    }
    let lacks_stars = totals.stars < totals.most_stars();
    let left = if lacks_stars && pack.provenance == Provenance::BuiltIn {
        "Some rooms can still be warmed sooner, and Endless never runs out of new ones."
    } else if lacks_stars {
        "Some rooms can still be warmed sooner."
    } else if totals.rated < totals.levels {
        "A room with no par gives no stars, and may yet be warmed sooner."
    } else if totals.laurels < totals.levels {
        "Every one at par. Some can still be done with fewer heaters."
    } else {
        "Every one at par, with no heater to spare. It cannot be done better."
    };
    ("Every room is warm", left)
}

/// A wing with every goal at a lit window. Each hops as three waves pass down the line.
fn full_house(room: Vec2, seconds: f32) -> Element {
    const WAVE_SECONDS: f32 = 1.8;
    const HOP_SECONDS: f32 = 0.45;
    let least = Vec2::new(room.x / 5.5, 56.0).max(Vec2::new(72.0, 0.0));
    let plan = Plan::fit(Picture::ALL.len(), room, least, Vec2::new(130.0, 116.0));
    let guests = Picture::ALL.iter().enumerate().map(|(place, &picture)| {
        let since = (seconds - 0.3 - 0.09 * place as f32).clamp(0.0, 3.0 * WAVE_SECONDS - 0.1);
        let hop = ((since % WAVE_SECONDS / HOP_SECONDS).min(1.0) * PI).sin();
        row()
            .centred()
            .child(window(Light::Warm, Some(picture), hop, plan.bay - 8.0))
    });
    let facade = Facade {
        number: 0,
        theme: Theme::default(),
        has_fire: true,
        is_all_warm: true,
    };
    wing(plan, facade, guests)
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
