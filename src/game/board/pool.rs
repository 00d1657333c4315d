//! The items of the scene, as sprites. A pool of entities is changed to match each list, and only
//! where that differs from the last frame's, so what stands still or is out of sight costs nothing.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::View;
use super::scene::{Drawing, Setting};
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

/// An entity, the item that it shows, and the size of that item's image.
struct Shown {
    entity: Entity,
    item: Item,
    image: UVec2,
}

/// Each pool holds its entities in the order of its list.
fn sync(
    mut pools: Local<[Vec<Shown>; 2]>,
    mut sprites: Sprites,
    setting: Res<Setting>,
    drawing: Res<Drawing>,
) {
    let [still, moving] = &mut *pools;
    if setting.is_changed() {
        sprites.show(still, &setting.0, 0);
    }
    sprites.show(moving, &drawing.0.items, LIST);
    sprites.stamps.sweep();
}

impl Sprites<'_, '_> {
    fn show(&mut self, pool: &mut Vec<Shown>, items: &[Item], first: usize) {
        for spare in pool.drain(items.len().min(pool.len())..) {
            self.commands.entity(spare.entity).despawn();
        }
        for (index, item) in items.iter().enumerate() {
            let place = first + index.min(LIST - 1);
            match pool.get_mut(index) {
                Some(shown) if shown.item == *item && !self.view.is_changed() => {}
                Some(shown) => self.change(shown, item, place),
                None => pool.push(self.spawn(item, place)),
            }
        }
    }

    fn spawn(&mut self, item: &Item, place: usize) -> Shown {
        let (handle, image) = self.stamp(item);
        let (mut sprite, item) = (Sprite::from_image(handle), item.clone());
        let pose = pose(&mut sprite, &item, image, place, &self.view);
        let entity = self.commands.spawn((Pooled, sprite, pose)).id();
        Shown {
            entity,
            item,
            image,
        }
    }

    fn change(&mut self, shown: &mut Shown, item: &Item, place: usize) {
        // Most changes only move or fade an item, and it keeps its image.
        let is_alike = (&shown.item.shape, shown.item.size) == (&item.shape, item.size);
        let stamp = (!is_alike || self.view.is_changed()).then(|| self.stamp(item));
        if let Ok((mut sprite, mut anchor, mut transform)) = self.pooled.get_mut(shown.entity) {
            if let Some(stamp) = stamp {
                (sprite.image, shown.image) = stamp;
            }
            (*anchor, *transform) = pose(&mut sprite, item, shown.image, place, &self.view);
        }
        shown.item.clone_from(item);
    }

    fn stamp(&mut self, item: &Item) -> (Handle<Image>, UVec2) {
        let cell = match item.shape {
            Shape::Sprite(_) => self.view.cell_of_drawings(),
            _ => self.view.cell * self.view.density,
        };
        self.stamps.get(&mut self.images, item, cell)
    }
}

/// Tints and sizes `sprite`, whose image has this size, as `item`, and says where it goes.
fn pose(
    sprite: &mut Sprite,
    item: &Item,
    image: UVec2,
    place: usize,
    view: &View,
) -> (Anchor, Transform) {
    let (at, size) = item.spot(view.cell * view.density, image);
    let at = view.origin + at / view.density;
    sprite.color = paint(item.tint.0).with_alpha(item.tint.1);
    sprite.custom_size = Some(size / view.density);
    let transform = Transform {
        translation: vec3(at.x, -at.y, depth(item.layer, place)),
        rotation: Quat::from_rotation_z(-item.turn),
        scale: item.stretch.extend(1.0),
    };
    (Anchor((item.pivot - 0.5) * vec2(1.0, -1.0)), transform)
}
