//! The heat-tinted tilemap: one quad over the stage, and what its shader is told.

mod material;
mod textures;

use std::f32::consts::PI;

use bevy::prelude::*;

use super::heat::Heat;
use super::heaters::Heaters;
use super::room::Room;
use super::view::View;
use super::{digits, view};
use crate::game::core::{Motion, Preferences, Step};
use crate::game::ui::theme::paint;
use crate::picture::{Palette, colour, geometry};
use material::{Look, Tilemap};

/// Numbers grow to this many logical pixels where the cell has room.
const COMFORTABLE_NUMBER: f32 = 11.0;
/// Numbers that would be smaller than this are left out.
const SMALLEST_NUMBER: f32 = 8.0;
/// A smaller cell has room for its number or for a heater or goal, but not for both.
const SMALLEST_SHARED_CELL: f32 = 36.0;
/// Arrows are left out on cells smaller than this.
const SMALLEST_CELL_WITH_ARROWS: f32 = 28.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(material::plugin);
    app.add_systems(Startup, spawn)
        .add_systems(Update, update.in_set(Step::Sync));
}

/// What the textures were last made from.
#[derive(Component, Default)]
struct Uploaded {
    revision: u64,
    /// The characters in the longest number, with its sign.
    longest: u32,
    palette: Option<Palette>,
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
    room: Res<Room>,
    heat: Res<Heat>,
    heaters: Res<Heaters>,
    view: Res<View>,
    preferences: Res<Preferences>,
    motion: Res<Motion>,
) -> Result {
    let (mut transform, material, mut uploaded) = quad.into_inner();
    let middle = view.stage.center();
    let scale = view.stage.size().max(Vec2::splat(0.01)).extend(1.0);
    transform.set_if_neq(Transform::from_xyz(middle.x, -middle.y, 0.0).with_scale(scale));

    let tilemap = materials
        .get(material)
        .ok_or("the tilemap has lost its material")?;
    let mut fresh = Vec::new();
    if room.is_changed() {
        fresh.push((tilemap.plan.id(), textures::plan(&room.puzzle)));
    }
    if room.is_changed() || heaters.is_changed() || uploaded.revision != heat.revision {
        uploaded.revision = heat.revision;
        uploaded.longest = heat
            .to
            .iter()
            .max()
            .and_then(|most| most.checked_ilog10())
            .unwrap_or(0)
            .max(1)
            + 2;
        fresh.push((
            tilemap.heat.id(),
            textures::heat(&heat, &heaters.0, room.size()),
        ));
    }
    let palette = preferences.palette();
    if uploaded.palette.replace(palette) != Some(palette) {
        fresh.push((tilemap.ramp.id(), textures::ramp(palette)));
    }
    let font = number_size(&view, uploaded.longest)
        .filter(|_| preferences.numbers)
        .unwrap_or(0);
    if uploaded.font.replace(font) != Some(font) {
        fresh.push((tilemap.digits.id(), digits::strip(font)));
    }

    let look = look(&room, &heat, &view, font, motion.reduced);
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

/// The font size in physical pixels at which `longest` characters fit a cell and can be read.
fn number_size(view: &View, longest: u32) -> Option<u32> {
    let fitting = view.cell * (1.0 - 1.5 * geometry::NUMBER_INSET)
        / ((longest as f32 - 0.4) * digits::ADVANCE);
    let size = (view.cell * geometry::NUMBER_TEXT)
        .max((view.cell / 5.0).clamp(SMALLEST_NUMBER + 1.0, COMFORTABLE_NUMBER))
        .min(fitting);
    (size >= SMALLEST_NUMBER).then(|| (size * view.density).floor() as u32)
}

fn look(room: &Room, heat: &Heat, view: &View, font: u32, reduced_motion: bool) -> Look {
    let srgb = |colour| paint(colour).to_srgba().to_vec4();
    let cell = view.cell * view.density;
    let pulse = (heat.blend * PI).sin().max(0.0);
    let shows_arrows = heat.activity.mixing && view.cell >= SMALLEST_CELL_WITH_ARROWS;
    Look {
        backdrop: srgb(colour::BACKDROP),
        grout: srgb(colour::GROUT),
        wall: srgb(colour::WALL),
        brick: srgb(colour::BRICK),
        mortar: srgb(colour::MORTAR),
        frost: srgb(colour::FROST),
        accent: srgb(colour::ACCENT),
        good: srgb(colour::GOOD),
        origin: view.origin * view.density,
        cells: Vec2::new(room.size().cols.into(), room.size().rows.into()),
        glyph: digits::slot(font).as_vec2(),
        cell,
        wall_width: (cell * geometry::WALL).max((cell / 3.0).min(2.0)),
        gap: if cell < 10.0 {
            0.0
        } else {
            (cell * geometry::GAP).max(1.0)
        },
        corner: cell * geometry::CORNER,
        number_inset: (cell * geometry::NUMBER_INSET).round(),
        glow: view::PADDING * view.density,
        top: room.scale.top() as f32,
        blend: heat.blend,
        arrows: if shows_arrows { 0.92 } else { 0.0 },
        drift: if reduced_motion { 0.0 } else { 0.03 * pulse },
        chill: match (heat.is_wind, heat.activity) {
            (true, _) => 0.7,
            (
                _,
                super::Activity {
                    cooling: true,
                    wind: false,
                    ..
                },
            ) => 1.0,
            (_, super::Activity { cooling: true, .. }) => 0.55 + 0.2 * pulse,
            _ => 0.3,
        },
        shows_wind: heat.is_wind.into(),
        shows_dots: (!view.is_detailed()).into(),
        crowded: (view.cell < SMALLEST_SHARED_CELL).into(),
    }
}
