//! How the game looks and sounds.

use bevy::prelude::*;

use crate::game::core::{Intent, Preferences, call};
use crate::game::platform::can_fill_screen;
use crate::game::shared::sound::Cue;
use crate::game::ui::widgets::{Tone, chosen_edge, icon_button, slider};
use crate::game::ui::{Element, Icon, column, row, text, theme};
use crate::picture::Palette;

/// The interface's sizes, within [`Settings::INTERFACE_SCALES`](crate::store::Settings).
const SCALES: [f32; 9] = [0.75, 0.85, 1.0, 1.1, 1.2, 1.35, 1.5, 1.75, 2.0];
const VOLUME_STEPS: f32 = 20.0;

/// A request to change one setting.
#[derive(Clone, Copy)]
enum Set {
    Palette(Palette),
    Numbers(bool),
    ReducedMotion(bool),
    Scale(f32),
    FullScreen(bool),
    Volume(f32),
}

impl From<Set> for Intent {
    fn from(change: Set) -> Self {
        call(apply, change)
    }
}

fn apply(In(change): In<Set>, mut preferences: ResMut<Preferences>, mut cues: MessageWriter<Cue>) {
    match change {
        Set::Palette(it) => preferences.colour_blind_palette = it == Palette::Beacon,
        Set::Numbers(on) => preferences.numbers = on,
        Set::ReducedMotion(on) => preferences.reduced_motion = on,
        Set::Scale(scale) => preferences.interface_scale = scale,
        Set::FullScreen(on) => preferences.full_screen = on,
        Set::Volume(volume) if volume != preferences.volume => {
            preferences.volume = volume;
            cues.write(Cue::Place);
        }
        Set::Volume(_) => {}
    }
}

/// `drawn_at` is the interface's scale in this window, which may be less than the player asked for.
pub(super) fn view(preferences: &Preferences, drawn_at: f32) -> Element {
    let palettes = Palette::ALL.map(|palette| preview(palette, palette == preferences.palette()));
    let about_scale = if drawn_at + 0.01 < preferences.interface_scale {
        format!("This window has room for {}.", percentage(drawn_at))
    } else {
        "The size of text and panels.".into()
    };
    let lines = [
        line(
            "Palette",
            "Beacon runs from blue to yellow, for colour-blind players.",
            row().gap(8.0).children(palettes),
        ),
        switch(
            "Numbers",
            "Each cell's temperature, written on it.",
            preferences.numbers,
            Set::Numbers,
        ),
        switch(
            "Reduced motion",
            "Leaves out whatever moves only for show.",
            preferences.reduced_motion,
            Set::ReducedMotion,
        ),
        line(
            "Interface scale",
            &about_scale,
            stepper(preferences.interface_scale),
        ),
    ];
    let about = "The game fills the display.";
    let full_screen = switch(
        "Full screen",
        about,
        preferences.full_screen,
        Set::FullScreen,
    );
    (column().gap(6.0).children(lines))
        .child(can_fill_screen().then_some(full_screen))
        .child(line(
            "Volume",
            "The fans and the chimes.",
            volume(preferences.volume),
        ))
}

fn percentage(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

/// A setting's name, and its control beside that or, if there is no room, below.
fn line(name: &str, about: &str, control: Element) -> Element {
    let words = column().grow().gap(2.0).children([
        text(name, theme::LARGE).bold(),
        text(about, theme::DETAIL).muted(),
    ]);
    let words = words.style(|node| node.flex_basis = px(170));
    let line = row().wrapping().gap(10.0).pad(14.0, 12.0);
    (line.plate(theme::SUNKEN, 14.0)).children([words, control])
}

/// A line that is a button as a whole.
fn switch(name: &str, about: &str, on: bool, set: fn(bool) -> Set) -> Element {
    let (state, track, knob, side) = if on {
        ("On", theme::ACCENT, theme::ON_ACCENT, JustifyContent::End)
    } else {
        ("Off", theme::RAISED, theme::MUTED, JustifyContent::Start)
    };
    let track = row().size(52.0, 28.0).round(14.0).pad(4.0, 0.0).fill(track);
    let track = track
        .justify(side)
        .child(row().size(20.0, 20.0).plate(knob, 10.0));
    let control = row()
        .gap(12.0)
        .children([text(state, theme::BODY).bold(), track]);
    line(name, about, control).on_press(set(!on))
}

/// A few cells from cold to hot, as the board would draw them.
fn preview(palette: Palette, chosen: bool) -> Element {
    let cells = (0..6_u8).map(|step| {
        let share = f32::from(step) / 5.0;
        let degrees = text(format!("{}°", step * 4), 11.0).bold().one_line();
        let cell = row().size(23.0, 25.0).centred();
        cell.fill(theme::paint(palette.tint(share)))
            .child(degrees.ink(theme::paint(palette.ink(share))))
    });
    let edge = chosen_edge(chosen);
    let face = column().gap(5.0).pad(5.0, 5.0).round(10.0);
    face.fill(theme::PANEL)
        .border(2.0, edge)
        .child(row().children(cells))
        .child(text(palette.name(), theme::SMALL).bold().centred())
        .on_press(Set::Palette(palette))
}

/// Buttons, because a slider would move from under the pointer that drags it.
fn stepper(scale: f32) -> Element {
    let smaller = SCALES.into_iter().rfind(|&other| other < scale);
    let larger = SCALES.into_iter().find(|&other| other > scale);
    let step = |sign, name, to: Option<f32>| {
        let face = icon_button(sign, name, Tone::Plain);
        face.on_press(Set::Scale(to.unwrap_or(scale)))
    };
    let value = text(percentage(scale), theme::BODY).bold();
    row().children([
        step(Icon::Minus, "Smaller", smaller),
        row().width(68.0).centred().child(value),
        step(Icon::Plus, "Larger", larger),
    ])
}

fn volume(volume: f32) -> Element {
    let set = |share: f32| Set::Volume((share * VOLUME_STEPS).round() / VOLUME_STEPS);
    let track = slider(volume).width(200.0);
    row().gap(18.0).pad(8.0, 0.0).children([
        text(percentage(volume), theme::BODY).bold(),
        track.on_slide(volume, VOLUME_STEPS.recip(), set),
    ])
}
