//! One camera for the board, and one that lays the panels over it.

use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CameraOutputMode, Hdr};
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::render::render_resource::{BlendState, DownlevelFlags, TextureFormat, TextureUsages};
use bevy::render::renderer::RenderAdapter;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
}

fn spawn(mut commands: Commands, adapter: Option<Res<RenderAdapter>>) {
    // Every shape smooths its own edges, and the palette must reach the screen unchanged.
    let plain = (Camera2d, Msaa::Off, Tonemapping::None);
    // With the origin at the top left, a point of the window is the world's (x, −y).
    let projection = Projection::Orthographic(OrthographicProjection {
        viewport_origin: Vec2::Y,
        ..OrthographicProjection::default_2d()
    });
    let mut board = commands.spawn((Name::new("Board camera"), projection, plain.clone()));
    // The art is drawn to be blended as sRGB, as the painter blends it. Blended as light, shadows
    // fade and glows glare. Bevy's interface can only blend light, so it needs a camera of its own.
    if let Some(adapter) = adapter {
        let abilities = adapter.get_downlevel_capabilities().flags;
        let floats = adapter.get_texture_format_features(TextureFormat::Rgba16Float);
        if abilities.contains(DownlevelFlags::VIEW_FORMATS) {
            board.insert(CompositingSpace::Srgb);
        } else if (floats.allowed_usages).contains(TextureUsages::RENDER_ATTACHMENT) {
            // For eight bits Bevy asks for a second view of the texture, which OpenGL cannot give.
            board.insert((CompositingSpace::Srgb, Hdr));
        }
    }
    let over = Camera {
        order: 1,
        clear_color: ClearColorConfig::Custom(Color::NONE),
        output_mode: CameraOutputMode::Write {
            blend_state: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            clear_color: ClearColorConfig::None,
        },
        ..default()
    };
    let panels = (
        Name::new("Panel camera"),
        IsDefaultUiCamera,
        RenderLayers::none(),
    );
    commands.spawn((panels, over, plain));
}
