//! The card that shows the room which is looked at.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::thumbnails::{Look, Thumbnails};
use crate::game::core::{Form, Preferences, Record, Viewport};
use crate::game::screens::menus::level_stars::LevelStars;
use crate::game::screens::menus::progression::play_level;
use crate::game::ui::widgets::{cut_to_fit, main_button, spacer, stars, tray};
use crate::game::ui::{Element, Icon, column, icon, image, row, text, theme};

#[derive(SystemParam)]
pub struct Preview<'w, 's> {
    level_stars: Res<'w, LevelStars>,
    record: Res<'w, Record>,
    preferences: Res<'w, Preferences>,
    viewport: Res<'w, Viewport>,
    scale: Res<'w, UiScale>,
    window: Single<'w, 's, &'static Window>,
    thumbnails: ResMut<'w, Thumbnails>,
}

impl Preview<'_, '_> {
    /// The card for the level at `index`, to be given its size.
    pub fn of(&mut self, index: usize) -> Element {
        let (level, earned) = (self.level_stars.pack.level(index), self.level_stars[index]);
        let size = self
            .viewport
            .pick((168.0, 100.0), (132.0, 96.0), (212.0, 116.0));
        let picture = self.picture(index, size.into());
        let title = cut_to_fit(&level.title(), theme::LARGE, 330.0);
        let title = text(
            title,
            self.viewport
                .pick(theme::HEADLINE, theme::LARGE, theme::LARGE),
        );
        let about = match earned.open {
            true => cut_to_fit(&level.entry().level.draft().brief, 13.0, 700.0),
            false => self.why_locked(index),
        };
        let about = text(about, self.viewport.pick(theme::DETAIL, 13.0, 13.0)).muted();
        let words = column()
            .grow()
            .clipped()
            .gap(3.0)
            .children([title.bold(), about]);
        let score = self.score(index);
        let play = main_button(Icon::Play, "Play").on_press(play_level(level));
        let play = play.enabled(earned.open);
        let upright = tray().align(AlignItems::Stretch);
        let upright = upright.style(|node| node.flex_direction = FlexDirection::Column);
        let last_line = |score, play| row().children([score, spacer(), play]);
        match self.viewport.form {
            Form::Wide => tray()
                .gap(18.0)
                .pad(14.0, 10.0)
                .children([picture, words, score, play]),
            Form::Portrait => upright.children([
                row().grow().gap(12.0).children([picture, words]),
                last_line(score, play.width(190.0)),
            ]),
            Form::Landscape => {
                upright.children([picture, words, last_line(score, play.pad(12.0, 0.0))])
            }
        }
    }

    /// The room, which is cold until it is won so that it spoils nothing.
    fn picture(&mut self, index: usize, size: Vec2) -> Element {
        let earned = self.level_stars[index];
        let well = row().height(size.y).centred().plate(theme::SUNKEN, 12.0);
        let well = well.style(|node| node.min_width = px(size.x));
        if !earned.open {
            return well.child(icon(Icon::Lock, 36.0).muted());
        }
        let pixels = (size * self.scale.0 * self.window.scale_factor()).round();
        let look = Look {
            solved: earned.won,
            palette: self.preferences.palette(),
            pixels: pixels.as_uvec2().max(UVec2::ONE),
        };
        let drawn = self.thumbnails.get(index, look);
        well.child(drawn.map(|it| image(it).size(size.x, size.y)))
    }

    fn score(&self, index: usize) -> Element {
        let pack = &self.level_stars.pack;
        let entry = &pack.levels()[index];
        let earned = self.level_stars[index];
        let par = entry.level.par().filter(|_| earned.open);
        let best = self.record.best(pack.id(index), entry.level.puzzle());
        let figures = [("Par", par), ("Best", best.map(|best| best.score))];
        let figures = figures.map(|(name, score)| Some(format!("{name} {}", score?.ticks)));
        let figures = Vec::from_iter(figures.into_iter().flatten()).join(" · ");
        (column().gap(4.0))
            .child(earned.rated.then(|| stars(earned.stars, 20.0)))
            .child(text(figures, 13.0).bold().muted().one_line())
    }

    fn why_locked(&self, index: usize) -> String {
        match self.level_stars.way.wins_away(index) {
            1 => "Locked. Your next win opens it.".into(),
            wins if self.level_stars.pack.levels()[index].is_side_room => {
                format!("Locked. It opens with its chapter, which is {wins} wins away.")
            }
            wins => {
                format!("Locked. Each win opens another room, and this one is {wins} wins away.")
            }
        }
    }
}
