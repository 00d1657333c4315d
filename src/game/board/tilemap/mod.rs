//! The scene's floor: one quad over the stage, and what its shader is told.

mod material;
mod textures;

use bevy::prelude::*;

use super::entities::Standing;
use super::scene::Drawing;
use super::{Heat, View, view};
use crate::game::core::Step;
use crate::game::ui::theme::paint;
use crate::picture::scene::Floor;
use crate::picture::{Palette, colour, geometry};
use crate::rules::Size;
use material::{Look, Tilemap};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(material::plugin);
    app.add_systems(Startup, spawn)
        .add_systems(Update, update.in_set(Step::Sync));
}

/// What the textures were last made from.
#[derive(Component, Default)]
struct Uploaded {
    heat: Option<(u64, Size)>,
    ramp: Option<(Palette, bool)>,
    font: Option<u32>,
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Tilemap>>,
    images: Res<Assets<Image>>,
) {
    let [heat, plan, ramp, digits] = std::array::from_fn(|_| images.reserve_handle());
    let material = Tilemap {
        look: default(),
        heat,
        plan,
        ramp,
        digits,
    };
    commands.spawn((
        Name::new("Tilemap"),
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(materials.add(material)),
        Uploaded::default(),
    ));
}

fn update(
    quad: Single<(&mut Transform, &MeshMaterial2d<Tilemap>, &mut Uploaded)>,
    mut materials: ResMut<Assets<Tilemap>>,
    mut images: ResMut<Assets<Image>>,
    drawing: Res<Drawing>,
    standing: Res<Standing>,
    heat: Res<Heat>,
    view: Res<View>,
) -> Result {
    let (mut transform, material, mut uploaded) = quad.into_inner();
    let middle = view.stage.center();
    let scale = view.stage.size().max(Vec2::splat(0.01)).extend(1.0);
    transform.set_if_neq(Transform::from_xyz(middle.x, -middle.y, 0.0).with_scale(scale));

    let (floor, size) = (&drawing.0.floor, standing.plan.size());
    let tilemap = materials
        .get(material)
        .ok_or("the tilemap has no material")?;
    let mut fresh = Vec::new();
    if standing.is_changed() {
        fresh.push((tilemap.plan.id(), textures::plan(&standing.plan)));
    }
    if uploaded.heat.replace((heat.revision, size)) != uploaded.heat {
        fresh.push((tilemap.heat.id(), textures::heat(&heat, size)));
    }
    if uploaded.ramp.replace((floor.palette, floor.is_wind)) != uploaded.ramp {
        fresh.push((tilemap.ramp.id(), textures::ramp(floor)));
    }
    if uploaded.font.replace(floor.font) != uploaded.font {
        fresh.push((tilemap.digits.id(), textures::digits(floor.font)));
    }

    let look = look(floor, size, &heat, &view);
    // A new texture reaches the shader only once its material counts as changed.
    if (!fresh.is_empty() || tilemap.look != look)
        && let Some(mut tilemap) = materials.get_mut(material)
    {
        tilemap.look = look;
    }
    for (id, image) in fresh {
        images.insert(id, image)?;
    }
    Ok(())
}

fn look(floor: &Floor, size: Size, heat: &Heat, view: &View) -> Look {
    let srgb = |colour| paint(colour).to_srgba().to_vec4();
    let cell = view.cell * view.density;
    Look {
        backdrop: srgb(colour::BACKDROP),
        grout: srgb(colour::GROUT),
        wall: srgb(colour::WALL),
        brick: srgb(colour::BRICK),
        mortar: srgb(colour::MORTAR),
        frost: srgb(colour::FROST),
        origin: view.origin * view.density,
        cells: geometry::extent(size).as_vec2(),
        glyph: textures::digit_slot(floor.font).as_vec2(),
        cell,
        wall_width: floor.wall,
        gap: floor.gap,
        corner: cell * geometry::CORNER,
        number_inset: (cell * geometry::NUMBER_INSET).round(),
        glow: view::PADDING * view.density,
        top: floor.top as f32,
        lag: heat.lag,
        arrows: floor.arrows.map_or(0.0, |_| 0.92),
        drift: floor.arrows.unwrap_or(0.0),
        chill: floor.chill,
        shows_wind: floor.is_wind.into(),
        shows_dots: floor.dots.into(),
        crowded: floor.crowded.into(),
    }
}
