//! The panels while a run is on show: what happened, and why.

use bevy::prelude::*;

use super::frame::Common;
use super::gauges;
use crate::game::board::{Cursor, Room};
use crate::game::core::Shortcut;
use crate::game::screens::play::coach::Situation;
use crate::game::screens::play::graph::Graph;
use crate::game::screens::play::outcome::{Failure, RunResult};
use crate::game::screens::play::win_rank::WinRank;
use crate::game::shared::playback::ledger::ledger;
use crate::game::shared::playback::{Playback, transport};
use crate::game::ui::widgets::{Tone, divider, key_button, key_chip, panel, stars};
use crate::game::ui::{Element, column, row, text, theme};
use crate::rules::{Ending, Outcome, Score};
use crate::store::Stars;

pub(super) fn view(
    mut common: Common,
    playback: Res<Playback>,
    result: Res<RunResult>,
    cursor: Res<Cursor>,
    graph: Res<Graph>,
    win_rank: Res<WinRank>,
) -> Element {
    let (room, keys, ending) = (&common.room, &common.keys, playback.ending());
    let par = common.session.level.par();
    let won = ending.is_some_and(|ending| ending.outcome == Outcome::Won);
    let verdict = ending.map(|ending| match result.failures.split_first() {
        Some((&worst, others)) => loss(room, ending, worst, others.len()),
        None => win(common.placement.score(ending.tick), par),
    });
    let goals = gauges::listed(room, &common.heat);
    let account = |pos| ledger(&playback, room, pos);
    let detail = match cursor.cell.or(result.pinned) {
        None if won => Some(win_rank.view(playback.now().tick)),
        chosen => chosen.or(goals.first().map(|goal| goal.pos)).map(account),
    };
    let parts = column().grow().scrolling().gap(8.0);
    let parts = parts.child(verdict).child(ending.map(|_| divider()));
    let parts = (parts.children([gauges::gauges(room, &common.heat), divider()])).child(detail);
    let gif = key_chip("GIF", Shortcut::SaveGif, keys).height(22.0);
    let gif = gif.at(Val::Auto, px(0)).style(|node| node.right = px(8));
    // Where there is no room for both, it is the graph and not the ledger that must be scrolled to.
    let graph = column().justify(JustifyContent::End).child(graph.view());
    let graph = graph.style(|node| node.flex_grow = 1.0);
    let side = panel().child(parts.children([graph, gif]));

    let has_next = common.session.origin.has_next() && common.session.best.is_some();
    let (label, tone) = match ending {
        Some(_) => ("Retry", Tone::primary_if(!won || !has_next)),
        None => ("Edit", Tone::Plain),
    };
    let edit = key_button(label, Shortcut::Edit, tone, keys).width(70.0);
    let next = key_button("Next", Shortcut::Next, Tone::primary_if(won), keys).width(84.0);
    let transport = transport(&playback, par.map(|par| par.ticks), keys);
    let bar = (row().gap(8.0).children([edit, transport])).child(has_next.then_some(next));
    let situation = ending.map_or(Situation::Running, |it| Situation::Ended(it.outcome));
    common.screen(situation, side, bar)
}

fn win(score: Score, par: Option<Score>) -> Element {
    let against = |best: u32, side, end| {
        let count = score.ticks.abs_diff(best);
        let plural = if count == 1 { "" } else { "s" };
        format!("{count} tick{plural} {side} the par of {best}{end}")
    };
    let words = match par.map(|par| (par.ticks, par.heaters)) {
        None => "This level has no par.".into(),
        Some((best, _)) if score.ticks > best => against(best, "over", '.'),
        Some((best, _)) if score.ticks < best => against(best, "under", '!'),
        Some((_, fewest)) if score.heaters > fewest => {
            "That is par. It can be done with fewer heaters.".into()
        }
        Some(_) => "That is par, with no heater to spare.".into(),
    };
    let earned = par.map(|par| stars(Some(Stars::of(score, par)), 18.0));
    verdict("Won", score.ticks, theme::GOOD, earned, words)
}

fn verdict(what: &str, tick: u32, ink: Color, stars: Option<Element>, words: String) -> Element {
    let headline = text(format!("{what} at tick {tick}"), theme::LARGE).bold();
    let headline = row().gap(10.0).child(headline.ink(ink)).child(stars);
    (column().gap(3.0)).children([headline, text(words, theme::DETAIL)])
}

fn loss(room: &Room, ending: Ending, worst: Failure, others: usize) -> Element {
    let Failure { goal, degrees, by } = worst;
    let (headline, miss) = if ending.outcome == Outcome::Overheated {
        ("Too warm", format!("{by}° over its maximum"))
    } else {
        ("Out of time", format!("{by}° short of its minimum"))
    };
    let mut words = format!("Goal {} is at {degrees}°, {miss}.", room.label(goal));
    if others > 0 {
        words += &format!(" {others} more failed too.");
    }
    verdict(headline, ending.tick, theme::BAD, None, words)
}
