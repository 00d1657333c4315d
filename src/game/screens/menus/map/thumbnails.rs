//! The pictures of the rooms that have been looked at.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::game::core::{Motion, Screen, Step, reset};
use crate::game::screens::menus::level_stars::LevelStars;
use crate::game::shared::open_pack::OpenPack;
use crate::game::ui::rgba_image;
use crate::picture::{Palette, thumbnail};

pub(super) fn plugin(app: &mut App) {
    let draw = draw.run_if(in_state(Screen::Levels));
    let forget = reset::<Thumbnails>.run_if(resource_changed::<OpenPack>);
    app.add_systems(Update, forget.in_set(Step::Show));
    app.init_resource::<Thumbnails>();
    app.add_systems(Update, draw.in_set(Step::Paint));
    app.add_systems(OnExit(Screen::Levels), reset::<Thumbnails>);
}

/// Everything that decides how a level's picture looks.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub solved: bool,
    pub palette: Palette,
    pub pixels: UVec2,
}

#[derive(Resource, Default)]
pub struct Thumbnails {
    drawn: HashMap<usize, (Look, Handle<Image>)>,
    wanted: Option<(usize, Look)>,
}

impl Thumbnails {
    /// The picture of the level at `index`. Until it is drawn, an older one or none.
    pub fn get(&mut self, index: usize, look: Look) -> Option<Handle<Image>> {
        let drawn = self.drawn.get(&index);
        if drawn.is_none_or(|(old, _)| *old != look) {
            self.wanted.get_or_insert((index, look));
        }
        drawn.map(|(_, image)| image.clone())
    }
}

fn draw(
    mut thumbnails: ResMut<Thumbnails>,
    level_stars: Res<LevelStars>,
    mut images: ResMut<Assets<Image>>,
    mut motion: ResMut<Motion>,
) {
    if let Some((index, look)) = thumbnails.wanted.take() {
        let level = &level_stars.pack.levels()[index].level;
        let UVec2 { x, y } = look.pixels;
        let rgba = thumbnail(level, look.solved, look.palette, x, y);
        let image = images.add(rgba_image(look.pixels, rgba));
        thumbnails.drawn.insert(index, (look, image));
        motion.keep_awake();
    }
}
