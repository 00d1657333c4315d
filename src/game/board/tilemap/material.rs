//! The tilemap's material. `assets/shaders/board.wgsl` says what each input holds.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dPlugin};

const SHADER: Handle<Shader> = uuid_handle!("6f1d8f0e-3b57-4f0c-9a41-5c2e7b9d1a34");

pub(super) fn plugin(app: &mut App) {
    let source = include_str!("../../../../assets/shaders/board.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    // Inserting under a UUID cannot fail.
    let _ = shaders.insert(&SHADER, Shader::from_wgsl(source, "board.wgsl"));
    app.add_plugins(Material2dPlugin::<Tilemap>::default());
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
pub(super) struct Tilemap {
    #[uniform(0)]
    pub look: Look,
    #[texture(1, sample_type = "u_int")]
    pub heat: Handle<Image>,
    #[texture(2, sample_type = "u_int")]
    pub plan: Handle<Image>,
    #[texture(3)]
    pub ramp: Handle<Image>,
    #[texture(4)]
    pub digits: Handle<Image>,
}

#[derive(ShaderType, Clone, Default, PartialEq)]
pub(super) struct Look {
    pub backdrop: Vec4,
    pub grout: Vec4,
    pub wall: Vec4,
    pub brick: Vec4,
    pub mortar: Vec4,
    pub frost: Vec4,
    pub origin: Vec2,
    pub cells: Vec2,
    pub glyph: Vec2,
    pub cell: f32,
    pub wall_width: f32,
    pub gap: f32,
    pub corner: f32,
    pub number_inset: f32,
    pub glow: f32,
    pub top: f32,
    pub lag: f32,
    pub arrows: f32,
    pub drift: f32,
    pub chill: f32,
    pub shows_wind: u32,
    pub shows_dots: u32,
    pub crowded: u32,
}

impl Material2d for Tilemap {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}
