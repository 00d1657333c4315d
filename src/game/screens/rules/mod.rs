//! The rules, each beside a small example that the real simulation has worked out.

mod diagram;
mod examples;
mod slide;
mod topics;

use bevy::prelude::*;

use diagram::Diagram;
use slide::Slide;
use topics::TOPICS;

use crate::game::core::{Intent, Motion, Overlay, Preferences, Step, call, remove, run};
use crate::game::input::{Attention, Bindings};
use crate::game::ui::page::sheet;
use crate::game::ui::widgets::{Tone, chip, heading, spacer, stars};
use crate::game::ui::{AddView, Element, Layer, column, row, text, theme};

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
) -> Element {
    let (topic, slide) = (&TOPICS[reading.topic], &reading.slides[reading.shown]);
    let tabs = TOPICS.iter().enumerate().map(|(index, topic)| {
        let face = chip(topic.name, Tone::primary_if(index == reading.topic));
        let face = face.height(30.0).pad(0.0, 0.0).width(88.0);
        face.on_press(call(turn_to, index)).autofocus()
    });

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
        .height(58.0)
        .gap(10.0)
        .child(slide.stars.map(|earned| stars(Some(earned), 20.0)))
        .child(text(&slide.caption, theme::BODY).ink(slide.ink).grow());
    let picture = diagram.of(slide, preferences.palette());
    let example = column().width(440.0).pad(18.0, 16.0).gap(6.0).round(14.0);
    let example = example.fill(theme::SUNKEN).children([
        row()
            .grow()
            .centred()
            .style(|node| node.min_height = px(370))
            .child(picture),
        caption,
        controls,
    ]);

    let words = (topic.words.iter()).map(|&words| text(words, theme::LARGE));
    let when = heading(topic.when).ink(theme::ACCENT);
    let title = [when, text(topic.headline, 22.0).bold()];
    let page = column().grow().gap(18.0).pad(0.0, 8.0);
    let words = page
        .child(column().gap(4.0).children(title))
        .children(words);
    let body = row()
        .gap(26.0)
        .align(AlignItems::Stretch)
        .children([example, words]);
    sheet(
        "The rules",
        row().gap(5.0).wrapping().children(tabs),
        body,
        &keys,
    )
}
