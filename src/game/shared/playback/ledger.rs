//! One cell's account of one tick.

use bevy::prelude::*;

use super::run::Playback;
use crate::game::board::{Room, View};
use crate::game::shared::choosers::setting_in_words;
use crate::game::shared::naming::{as_seen, capitalised, goal_name};
use crate::game::ui::widgets::entry;
use crate::game::ui::{Element, column, text, theme};
use crate::rules::{Degrees, Facing, Heater, Phase, Pos};

/// More heaters than this, or more coolers, share one line.
const MOST_LINES: usize = 4;

/// A gain or a loss, with its sign.
pub fn signed(degrees: Degrees) -> String {
    match degrees {
        0 => "0".into(),
        1.. => format!("+{degrees}"),
        _ => format!("−{}", -degrees),
    }
}

/// A line of an account.
pub fn change(name: impl Into<String>, degrees: Degrees) -> Element {
    let ink = [theme::COLD, theme::MUTED, theme::ACCENT][(degrees.signum() + 1) as usize];
    entry(name, text(signed(degrees), theme::DETAIL).bold().ink(ink))
}

/// What is on `pos` and what it wants or does, for an account's lines to follow.
pub fn about(room: &Room, view: &View, pos: Pos) -> Element {
    let thermostat = room.puzzle.thermostats().iter().find(|it| it.pos == pos);
    let place = capitalised(&as_seen(view, pos).to_string());
    let (name, note) = match (room.goal_at(pos), thermostat) {
        (Some(goal), _) => {
            let name = capitalised(&goal_name(room, goal));
            (format!("{name} wants {}", goal.band), Some(place))
        }
        (_, Some(it)) => (
            format!("Thermostat {}", it.digit),
            Some(setting_in_words(it.setting)),
        ),
        (None, None) => (place, None),
    };
    let title = (column().child(text(name, theme::BODY).bold()))
        .child(note.map(|note| text(note, theme::SMALL).muted()))
        .style(|node| node.margin.bottom = px(4));
    column().gap(1.0).child(title)
}

/// Every degree that `pos` gained and lost in the tick on show, as far as the phase on show.
pub fn ledger(playback: &Playback, room: &Room, view: &View, pos: Pos) -> Element {
    let (history, now, lines) = (playback.history(), playback.now(), about(room, view, pos));
    if history.openings().is_solid(pos) {
        return lines.child(text("Solid. It stays at 0°.", theme::DETAIL).muted());
    }
    let total = |name: String, degrees: Degrees| {
        entry(name, text(format!("{degrees}°"), theme::DETAIL).bold())
    };
    let frame = history.frame();
    let after = frame.after(now.phase)[room.size().index(pos)];
    if now.tick == 0 {
        return lines.child(total("At the start".into(), after));
    }
    let ledger = frame.account(history.airflow(), pos);
    let is_cut = frame.state().on.cut_heaters(room.puzzle.thermostats());
    let flows = ledger.flows.iter().filter(|_| now.phase >= Phase::Mix);
    let flow = |&(side, flow)| change(flow_name(view.facing(side), flow), flow);
    let rim = now.phase >= Phase::Cool && room.size().on_rim(pos);
    let when = match now.phase {
        Phase::Check => format!("At tick {}", now.tick),
        phase => format!("Tick {}, after {}", now.tick, phase.name().to_lowercase()),
    };
    lines
        .child(total(format!("At tick {}", now.tick - 1), ledger.before))
        .child(is_cut.then(|| change("The heaters are cut", 0)))
        .children(gusts(view, "Heater", &ledger.wind))
        .children(gusts(view, "Cooler", &ledger.chill))
        .child((ledger.floor > 0).then(|| change("No cell goes below 0°", ledger.floor)))
        .children(flows.map(flow))
        .child(rim.then(|| change("Lost at the window", ledger.rim)))
        .child(total(when, after))
}

fn gusts(view: &View, name: &str, gusts: &[(Heater, Degrees)]) -> Vec<Element> {
    if gusts.len() > MOST_LINES {
        let sum = gusts.iter().map(|&(_, gain)| gain).sum();
        return vec![change(format!("{name}s, {} of them", gusts.len()), sum)];
    }
    let line =
        |&(fan, gain): &(Heater, _)| change(format!("{name} at {}", as_seen(view, fan.pos)), gain);
    gusts.iter().map(line).collect()
}

fn flow_name(side: Facing, flow: Degrees) -> String {
    let way = ["To", "With", "From"][(flow.signum() + 1) as usize];
    let neighbour = ["the cell above", "the right", "the cell below", "the left"][side as usize];
    format!("{way} {neighbour}")
}
