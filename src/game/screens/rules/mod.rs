//! The rules, each beside a small example that the real simulation has worked out.

mod diagram;
mod examples;
mod slide;
mod topics;

use bevy::prelude::*;

use diagram::Diagram;
use slide::Slide;
use topics::TOPICS;

use crate::game::core::{
    Form, Intent, Motion, Overlay, Preferences, Step, Viewport, call, remove, run,
};
use crate::game::input::{Attention, Bindings};
use crate::game::ui::page::sheet;
use crate::game::ui::widgets::{Tone, chip, heading, icon_button, spacer, stars};
use crate::game::ui::{AddView, Element, Icon, Layer, column, row, text, theme};

pub(super) fn plugin(app: &mut App) {
    let open = |mut commands: Commands| commands.insert_resource(Reading::of(0));
    let reading = resource_exists::<Reading>;
    app.add_systems(OnEnter(Overlay::Rules), open);
    app.add_systems(OnExit(Overlay::Rules), remove::<Reading>);
    app.add_systems(Update, pass_time.run_if(reading).in_set(Step::Advance));
    app.add_view(Layer::Dialog, reading, view);
}

/// The topic on show, and how far its example has come.
#[derive(Resource)]
struct Reading {
    topic: usize,
    slides: Vec<Slide>,
    shown: usize,
    seconds_shown: f32,
    playing: bool,
}

impl Reading {
    fn of(topic: usize) -> Self {
        Self {
            topic,
            slides: (TOPICS[topic].example)(),
            shown: 0,
            seconds_shown: 0.0,
            playing: true,
        }
    }

    fn step(&mut self, by: isize) {
        self.shown = (self.shown as isize + by).rem_euclid(self.slides.len() as isize) as usize;
        self.seconds_shown = 0.0;
    }
}

fn turn_to(In(topic): In<usize>, mut reading: ResMut<Reading>) {
    *reading = Reading::of(topic);
}

/// Stops the example, and moves it this many slides on.
fn step(In(by): In<isize>, mut reading: ResMut<Reading>) {
    reading.playing = false;
    reading.step(by);
}

fn play_or_pause(mut reading: ResMut<Reading>) {
    reading.playing = !reading.playing;
}

fn pass_time(mut reading: ResMut<Reading>, mut motion: ResMut<Motion>, attention: Res<Attention>) {
    if reading.playing && attention.wants_motion() {
        motion.keep_awake();
        reading.seconds_shown += motion.delta;
        if reading.seconds_shown >= reading.slides[reading.shown].seconds() {
            reading.step(1);
        }
    }
}

fn view(
    mut diagram: Diagram,
    reading: Res<Reading>,
    preferences: Res<Preferences>,
    keys: Res<Bindings>,
    viewport: Res<Viewport>,
) -> Element {
    let (topic, slide) = (&TOPICS[reading.topic], &reading.slides[reading.shown]);
    let tabs = topics(reading.topic, &viewport);

    let button = |label, request: Intent| chip(label, Tone::Plain).width(76.0).on_press(request);
    let toggle = if reading.playing { "Pause" } else { "Play" };
    let count = format!("{} / {}", reading.shown + 1, reading.slides.len());
    let controls = row()
        .gap(6.0)
        .child(button("‹ Step", call(step, -1)))
        .child(button("Step ›", call(step, 1)))
        .child((!preferences.reduced_motion).then(|| button(toggle, run(play_or_pause))))
        .children([spacer(), text(count, theme::SMALL).muted()]);
    let caption = row()
        .style(|node| node.min_height = px(viewport.pick(58, 58, 40)))
        .gap(10.0)
        .child(slide.stars.map(|earned| stars(Some(earned), 20.0)))
        .child(
            text(
                &slide.caption,
                viewport.pick(theme::BODY, theme::DETAIL, theme::DETAIL),
            )
            .ink(slide.ink)
            .grow(),
        );
    let across = (viewport.size.x - 80.0).min(400.0);
    let room = Vec2::from(viewport.pick((400.0, 364.0), (across, 0.75 * across), (280.0, 170.0)));
    let picture = diagram.of(slide, preferences.palette(), room);
    let picture = row().centred().height(room.y + 6.0).child(picture);
    let space = viewport.pick(16.0, 10.0, 8.0);
    let example = column()
        .pad(space, space)
        .gap(6.0)
        .plate(theme::SUNKEN, 14.0);
    let example = example.children([picture, caption, controls]);

    let words = (topic.words.iter())
        .map(|&words| text(words, viewport.pick(theme::LARGE, theme::BODY, theme::BODY)));
    let when = heading(topic.when).ink(theme::ACCENT);
    let title = [when, text(topic.headline, 22.0).bold()];
    let page = column().gap(viewport.pick(18.0, 10.0, 10.0)).pad(0.0, 8.0);
    let words = page
        .child(column().gap(4.0).children(title))
        .children(words);
    let body = match viewport.form {
        Form::Portrait => column().gap(6.0).children([example, words]),
        Form::Wide | Form::Landscape => {
            let both = [
                example.width(viewport.pick(440.0, 0.0, 380.0)),
                words.grow(),
            ];
            row()
                .gap(1.5 * space)
                .align(AlignItems::Start)
                .children(both)
        }
    };
    sheet("The rules", tabs, body.keyed(reading.topic), &keys)
}

/// A tab for each topic or, on a phone, the name of this one between the ways to its neighbours.
fn topics(shown: usize, viewport: &Viewport) -> Element {
    if viewport.is_phone() {
        let turn = |picture, name, by: usize| {
            let face = icon_button(picture, name, Tone::Plain);
            face.on_press(call(turn_to, (shown + by) % TOPICS.len()))
        };
        let name = format!("{} · {} of {}", TOPICS[shown].name, shown + 1, TOPICS.len());
        return row().gap(8.0).children([
            turn(Icon::Left, "Previous topic", TOPICS.len() - 1),
            text(name, theme::LARGE).bold().centred().grow(),
            turn(Icon::Right, "Next topic", 1).autofocus(),
        ]);
    }
    let tabs = TOPICS.iter().enumerate().map(|(index, topic)| {
        let face = chip(topic.name, Tone::primary_if(index == shown));
        let face = face.height(30.0).pad(0.0, 0.0).width(88.0);
        face.on_press(call(turn_to, index)).autofocus()
    });
    row().gap(5.0).wrapping().children(tabs)
}
