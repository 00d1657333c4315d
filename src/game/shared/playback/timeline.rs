//! The timeline: the tick on show, par and the deadline, every switch, and the hold.

use bevy::prelude::*;

use super::run::{Moment, Playback, seek};
use super::switching::{Deed, Switching};
use crate::game::core::call;
use crate::game::ui::widgets::{pin, spacer, span};
use crate::game::ui::{Element, art, column, row, text, theme};
use crate::picture::Sprite;
use crate::store::Stars;

/// Marks that are closer than this share of the track are drawn as one.
const FINEST: f32 = 1.0 / 120.0;
/// With no more ticks than this, each has a dot.
const MOST_DOTS: u32 = 40;
/// About half the width of par's label.
const HALF_LABEL: f32 = 18.0;
const TRACK: f32 = 10.0;

/// A track to drag, with `par` marked.
pub fn timeline(playback: &Playback, par: Option<u32>) -> Element {
    let (tick, last) = (playback.now().tick, last_tick_shown(playback));
    let share = |tick: u32| tick as f32 / last as f32;
    let reached = share(playback.history().reached());
    let bars = [
        span(0.0, 1.0, TRACK, theme::SUNKEN),
        span(0.0, reached, TRACK, theme::RAISED),
        span(0.0, share(tick), TRACK, theme::ACCENT),
    ];
    let dot = |at| {
        let ink = if at < tick {
            theme::ACCENT_LIP
        } else {
            theme::MUTED.with_alpha(0.5)
        };
        pin(share(at), row().size(3.0, 3.0).plate(ink, 1.5))
    };
    let dots = (1..last).filter(|_| last <= MOST_DOTS).map(dot);
    let notch = |tick, ink| pin(share(tick), row().size(2.0, 16.0).plate(ink, 1.0));
    let number = text(tick.to_string(), theme::SMALL).bold().one_line();
    let knob = (row().centred().height(22.0).pad(4.0, 0.0))
        .style(|node| node.min_width = px(22))
        .plate(theme::TEXT, 11.0)
        .child(number.ink(theme::INK));
    let track = (row().height(22.0).children(bars).children(dots))
        .child(row().cover().children(holds(playback, last)))
        .child(par.map(|par| notch(par, theme::GOOD)))
        .child((last == playback.deadline()).then(|| notch(last, theme::BAD)))
        .child(row().cover().children(switches(playback, last)))
        .child(pin(share(tick), knob));
    let slide = move |share: f32| call(seek, Moment::end_of((share * last as f32).round() as u32));
    let lines = [
        above(playback, par.map(share)),
        track,
        below(playback, par, last),
    ];
    let control = column().round(8.0).children(lines);
    let control = control.on_slide(share(tick), share(1).max(0.005), slide);
    column().pad(11.0, 0.0).child(control)
}

/// With no goals the deadline is far off, so the timeline grows with the run to stay of use.
fn last_tick_shown(playback: &Playback) -> u32 {
    let (mut stages, deadline) = ([100, 300, 1000, 3000].into_iter(), playback.deadline());
    let stage = stages.find(|&it| !playback.has_goals() && it >= playback.history().reached());
    stage.map_or(deadline, |stage| stage.min(deadline))
}

fn small(words: String, ink: Color) -> Element {
    text(words, theme::SMALL).bold().one_line().ink(ink)
}

/// What switched last and how the hold stands or, in a room with neither, the stars over par.
fn above(playback: &Playback, par: Option<f32>) -> Element {
    let (puzzle, line) = (playback.puzzle(), row().height(14.0));
    if puzzle.thermostats().is_empty() && puzzle.hold() == 1 {
        let stars = (0..Stars::MOST).map(|_| art(Sprite::Star, 11.0).ink(theme::ACCENT));
        return line.child(par.map(|par| pin(par, row().children(stars))));
    }
    let curves = playback.history().curves();
    let latest = Switching::all(puzzle, curves).rfind(|it| it.tick <= playback.now().tick);
    let news = latest.map(|it| format!("Tick {}: {}", it.tick, it.in_words(puzzle)));
    let held = (puzzle.hold() > 1).then(|| {
        let ink = if playback.held() > 0 {
            theme::GOOD
        } else {
            theme::MUTED
        };
        small(format!("Held {}/{}", playback.held(), puzzle.hold()), ink)
    });
    (line.justify(JustifyContent::SpaceBetween))
        .child(small(news.unwrap_or_default(), theme::COLD))
        .child(held)
}

fn below(playback: &Playback, par: Option<u32>, last: u32) -> Element {
    let end = match (playback.has_goals(), last == playback.deadline()) {
        (true, _) => format!("Deadline {last}"),
        (false, true) => format!("Pauses at {last}"),
        (false, false) => last.to_string(),
    };
    // Par stands under its notch, or as near as the deadline leaves it room.
    let par = par.map(|par| {
        let lead = (row().shrink()).style(|node| {
            (node.width, node.min_width) =
                (percent(100.0 * par as f32 / last as f32), px(HALF_LABEL))
        });
        let label = small(format!("Par {par}"), theme::TEXT);
        [
            lead,
            label.style(|node| node.margin = UiRect::new(px(-HALF_LABEL), px(8), px(0), px(0))),
        ]
    });
    (row().height(14.0).children(par.into_iter().flatten()))
        .children([spacer(), small(end, theme::MUTED)])
}

/// A ring where a door opens or heaters come back, and a square where one shuts or they are cut.
fn switches(playback: &Playback, last: u32) -> Vec<Element> {
    let share = |it: &Switching| it.tick as f32 / last as f32;
    let mut all: Vec<_> = Switching::all(playback.puzzle(), playback.history().curves()).collect();
    all.dedup_by(|next, kept| share(next) - share(kept) < FINEST);
    let mark = |it: &Switching| {
        let face = row().size(9.0, 9.0);
        let face = match it.deed {
            Deed::OpensDoor | Deed::FreesHeaters | Deed::Nothing(false) => {
                face.plate(theme::INK, 4.5).border(2.0, theme::FROST)
            }
            Deed::ShutsDoor | Deed::CutsHeaters | Deed::Nothing(true) => {
                face.plate(theme::FROST, 1.0).border(1.5, theme::INK)
            }
        };
        pin(share(it), face)
    };
    all.iter().map(mark).collect()
}

/// A line under each stretch of ticks that met every minimum, with a stop where the hold broke.
fn holds(playback: &Playback, last: u32) -> Vec<Element> {
    let moments = playback.history().curves().moments();
    let share = |tick: usize| tick as f32 / last as f32;
    let is_end = |&tick: &usize| {
        moments[tick].held > 0 && moments.get(tick + 1).is_none_or(|next| next.held == 0)
    };
    let ticks = (0..moments.len()).filter(|_| playback.puzzle().hold() > 1);
    let mut ends: Vec<_> = ticks.filter(is_end).collect();
    ends.dedup_by(|next, kept| share(*next - *kept) < FINEST);
    let stretch = |end: usize| {
        let low = |mark: Element| mark.style(|node| node.bottom = px(0));
        let start = end.saturating_sub(moments[end].held as usize);
        let line = low(span(share(start), share(end), 4.0, theme::GOOD));
        let stop = || low(pin(share(end), row().size(3.0, 8.0).fill(theme::BAD)));
        [Some(line), (end + 1 < moments.len()).then(stop)]
    };
    ends.into_iter().flat_map(stretch).flatten().collect()
}
