//! One cell's account of one tick.

use bevy::prelude::*;

use super::run::Playback;
use crate::game::board::Room;
use crate::game::ui::widgets::{entry, heading};
use crate::game::ui::{Element, column, text, theme};
use crate::rules::{Degrees, Facing, Phase, Pos};

/// A gain or a loss, with its sign.
pub fn signed(degrees: Degrees) -> String {
    match degrees {
        0 => "0".into(),
        1.. => format!("+{degrees}"),
        _ => format!("−{}", -degrees),
    }
}

/// Every degree that `pos` gained and lost in the tick on show, as far as the phase on show.
pub fn ledger(playback: &Playback, room: &Room, pos: Pos) -> Element {
    let (history, now) = (playback.history(), playback.now());
    let name = room
        .goal_at(pos)
        .map_or(String::new(), |goal| format!("{} · ", room.label(goal)));
    let lines = column()
        .gap(1.0)
        .child(heading(&format!("{name}{pos}")).height(20.0));
    if history.openings().is_solid(pos) {
        return lines.child(text("Solid. It stays at 0°.", theme::DETAIL).muted());
    }
    let total = |name: String, degrees: Degrees| {
        entry(name, text(format!("{degrees}°"), theme::DETAIL).bold())
    };
    let after = history.frame().after(now.phase)[room.size().index(pos)];
    if now.tick == 0 {
        return lines.child(total("At the start".into(), after));
    }
    let change = |name: String, degrees: Degrees| {
        let ink = [theme::COLD, theme::MUTED, theme::ACCENT][(degrees.signum() + 1) as usize];
        entry(name, text(signed(degrees), theme::DETAIL).bold().ink(ink))
    };
    let ledger = history.frame().account(history.airflow(), pos);
    let wind = ledger
        .wind
        .iter()
        .map(|&(heater, gain)| change(format!("Wind from {}", heater.pos), gain));
    let flows = ledger.flows.iter().filter(|_| now.phase >= Phase::Mix);
    let rim = now.phase >= Phase::Cool && room.size().on_rim(pos);

    let when = match now.phase {
        Phase::Check => format!("At tick {}", now.tick),
        phase => format!("Tick {}, after {}", now.tick, phase.name().to_lowercase()),
    };
    lines
        .child(total(format!("At tick {}", now.tick - 1), ledger.before))
        .children(wind)
        .children(flows.map(|&(side, flow)| change(flow_name(side, flow), flow)))
        .child(rim.then(|| change("Lost on the outer ring".into(), ledger.rim)))
        .child(total(when, after))
}

fn flow_name(side: Facing, flow: Degrees) -> String {
    let way = ["To", "With", "From"][(flow.signum() + 1) as usize];
    let neighbour = ["the cell above", "the right", "the cell below", "the left"][side as usize];
    format!("{way} {neighbour}")
}
