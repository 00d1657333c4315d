//! The material that gives a scene's floor to `assets/shaders/board.wgsl`.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

const SHADER: Handle<Shader> = uuid_handle!("6f1d8f0e-3b57-4f0c-9a41-5c2e7b9d1a34");

pub(super) fn plugin(app: &mut App) {
    let source = include_str!("../../../../assets/shaders/board.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    // Inserting under a UUID cannot fail.
    let _ = shaders.insert(&SHADER, Shader::from_wgsl(source, "board.wgsl"));
    app.add_plugins(Material2dPlugin::<FloorMaterial>::default());
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
pub(super) struct FloorMaterial {
    #[uniform(0)]
    pub look: Look,
    #[texture(1, sample_type = "u_int")]
    pub cells: Handle<Image>,
    #[texture(2)]
    pub shades: Handle<Image>,
}

#[derive(ShaderType, Clone, Default, PartialEq)]
pub(super) struct Look {
    pub origin: Vec2,
    pub corner: Vec2,
    pub cell: f32,
    pub flatness: f32,
    pub line_width: f32,
    pub dot_radius: f32,
}

impl Material2d for FloorMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}
