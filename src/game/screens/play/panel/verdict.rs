//! The panels while a run is on show: what happened, and why.

use bevy::prelude::*;

use super::frame::Common;
use super::gauges;
use crate::game::board::{Cursor, Room};
use crate::game::core::Shortcut;
use crate::game::screens::play::coach::Situation;
use crate::game::screens::play::graph::Graph;
use crate::game::screens::play::outcome::{Failure, Findings};
use crate::game::screens::play::win_rank::WinRank;
use crate::game::shared::playback::ledger::ledger;
use crate::game::shared::playback::{Playback, transport};
use crate::game::ui::widgets::{Tone, divider, key_button, key_chip, panel, spacer, stars};
use crate::game::ui::{Element, column, row, text, theme};
use crate::rules::{Ending, Outcome, Score};
use crate::store::Stars;

pub(super) fn view(
    mut common: Common,
    playback: Res<Playback>,
    findings: Res<Findings>,
    cursor: Res<Cursor>,
    graph: Res<Graph>,
    win_rank: Res<WinRank>,
) -> Element {
    let (room, keys, ending) = (&common.room, &common.keys, playback.ending());
    let par = common.session.level.par();
    let won = ending.is_some_and(|ending| ending.outcome == Outcome::Won);
    let verdict = ending.map(|ending| match findings.failures.split_first() {
        Some((&worst, others)) => loss(room, ending, worst, others.len()),
        None => win(
            Score {
                ticks: ending.tick,
                heaters: common.placement.heaters().len(),
            },
            par,
        ),
    });
    let first_goal = gauges::listed(room, &common.heat)
        .first()
        .map(|goal| goal.pos);
    let detail = match cursor.cell.or(findings.pinned) {
        None if won => Some(win_rank.view(playback.now().tick)),
        chosen => chosen
            .or(first_goal)
            .map(|pos| ledger(&playback, room, pos)),
    };
    let parts = column().grow().scrolling().gap(8.0);
    let parts = parts.child(verdict).child(ending.map(|_| divider()));
    let parts = parts
        .child(gauges::gauges(room, &common.heat))
        .child(divider())
        .child(detail);
    let gif = key_chip("GIF", Shortcut::SaveGif, keys)
        .height(22.0)
        .style(|node| {
            (node.position_type, node.right, node.top) = (PositionType::Absolute, px(12), px(12))
        });
    let side = panel().gap(6.0).children([parts, graph.view(), gif]);

    let next = common
        .session
        .origin
        .next_label()
        .filter(|_| common.session.best.is_some());
    let (label, tone) = if ending.is_some() {
        ("Retry", Tone::primary_if(!won || next.is_none()))
    } else {
        ("Edit", Tone::Plain)
    };
    let bar = row()
        .gap(8.0)
        .child(key_button(label, Shortcut::Edit, tone, keys).width(70.0));
    let bar = bar.child(transport(&playback, par.map(|par| par.ticks), keys));
    let bar =
        bar.child(next.map(|label| {
            key_button(label, Shortcut::Next, Tone::primary_if(won), keys).width(84.0)
        }));
    let situation = ending.map_or(Situation::Running, |it| Situation::Ended(it.outcome));
    common.screen(situation, side, bar)
}

fn win(score: Score, par: Option<Score>) -> Element {
    let ticks = |count: u32| format!("{count} tick{}", if count == 1 { "" } else { "s" });
    let against_par = match par {
        None => "This level has no par.".into(),
        Some(par) if score.ticks > par.ticks => format!(
            "{} over the par of {}.",
            ticks(score.ticks - par.ticks),
            par.ticks
        ),
        Some(par) if score.ticks < par.ticks => format!(
            "{} under the par of {}!",
            ticks(par.ticks - score.ticks),
            par.ticks
        ),
        Some(par) if score.heaters > par.heaters => {
            "That is par. It can be done with fewer heaters.".into()
        }
        Some(_) => "That is par, with no heater to spare.".into(),
    };
    let headline = text(format!("Won at tick {}", score.ticks), theme::LARGE)
        .bold()
        .ink(theme::GOOD);
    let headline = row()
        .gap(10.0)
        .child(headline)
        .child(par.map(|par| stars(Some(Stars::of(score, par)), 18.0)))
        .child(spacer());
    column()
        .gap(3.0)
        .child(headline)
        .child(text(against_par, theme::DETAIL))
}

fn loss(room: &Room, ending: Ending, worst: Failure, others: usize) -> Element {
    let Failure { goal, degrees, by } = worst;
    let (headline, miss) = if ending.outcome == Outcome::Overheated {
        ("Too warm", format!("{by}° over its maximum"))
    } else {
        ("Out of time", format!("{by}° short of its minimum"))
    };
    let others = if others == 0 {
        String::new()
    } else {
        format!(" {others} more failed too.")
    };
    let headline = text(format!("{headline} at tick {}", ending.tick), theme::LARGE)
        .bold()
        .ink(theme::BAD);
    let label = room.label(goal);
    let words = text(
        format!("Goal {label} is at {degrees}°, {miss}.{others}"),
        theme::DETAIL,
    );
    column().gap(3.0).children([headline, words])
}
