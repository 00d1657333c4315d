//! The timeline and its buttons.

use bevy::prelude::*;

use super::run::{Moment, Playback};
use crate::game::core::{Asked, Shortcut, call};
use crate::game::input::Bindings;
use crate::game::ui::widgets::{Tone, chip, key_button, key_chip, pin, slider, span};
use crate::game::ui::{Element, column, row, text, theme};
use crate::rules::Phase;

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
        Some(Shortcut::ToEnd) => Moment::end_of(playback.deadline),
        _ => return,
    };
    playback.go_to(moment);
}

fn seek(In(moment): In<Moment>, mut playback: ResMut<Playback>) {
    playback.go_to(moment);
}

/// Play and pause, the speed, the timeline with `par` marked, and stepping by tick and by phase.
pub fn transport(playback: &Playback, par: Option<u32>, keys: &Bindings) -> Element {
    let (label, tone) = match (playback.ending(), playback.is_playing()) {
        (Some(_), _) => ("Replay", Tone::Plain),
        (None, true) => ("Pause", Tone::Primary),
        (None, false) => ("Play", Tone::Primary),
    };
    let change = [("−", Shortcut::Slower), ("+", Shortcut::Faster)]
        .map(|(sign, change)| chip(sign, Tone::Plain).on_press(change));
    let speed = column()
        .gap(3.0)
        .child(text(playback.speed.label(), theme::DETAIL).bold().centred())
        .child(row().gap(4.0).children(change));
    let parts = [
        key_button(label, Shortcut::Run, tone, keys).width(84.0),
        speed,
        timeline(playback, par),
        stepping(playback.now(), keys),
    ];
    row().grow().gap(12.0).children(parts)
}

fn timeline(playback: &Playback, par: Option<u32>) -> Element {
    let (deadline, tick) = (playback.deadline, playback.now().tick);
    let last = last_tick_shown(playback);
    let share = |tick: u32| tick as f32 / last as f32;
    let small = |words: String, ink| text(words, theme::SMALL).one_line().ink(ink);
    let notch = |tick, colour| pin(share(tick), row().size(2.0, 24.0).fill(colour));
    let reached = share(playback.history().reached());
    let run_so_far = span(share(tick), reached, 6.0, theme::MUTED.with_alpha(0.3));
    let slide = move |share: f32| call(seek, Moment::end_of((share * last as f32).round() as u32));
    let marks = row()
        .cover()
        .child(run_so_far)
        .child(par.map(|par| notch(par, theme::GOOD)))
        .child((last == deadline).then(|| notch(deadline, theme::BAD)));
    let track = column().round(8.0).children([marks, slider(share(tick))]);
    let track = track.on_slide(share(tick), share(1).max(0.005), slide);
    let above = row()
        .height(14.0)
        .child(par.map(|par| pin(share(par), small(format!("par {par}"), theme::GOOD).bold())));
    let below = row().height(14.0).justify(JustifyContent::SpaceBetween);
    let end = match (playback.has_goals, last == deadline) {
        (true, _) => format!("Deadline {deadline}"),
        (false, true) => format!("Pauses at {deadline}"),
        (false, false) => last.to_string(),
    };
    let below = below
        .child(small(format!("Tick {tick}"), theme::TEXT).bold())
        .child(small(end, theme::MUTED));
    column()
        .grow()
        .pad(10.0, 0.0)
        .children([above, track, below])
}

/// With no goals the deadline is far off, so the timeline grows with the run to stay of use.
fn last_tick_shown(playback: &Playback) -> u32 {
    let mut stages = [100, 300, 1000, 3000].into_iter();
    let stage = stages.find(|&stage| !playback.has_goals && stage >= playback.history().reached());
    stage.map_or(playback.deadline, |stage| stage.min(playback.deadline))
}

fn stepping(now: Moment, keys: &Bindings) -> Element {
    let phases = Phase::ALL.map(|phase| {
        let tone = Tone::primary_if(now.tick > 0 && phase == now.phase);
        let tick = now.tick.max(1);
        chip(phase.name(), tone).on_press(call(seek, Moment { tick, phase }))
    });
    let steps = [
        ("« Tick", Shortcut::TickBack),
        ("‹ Phase", Shortcut::PhaseBack),
        ("Phase ›", Shortcut::PhaseForward),
        ("Tick »", Shortcut::TickForward),
    ];
    let steps = steps.map(|(label, step)| key_chip(label, step, keys));
    let line = |chips: [Element; 4]| {
        row()
            .gap(4.0)
            .children(chips.map(|chip| chip.pad(0.0, 0.0).clipped().grow()))
    };
    column()
        .width(292.0)
        .gap(4.0)
        .children([line(phases), line(steps)])
}
