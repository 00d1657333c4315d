//! The keys and the buttons that steer a run.

use bevy::prelude::*;

use super::run::{Moment, Playback};
use crate::game::core::{Asked, Shortcut, run};
use crate::game::input::Bindings;
use crate::game::ui::widgets::{Tone, chip, key_icon, main_button};
use crate::game::ui::{Element, Icon, theme};

pub(super) fn steer(asked: Res<Asked>, mut playback: ResMut<Playback>) {
    let now = playback.now();
    let moment = match asked.shortcut() {
        Some(Shortcut::Run) => return playback.toggle(),
        Some(Shortcut::Faster) => return playback.speed = playback.speed.faster(),
        Some(Shortcut::Slower) => {
            playback.wanted = now;
            return playback.speed = playback.speed.slower();
        }
        Some(Shortcut::TickBack) => Moment::end_of(now.tick.saturating_sub(1)),
        Some(Shortcut::TickForward) => Moment::end_of(now.shifted(1).tick),
        Some(Shortcut::PhaseBack) => now.shifted(-1),
        Some(Shortcut::PhaseForward) => now.shifted(1),
        Some(Shortcut::ToStart) => Moment::end_of(0),
        Some(Shortcut::ToEnd) => Moment::end_of(playback.deadline()),
        _ => return,
    };
    playback.go_to(moment);
}

fn next_speed(mut playback: ResMut<Playback>) {
    (playback.wanted, playback.speed) = (playback.now(), playback.speed.next_round());
}

pub fn play_button(playback: &Playback, keys: &Bindings) -> Element {
    let (picture, label) = match (playback.ending(), playback.is_playing()) {
        (Some(_), _) => (Icon::Replay, "Replay"),
        (None, true) => (Icon::Pause, "Pause"),
        (None, false) => (Icon::Play, "Play"),
    };
    let face = main_button(picture, label).pad(0.0, 0.0).width(128.0);
    face.named(label).on_shortcut(Shortcut::Run, keys)
}

/// A tick back, a tick on, a phase on, and the speed. The last two say how they stand.
pub fn steps(playback: &Playback, keys: &Bindings) -> [Element; 4] {
    let now = playback.now();
    let phase = match now.tick == 0 || playback.is_playing() {
        true => "Phase",
        false => now.phase.name(),
    };
    let square = |label| {
        let face = chip(label, Tone::Plain).pad(0.0, 0.0).round(14.0);
        face.size(theme::TARGET + 8.0, theme::TARGET)
    };
    let [slower, faster] = [Shortcut::Slower, Shortcut::Faster].map(|it| keys.chord(it));
    [
        key_icon(Icon::StepBack, "Back a tick", Shortcut::TickBack, keys),
        key_icon(Icon::StepOn, "On a tick", Shortcut::TickForward, keys),
        (square(phase).named("On a phase")).on_shortcut(Shortcut::PhaseForward, keys),
        (square(playback.speed.label()).named(format!("Speed: {slower} and {faster}")))
            .on_press(run(next_speed)),
    ]
}
