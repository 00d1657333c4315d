//! The scene's floor: one quad over the cells in sight, and what its shader is told.

mod material;

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::View;
use super::pool::depth;
use super::scene::Drawing;
use crate::game::core::Step;
use crate::game::ui::raw_image;
use crate::picture::scene::{Layer, Ramp};
use material::{FloorMaterial, Look};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(material::plugin);
    app.add_systems(Startup, spawn)
        .add_systems(Update, update.in_set(Step::Sync));
}

/// The ramp that the shades were last made from.
#[derive(Component, Default)]
struct Shaded(Option<Ramp>);

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<FloorMaterial>>,
    images: Res<Assets<Image>>,
) {
    let material = FloorMaterial {
        look: default(),
        cells: images.reserve_handle(),
        shades: images.reserve_handle(),
    };
    commands.spawn((
        Name::new("Floor"),
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(materials.add(material)),
        Shaded::default(),
    ));
}

type Quad<'a> = (&'a mut Transform, &'a mut Visibility, &'a mut Shaded);

fn update(
    quad: Single<(Quad, &MeshMaterial2d<FloorMaterial>)>,
    mut materials: ResMut<Assets<FloorMaterial>>,
    mut images: ResMut<Assets<Image>>,
    drawing: Res<Drawing>,
    view: Res<View>,
) -> Result {
    let ((mut transform, mut visibility, mut shaded), material) = quad.into_inner();
    let floor = &drawing.0.floor;
    if floor.cells.is_empty() {
        visibility.set_if_neq(Visibility::Hidden);
        return Ok(());
    }
    visibility.set_if_neq(Visibility::Inherited);
    let (corner, size) = (floor.corner.as_vec2(), floor.size.as_vec2());
    let middle = view.origin + (corner + size / 2.0) * view.cell;
    let place = Transform::from_xyz(middle.x, -middle.y, depth(Layer::Heat, 0));
    transform.set_if_neq(place.with_scale((size * view.cell).extend(1.0)));

    let old = materials.get(material).ok_or("the floor has no material")?;
    let (mut fresh, cells) = (Vec::new(), floor.cells.as_flattened());
    let is_same = |it: &Image| it.size() == floor.size && it.data.as_deref() == Some(cells);
    if !images.get(&old.cells).is_some_and(is_same) {
        let image = raw_image(floor.size, cells.to_vec(), TextureFormat::Rgba8Uint);
        fresh.push((old.cells.id(), image));
    }
    if shaded.0.replace(floor.ramp) != shaded.0 {
        let texels = floor.ramp.shades().concat().into_flattened();
        let image = raw_image(uvec2(256, 3), texels, TextureFormat::Rgba8Unorm);
        fresh.push((old.shades.id(), image));
    }
    let look = Look {
        origin: view.origin * view.density,
        corner,
        cell: view.cell * view.density,
        flatness: floor.flatness,
        line_width: floor.line,
        dot_radius: floor.dot,
    };
    // A new texture reaches the shader only once its material counts as changed.
    if (!fresh.is_empty() || old.look != look)
        && let Some(mut material) = materials.get_mut(material)
    {
        material.look = look;
    }
    for (id, image) in fresh {
        images.insert(id, image)?;
    }
    Ok(())
}
