//! The items of the scene, as sprites and words over the tilemap. A pool of entities is changed
//! to match the list each frame, so what is out of sight costs nothing.

use bevy::prelude::*;

use super::View;
use super::scene::Drawing;
use crate::game::core::Step;
use crate::game::ui::Gallery;
use crate::game::ui::theme::{Fonts, paint};
use crate::picture::scene::{Item, Shape};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (sync_sprites, sync_words).in_set(Step::Sync));
}

#[derive(Component)]
struct Pooled;

fn place(view: &View, item: &Item) -> Transform {
    let at = view.to_window(item.at);
    Transform::from_xyz(at.x, -at.y, f32::from(item.layer as u8))
        .with_rotation(Quat::from_rotation_z(-item.turn))
}

fn tint(item: &Item) -> Color {
    paint(item.tint.0).with_alpha(item.tint.1)
}

fn sync_sprites(
    mut commands: Commands,
    mut pool: Query<(Entity, &mut Sprite, &mut Transform), With<Pooled>>,
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
    drawing: Res<Drawing>,
    view: Res<View>,
) {
    let mut pool = pool.iter_mut();
    for item in &drawing.0.items {
        let Shape::Art(art) = item.shape else {
            continue;
        };
        let side = item.size * view.cell;
        let wanted = Sprite {
            image: gallery.get(&mut images, art, side * view.density),
            color: tint(item),
            custom_size: Some(Vec2::splat(side)),
            ..default()
        };
        let Some((_, mut sprite, mut transform)) = pool.next() else {
            commands.spawn((Pooled, wanted, place(&view, item)));
            continue;
        };
        if (&sprite.image, sprite.color, sprite.custom_size)
            != (&wanted.image, wanted.color, wanted.custom_size)
        {
            *sprite = wanted;
        }
        transform.set_if_neq(place(&view, item));
    }
    pool.for_each(|(spare, ..)| commands.entity(spare).despawn());
}

type Label<'a> = (&'a mut Text2d, &'a mut TextFont, &'a mut TextColor);

fn sync_words(
    mut commands: Commands,
    mut pool: Query<(Entity, Label, &mut Transform), With<Pooled>>,
    drawing: Res<Drawing>,
    fonts: Res<Fonts>,
    view: Res<View>,
) {
    let mut pool = pool.iter_mut();
    for item in &drawing.0.items {
        let Shape::Words(words) = &item.shape else {
            continue;
        };
        let face = fonts.at((item.size * view.cell).round(), true);
        let (colour, place) = (TextColor(tint(item)), place(&view, item));
        let Some((_, (mut text, mut font, mut ink), mut transform)) = pool.next() else {
            commands.spawn((Pooled, Text2d::new(words), face, colour, place));
            continue;
        };
        if text.0 != *words {
            text.0.clone_from(words);
        }
        font.set_if_neq(face);
        ink.set_if_neq(colour);
        transform.set_if_neq(place);
    }
    pool.for_each(|(spare, ..)| commands.entity(spare).despawn());
}
