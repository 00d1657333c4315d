//! The quad over the stage, and what its shader is told.

use bevy::prelude::*;

use super::material::{self, Look, Tilemap};
use super::{digits, textures};
use crate::game::board::entities::Standing;
use crate::game::board::scene::Drawing;
use crate::game::board::{Heat, View, view};
use crate::game::core::Step;
use crate::game::ui::theme::paint;
use crate::picture::scene::{Floor, Ramp};
use crate::picture::{colour, geometry};
use crate::rules::Size;

pub fn plugin(app: &mut App) {
    app.add_plugins(material::plugin);
    app.add_systems(Startup, spawn)
        .add_systems(Update, update.in_set(Step::Sync));
}

/// What the textures were last made from.
#[derive(Component, Default)]
struct Uploaded {
    heat: Option<(u64, Size)>,
    ramp: Option<Ramp>,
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
        .ok_or("the tilemap has lost its material")?;
    let mut fresh = Vec::new();
    if standing.is_changed() {
        fresh.push((tilemap.plan.id(), textures::plan(&standing.plan)));
    }
    if uploaded.heat.replace((heat.revision, size)) != uploaded.heat {
        fresh.push((tilemap.heat.id(), textures::heat(&heat, size)));
    }
    if uploaded.ramp.replace(floor.ramp) != uploaded.ramp {
        fresh.push((tilemap.ramp.id(), textures::ramp(floor.ramp)));
    }
    if uploaded.font.replace(floor.font) != uploaded.font {
        fresh.push((tilemap.digits.id(), digits::strip(floor.font)));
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
    Look {
        backdrop: srgb(colour::BACKDROP),
        grout: srgb(colour::GROUT),
        wall: srgb(colour::WALL),
        brick: srgb(colour::BRICK),
        mortar: srgb(colour::MORTAR),
        frost: srgb(colour::FROST),
        origin: view.origin * view.density,
        cells: geometry::extent(size).as_vec2(),
        glyph: digits::slot(floor.font).as_vec2(),
        cell: view.cell * view.density,
        wall_width: floor.wall,
        gap: floor.gap,
        corner: floor.corner,
        number_inset: floor.number_inset,
        glow: view::PADDING * view.density,
        top: floor.top as f32,
        lag: heat.lag,
        arrows: floor.arrows.map_or(0.0, |_| 0.92),
        drift: floor.arrows.unwrap_or(0.0),
        chill: floor.chill,
        shows_wind: floor.ramp.is_wind.into(),
        shows_dots: floor.dots.into(),
        crowded: floor.crowded.into(),
    }
}
