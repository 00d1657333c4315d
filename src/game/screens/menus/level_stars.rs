//! What the player has earned on each level of the campaign.

use std::ops::Range;

use bevy::prelude::*;

use crate::campaign::{Campaign, Entry};
use crate::game::core::{Record, Screen, Step};
use crate::game::ui::{Element, Icon, art, icon, row, text, theme};
use crate::picture::Sprite;
use crate::store::{Progress, Stars};

pub(super) fn plugin(app: &mut App) {
    let shown = |screen: Res<State<Screen>>| {
        matches!(**screen, Screen::Title | Screen::Levels | Screen::Ending)
    };
    // Every best result is replayed, so this waits until the record changes and is on show.
    let refresh = refresh.run_if(shown.and_then(resource_changed::<Record>));
    app.init_resource::<LevelStars>();
    app.add_systems(Update, refresh.in_set(Step::Advance));
}

/// The player's place on one level.
#[derive(Clone, Copy)]
pub struct Earned {
    pub open: bool,
    pub won: bool,
    pub stars: Option<Stars>,
}

/// What is earned on each level of the campaign, in its order.
#[derive(Resource, Default, Deref)]
pub struct LevelStars(Vec<Earned>);

/// The sum over some levels.
pub struct Totals {
    pub levels: usize,
    pub won: usize,
    pub stars: usize,
    pub laurels: usize,
}

impl LevelStars {
    pub fn totals_of(&self, levels: Range<usize>) -> Totals {
        let level_stars = &self.0[levels];
        let stars = || level_stars.iter().filter_map(|earned| earned.stars);
        Totals {
            levels: level_stars.len(),
            won: level_stars.iter().filter(|earned| earned.won).count(),
            stars: stars().map(|stars| usize::from(stars.count)).sum(),
            laurels: stars().filter(|stars| stars.fewest_heaters).count(),
        }
    }

    pub fn totals(&self) -> Totals {
        self.totals_of(0..self.0.len())
    }
}

impl Totals {
    pub fn most_stars(&self) -> usize {
        self.levels * usize::from(Stars::MOST)
    }

    /// The stars, out of all there are.
    pub fn stars(&self, size: f32) -> Element {
        let sign = art(Sprite::Star, size + 2.0).ink(theme::ACCENT);
        tally(sign, self.stars, self.most_stars(), size)
    }

    /// The levels won, the stars and the laurels, each out of all there are.
    pub fn view(&self, size: f32) -> Element {
        let laurel = art(Sprite::Laurel, size + 2.0).ink(theme::GOOD);
        row().gap(size * 1.4).children([
            tally(icon(Icon::House, size + 2.0), self.won, self.levels, size),
            self.stars(size),
            tally(laurel, self.laurels, self.levels, size),
        ])
    }
}

fn tally(sign: Element, count: usize, most: usize, size: f32) -> Element {
    let figures = text(format!("{count} / {most}"), size).bold().one_line();
    row().gap(6.0).children([sign, figures])
}

/// Whether the campaign's level at an index was ever won.
pub fn won(progress: &Progress) -> impl Fn(usize) -> bool + Copy {
    |index| progress.ever_won(&Campaign::built_in().levels()[index].id)
}

fn refresh(record: Res<Record>, mut level_stars: ResMut<LevelStars>) {
    let (campaign, won) = (Campaign::built_in(), won(&record));
    let earned = |(index, entry): (usize, &Entry)| {
        let best = record.best(&entry.id, entry.level.puzzle());
        let best = best.map(|best| best.score);
        Earned {
            open: campaign.is_open(index, won),
            won: won(index),
            stars: (best.zip(entry.level.par())).map(|(best, par)| Stars::of(best, par)),
        }
    };
    level_stars.0 = campaign.levels().iter().enumerate().map(earned).collect();
}
