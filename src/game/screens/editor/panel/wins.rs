//! The wins by tick, as bars that each lead through their placements.

use bevy::prelude::*;

use super::parts::Panels;
use crate::game::shared::WinBars;
use crate::game::shared::analysis::Bar;
use crate::game::ui::widgets::spacer;
use crate::game::ui::{Element, column, row, text, theme};
use crate::solver::Histogram;

/// The most bars, under a mouse and under a finger.
const BARS: u32 = 30;
const WIDE_BARS: u32 = 6;
const HEIGHT: f32 = 48.0;

/// Heights are square roots, so that the few at par can be seen.
pub(super) fn chart(panels: &Panels, census: &Histogram, par: Option<u32>) -> Option<Element> {
    let &earliest = census.wins.keys().next()?;
    let by_finger = panels.viewport.has_large_targets();
    let most = if by_finger { WIDE_BARS } else { BARS };
    let wins = WinBars::new(census, par.unwrap_or(earliest).min(earliest), most);
    let bars = wins.view(|slot, share, index| {
        let (ticks, count) = (wins.ticks(index), wins.counts[index]);
        if count == 0 {
            return slot;
        }
        let name = match (ticks.start(), ticks.end()) {
            (first, last) if first == last => format!("The wins at tick {first}"),
            (first, last) => format!("The wins at ticks {first} to {last}"),
        };
        let bar = Bar { ticks, count };
        let colour = match index == wins.marked {
            _ if panels.analysis.bar_on_show() == Some(&bar) => theme::ACCENT,
            true => theme::GOOD,
            false => theme::COLD.with_alpha(0.6),
        };
        let face = row().grow().height((share.sqrt() * HEIGHT).max(2.0));
        let slot = slot.height(HEIGHT).align(AlignItems::End);
        slot.child(face.plate(colour, 2.0))
            .named(name)
            .on_press(bar)
    });
    let small = |words: String| text(words, 11.0).muted();
    let how = panels
        .viewport
        .words("click a bar to see them", "tap a bar to see them");
    let ends = row().children([
        small(format!("tick {}", wins.first)),
        spacer(),
        small(how.into()),
        spacer(),
        small(format!("tick {}", wins.last)),
    ]);
    Some(column().gap(2.0).children([bars.height(HEIGHT), ends]))
}
