//! Where a win stands among all the placements of its level.

use bevy::prelude::*;

use super::Session;
use crate::game::background::Background;
use crate::game::motion::{Motion, Waker};
use crate::game::playback::Playback;
use crate::game::screen::{Screen, Step};
use crate::game::ui::widgets::{grouped, heading, pin};
use crate::game::ui::{Element, column, row, text, theme};
use crate::rules::Outcome;
use crate::solver::{Census, Histogram};

const MOST_BARS: u32 = 40;
const CHART_HEIGHT: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Standing>();
    app.add_systems(
        Update,
        count.run_if(in_state(Screen::Play)).in_set(Step::Advance),
    );
    app.add_systems(OnExit(Screen::Play), |mut standing: ResMut<Standing>| {
        *standing = Standing::NotAsked
    });
}

#[derive(Resource, Default)]
pub enum Standing {
    #[default]
    NotAsked,
    Counting(Background<Histogram>),
    Known(Histogram),
}

fn count(
    mut standing: ResMut<Standing>,
    session: Res<Session>,
    playback: Option<Res<Playback>>,
    waker: Res<Waker>,
    mut motion: ResMut<Motion>,
) {
    let ending = playback.and_then(|playback| playback.history().ending());
    let won = ending.is_some_and(|ending| ending.outcome == Outcome::Won);
    match &mut *standing {
        Standing::NotAsked if won => {
            *standing = Standing::Counting(Background::job(&waker, Census::quick(session.puzzle())))
        }
        Standing::Counting(_) if !won => *standing = Standing::NotAsked,
        Standing::Counting(census) => {
            if let Some(histogram) = census.poll() {
                *standing = Standing::Known(histogram);
                motion.keep_awake();
            }
        }
        Standing::NotAsked | Standing::Known(_) => {}
    }
}

impl Standing {
    /// The histogram, with the player's win at `tick` marked.
    pub fn view(&self, tick: u32) -> Element {
        let Self::Known(histogram) = self else {
            return column()
                .gap(4.0)
                .child(heading("Among all placements"))
                .child(text("Counting…", theme::DETAIL).muted());
        };
        let (title, ran) = if histogram.sampled {
            ("Among a random sample", "sampled")
        } else {
            ("Among all placements", "placements")
        };
        let faster = match histogram.wins_by(tick - 1) {
            0 => "None is faster than yours.".into(),
            1 => "1 is faster than yours.".into(),
            count => format!("{} are faster than yours.", grouped(count)),
        };
        let words = format!(
            "Wins: {} of {} {ran}.\n{faster}",
            grouped(histogram.total_wins()),
            grouped(histogram.tried)
        );
        column().gap(4.0).children([
            heading(title),
            text(words, theme::DETAIL),
            chart(histogram, tick),
        ])
    }
}

fn chart(histogram: &Histogram, tick: u32) -> Element {
    let (first, last) = histogram
        .wins
        .keys()
        .fold((tick, tick), |(first, last), &won| {
            (first.min(won), last.max(won))
        });
    let ticks_a_bar = (last - first + 1).div_ceil(MOST_BARS);
    let bar_of = |tick: u32| ((tick - first) / ticks_a_bar) as usize;
    let mut counts = vec![0; bar_of(last) + 1];
    for (&won, count) in &histogram.wins {
        counts[bar_of(won)] += count;
    }
    let most = counts.iter().copied().fold(1, u64::max) as f32;
    let bar = |(index, &count): (usize, &u64)| {
        let yours = index == bar_of(tick);
        let height =
            (CHART_HEIGHT * count as f32 / most).max(if count > 0 || yours { 3.0 } else { 0.0 });
        let label = yours.then(|| {
            pin(0.5, text("you", 11.0).bold().one_line().ink(theme::ACCENT))
                .style(|node| node.bottom = percent(100))
        });
        row()
            .grow()
            .height(height)
            .round(2.0)
            .fill(if yours {
                theme::ACCENT
            } else {
                theme::MUTED.with_alpha(0.4)
            })
            .child(label)
    };
    let bars = row()
        .height(CHART_HEIGHT + 14.0)
        .gap(2.0)
        .style(|node| node.align_items = AlignItems::End);
    let ends = [Some(first), (last > first).then_some(last)]
        .into_iter()
        .flatten();
    let ends = row()
        .style(|node| node.justify_content = JustifyContent::SpaceBetween)
        .children(ends.map(|end| text(format!("tick {end}"), 11.0).muted()));
    let width = (counts.len() as f32 * 44.0).min(theme::PANEL_INNER);
    column()
        .width(width)
        .pad(6.0, 0.0)
        .gap(2.0)
        .child(bars.children(counts.iter().enumerate().map(bar)))
        .child(ends)
}
