//! Each goal's temperature against its range.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::game::board::{Heat, Room};
use crate::game::ui::widgets::{heading, pin, span};
use crate::game::ui::{Element, art, column, row, text, theme};
use crate::picture::{Mood, Sprite};
use crate::rules::Goal;

/// With more goal cells than this, each letter is listed once, by the cell that is worst off.
const MOST_CELLS: usize = 5;

/// The goals that the panel lists.
pub fn listed(room: &Room, heat: &Heat) -> Vec<Goal> {
    let goals = room.puzzle.goals();
    if goals.len() <= MOST_CELLS {
        let mut goals = goals.to_vec();
        goals.sort_by_key(|goal| goal.letter);
        return goals;
    }
    // How far outside its range a cell is, or else how near to leaving it.
    let trouble = |Goal { pos, band, .. }| {
        let degrees = heat.degrees(room.size().index(pos));
        let over = band.max.map(|max| degrees - max);
        let under = (band.min > 0).then(|| band.min - degrees);
        (band.too_warm(degrees), over.max(under))
    };
    let mut worst = BTreeMap::new();
    for &goal in goals {
        let so_far = worst.entry(goal.letter).or_insert((trouble(goal), goal));
        if trouble(goal) > so_far.0 {
            *so_far = (trouble(goal), goal);
        }
    }
    worst.into_values().map(|(_, goal)| goal).collect()
}

/// A goal's picture and label, to begin a row.
pub fn goal_row(room: &Room, heat: &Heat, goal: Goal) -> Element {
    let mood = Mood::of(goal.band, heat.degrees(room.size().index(goal.pos)));
    let label = at_least(22.0, text(room.label(goal), theme::DETAIL).bold());
    let picture = Sprite::Goal(room.picture(goal.letter), mood);
    let line = row().gap(8.0).height(28.0);
    line.children([art(picture, 26.0), label])
}

pub fn gauges(room: &Room, heat: &Heat) -> Element {
    let count = room.puzzle.goals().len();
    let title = if count > MOST_CELLS {
        format!("{count} goals · the worst of each letter")
    } else {
        "Goals".into()
    };
    let gauges = listed(room, heat)
        .into_iter()
        .map(|it| gauge(room, heat, it));
    column()
        .child(heading(&title).height(18.0))
        .children(gauges)
}

fn gauge(room: &Room, heat: &Heat, goal: Goal) -> Element {
    let (band, index) = (goal.band, room.size().index(goal.pos));
    let degrees = heat.degrees(index);
    let top = (band.max.unwrap_or(band.min) as f32 * 1.3).max(4.0);
    let share = |degrees: f32| (degrees / top).min(1.0);
    let from = share(band.min as f32);
    let to = band.max.map_or(1.0, |max| share(max as f32));
    let is_cool = band.min == 0;
    let wanted = if is_cool { theme::COLD } else { theme::GOOD };
    let knob = row()
        .size(14.0, 14.0)
        .plate(theme::TEXT, 7.0)
        .border(1.5, theme::PANEL);
    let bar = [
        span(0.0, 1.0, 8.0, theme::RAISED),
        span(from, to.max(from + 0.04), 8.0, wanted.with_alpha(0.45)),
        pin(share(heat.gliding(index)), knob),
    ];
    let (sign, ink) = match (band.too_warm(degrees), band.too_cold(degrees)) {
        (true, _) => (art(Sprite::Cross, 12.0).ink(theme::BAD), theme::BAD),
        (_, true) => (row().width(12.0), theme::TEXT),
        _ => (art(Sprite::Tick, 12.0).ink(wanted), wanted),
    };
    let number = text(format!("{degrees}°"), theme::LARGE).bold().ink(ink);
    let reading = at_least(52.0, sign).gap(3.0).child(number);
    let reading = reading.justify(JustifyContent::End);
    let range = at_least(44.0, text(band.to_string(), theme::SMALL).muted());
    goal_row(room, heat, goal).children([range, row().grow().height(14.0).children(bar), reading])
}

/// Keeps the rows' columns in line.
fn at_least(width: f32, words: Element) -> Element {
    row()
        .style(|node| node.min_width = px(width))
        .child(words.one_line())
}
