//! The items of the scene, as sprites. A pool of entities is changed to match each list, and only
//! where that differs from the last frame's, so what stands still or is out of sight costs nothing.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::View;
use super::scene::Drawing;
use super::stamps::Stamps;
use crate::game::core::{Screen, Step, reset};
use crate::game::ui::theme::paint;
use crate::picture::scene::{Item, Layer, Shape};

/// How many items of one list can keep their order within a layer.
const LIST: usize = 1 << 15;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stamps>();
    let forget = reset::<Stamps>.run_if(state_changed::<Screen>);
    app.add_systems(Update, forget.in_set(Step::Settle));
    app.add_systems(Update, sync.in_set(Step::Sync));
}

/// The z of the item that is drawn in this place among those of its layer.
pub(super) fn depth(layer: Layer, place: usize) -> f32 {
    f32::from(layer as u8) + place as f32 / (2 * LIST) as f32
}

#[derive(Component)]
#[require(NoFrustumCulling)]
struct Pooled;

type Look<'a> = (&'a mut Sprite, &'a mut Anchor, &'a mut Transform);

#[derive(SystemParam)]
struct Sprites<'w, 's> {
    commands: Commands<'w, 's>,
    pooled: Query<'w, 's, Look<'static>, With<Pooled>>,
    stamps: ResMut<'w, Stamps>,
    images: ResMut<'w, Assets<Image>>,
    view: Res<'w, View>,
}

/// Each pool holds its entities in the order of its list, with the item that each shows.
fn sync(mut pools: Local<[Vec<(Entity, Item)>; 2]>, mut sprites: Sprites, drawing: Res<Drawing>) {
    let lists = [&drawing.setting, &drawing.list.items];
    for ((pool, items), first) in pools.iter_mut().zip(lists).zip([0, LIST]) {
        for (spare, _) in pool.drain(items.len().min(pool.len())..) {
            sprites.commands.entity(spare).despawn();
        }
        for (index, item) in items.iter().enumerate() {
            let place = first + index.min(LIST - 1);
            match pool.get_mut(index) {
                Some((_, shown)) if shown == item && !sprites.view.is_changed() => {}
                Some((entity, shown)) => {
                    sprites.change(*entity, item, place);
                    shown.clone_from(item);
                }
                None => {
                    let look = sprites.look(item, place);
                    pool.push((sprites.commands.spawn((Pooled, look)).id(), item.clone()));
                }
            }
        }
    }
    sprites.stamps.sweep();
}

impl Sprites<'_, '_> {
    fn change(&mut self, entity: Entity, item: &Item, place: usize) {
        let look = self.look(item, place);
        if let Ok((mut sprite, mut anchor, mut transform)) = self.pooled.get_mut(entity) {
            (*sprite, *anchor, *transform) = look;
        }
    }

    fn look(&mut self, item: &Item, place: usize) -> (Sprite, Anchor, Transform) {
        let view = &self.view;
        let cell = view.cell * view.density;
        // Drawings take long to make, so a zoom passes through a few sizes of them and not all.
        let drawn = match item.shape {
            Shape::Sprite(_) if view.is_zoomed() => ((2.0 * cell.log2()).ceil() / 2.0).exp2(),
            _ => cell,
        };
        let (image, size) = self.stamps.get(&mut self.images, item, drawn);
        let (at, size) = item.spot(cell, size);
        let at = view.origin + at / view.density;
        let sprite = Sprite {
            image,
            color: paint(item.tint.0).with_alpha(item.tint.1),
            custom_size: Some(size / view.density),
            ..default()
        };
        let transform = Transform {
            translation: vec3(at.x, -at.y, depth(item.layer, place)),
            rotation: Quat::from_rotation_z(-item.turn),
            scale: item.stretch.extend(1.0),
        };
        (
            sprite,
            Anchor((item.pivot - 0.5) * vec2(1.0, -1.0)),
            transform,
        )
    }
}
