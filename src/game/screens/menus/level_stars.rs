//! What the player has earned on each level of the open pack.

use std::ops::Range;

use bevy::prelude::*;

use crate::game::core::{Record, Screen, Step};
use crate::game::shared::open_pack::OpenPack;
use crate::game::ui::{Element, Icon, art, icon, row, text, theme};
use crate::pack::{Entry, Way};
use crate::picture::Sprite;
use crate::store::{Progress, Stars};

pub(super) fn plugin(app: &mut App) {
    let shown = |screen: Res<State<Screen>>| {
        matches!(**screen, Screen::Title | Screen::Levels | Screen::Ending)
    };
    // Every best result is replayed, so this waits until the record changes and is on show.
    let changed = resource_changed::<Record>.or_else(resource_changed::<OpenPack>);
    let refresh = refresh.run_if(shown.and_then(changed));
    let world = app.world();
    let nothing_yet = LevelStars::of(world.resource(), &Progress::default());
    app.insert_resource(nothing_yet);
    app.add_systems(Update, refresh.in_set(Step::Advance));
}

/// The player's place on one level.
#[derive(Clone, Copy)]
pub struct Earned {
    pub open: bool,
    pub won: bool,
    /// Whether it has a par, and so any stars to give.
    pub rated: bool,
    pub stars: Option<Stars>,
}

/// What is earned on each level of a pack, in its order. The menus show this pack, so that what
/// they read of the two never disagrees.
#[derive(Resource, Deref)]
pub struct LevelStars {
    #[deref]
    earned: Vec<Earned>,
    pub pack: OpenPack,
    pub way: Way,
    /// The level that Continue opens.
    pub current: usize,
}

/// The sum over some levels.
pub struct Totals {
    pub levels: usize,
    pub won: usize,
    pub rated: usize,
    pub stars: usize,
    pub laurels: usize,
}

impl LevelStars {
    fn of(pack: &OpenPack, progress: &Progress) -> Self {
        let way = pack.way(progress);
        let earned = |(index, Entry { level, .. }): (usize, &Entry)| {
            let stars = |par| {
                let best = progress.best(pack.id(index), level.puzzle())?;
                Some(Stars::of(best.score, par))
            };
            Earned {
                open: way.is_open(index),
                won: way.is_won(index),
                rated: level.par().is_some(),
                stars: level.par().and_then(stars),
            }
        };
        Self {
            earned: pack.levels().iter().enumerate().map(earned).collect(),
            pack: pack.clone(),
            current: way.resume(pack.last_played(progress)),
            way,
        }
    }

    pub fn totals_of(&self, levels: Range<usize>) -> Totals {
        let level_stars = &self.earned[levels];
        let stars = || level_stars.iter().filter_map(|earned| earned.stars);
        Totals {
            levels: level_stars.len(),
            won: level_stars.iter().filter(|earned| earned.won).count(),
            rated: level_stars.iter().filter(|earned| earned.rated).count(),
            stars: stars().map(|stars| usize::from(stars.count)).sum(),
            laurels: stars().filter(|stars| stars.fewest_heaters).count(),
        }
    }

    pub fn totals(&self) -> Totals {
        self.totals_of(0..self.len())
    }
}

impl Totals {
    pub fn most_stars(&self) -> usize {
        self.rated * usize::from(Stars::MOST)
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
            tally(laurel, self.laurels, self.rated, size),
        ])
    }
}

fn tally(sign: Element, count: usize, most: usize, size: f32) -> Element {
    let figures = text(format!("{count} / {most}"), size).bold().one_line();
    row().gap(6.0).children([sign, figures])
}

pub(super) fn refresh(record: Res<Record>, pack: Res<OpenPack>, mut stars: ResMut<LevelStars>) {
    *stars = LevelStars::of(&pack, &record);
}
