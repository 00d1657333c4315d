//! Where a win stands among all the placements of its level.

use bevy::prelude::*;

use super::session::Session;
use crate::game::core::{Background, Screen, Step, Waker, reset};
use crate::game::shared::WinBars;
use crate::game::shared::playback::Playback;
use crate::game::ui::widgets::{grouped, heading, pin, spacer};
use crate::game::ui::{Element, column, row, text, theme};
use crate::rules::Outcome;
use crate::solver::{Census, Histogram};

const MOST_BARS: u32 = 30;
const CHART_HEIGHT: f32 = 46.0;
/// The room kept while it is counted: that of the chart, its heading and two lines of words.
const USUAL_HEIGHT: f32 = 132.0;

pub(super) fn plugin(app: &mut App) {
    let count = count.run_if(in_state(Screen::Play));
    app.init_resource::<WinRank>();
    app.add_systems(Update, count.in_set(Step::Advance));
    app.add_systems(OnExit(Screen::Play), reset::<WinRank>);
}

#[derive(Resource, Default)]
pub enum WinRank {
    #[default]
    NotAsked,
    Counting(Background<Histogram>),
    Known(Histogram),
}

fn count(
    mut win_rank: ResMut<WinRank>,
    session: Res<Session>,
    playback: Option<Res<Playback>>,
    waker: Res<Waker>,
) {
    let ending = playback.and_then(|playback| playback.history().ending());
    let won = ending.is_some_and(|ending| ending.outcome == Outcome::Won);
    match &mut *win_rank {
        WinRank::NotAsked if won => {
            *win_rank = WinRank::Counting(Background::job(&waker, Census::quick(session.puzzle())))
        }
        WinRank::Counting(_) if !won => *win_rank = WinRank::NotAsked,
        WinRank::Counting(census) => {
            if let Some(histogram) = census.poll() {
                *win_rank = WinRank::Known(histogram);
            }
        }
        WinRank::NotAsked | WinRank::Known(_) => {}
    }
}

impl WinRank {
    /// The histogram, with the player's win at `tick` marked.
    pub fn view(&self, tick: u32) -> Element {
        let Self::Known(histogram) = self else {
            return column()
                .gap(4.0)
                .height(USUAL_HEIGHT)
                .child(heading("Among all placements"))
                .child(text("Counting…", theme::DETAIL).muted());
        };
        let title = match histogram.sampled {
            true => "Among a random sample",
            false => "Among all placements",
        };
        (column().gap(4.0).child(heading(title)))
            .child(self.summary(tick).map(|it| text(it, theme::DETAIL)))
            .child(chart(histogram, tick))
    }

    /// How many placements win, and how many do so before `tick`.
    pub fn summary(&self, tick: u32) -> Option<String> {
        let Self::Known(histogram) = self else {
            return None;
        };
        let faster = match histogram.wins_by(tick - 1) {
            0 => "None is faster than yours.".into(),
            1 => "1 is faster than yours.".into(),
            count => format!("{} are faster than yours.", grouped(count)),
        };
        let [wins, tried] = [histogram.total_wins(), histogram.tried].map(grouped);
        let ran = if histogram.sampled {
            "sampled"
        } else {
            "placements"
        };
        Some(format!("Wins: {wins} of {tried} {ran}. {faster}"))
    }
}

fn chart(histogram: &Histogram, tick: u32) -> Element {
    let wins = WinBars::new(histogram, tick, MOST_BARS);
    let bars = wins.view(|bar, share, index| {
        let is_yours = index == wins.marked;
        let least = if share > 0.0 || is_yours { 3.0 } else { 0.0 };
        let bar = bar.height((CHART_HEIGHT * share).max(least));
        if !is_yours {
            return bar.fill(theme::MUTED.with_alpha(0.4));
        }
        let label = pin(0.5, text("you", 11.0).bold().one_line().ink(theme::ACCENT));
        bar.fill(theme::ACCENT)
            .child(label.style(|node| node.bottom = px(CHART_HEIGHT)))
    });
    let end = |tick| text(format!("tick {tick}"), 11.0).muted();
    let ends = row().children([end(wins.first), spacer()]);
    let ends = ends.child((wins.last > wins.first).then(|| end(wins.last)));
    let widest = px(wins.counts.len() as f32 * 50.0 + 12.0);
    let chart = (column().pad(6.0, 0.0).gap(2.0)).style(|node| node.max_width = widest);
    chart.children([bars.height(CHART_HEIGHT + 14.0), ends])
}
