//! Choosing what draws the game.

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{RenderCreation, WgpuSettings};

/// Takes the place of Bevy's `RenderPlugin`, which must be set up before there is a display.
pub struct Graphics(pub WgpuSettings);

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        let chosen = choose_adapter(app.world(), &self.0);
        app.add_plugins(RenderPlugin {
            render_creation: chosen.unwrap_or_else(|| self.0.clone().into()),
            // The game sleeps when nothing moves, so it must not sleep on a half-built pipeline.
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

#[cfg(any(not(unix), target_os = "macos"))]
fn choose_adapter(_: &World, _: &WgpuSettings) -> Option<RenderCreation> {
    None
}

/// The best adapter that can draw on this X11 or Wayland display.
///
/// Bevy would choose one itself, but does not tell wgpu about the display, and without that
/// OpenGL can draw in no window.
#[cfg(all(unix, not(target_os = "macos")))]
fn choose_adapter(world: &World, settings: &WgpuSettings) -> Option<RenderCreation> {
    use std::sync::Arc;

    use bevy::render::renderer::{
        RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
    };
    use bevy::tasks::block_on;
    use bevy::winit::DisplayHandleWrapper;
    use wgpu::{DeviceDescriptor, Features, Instance, InstanceDescriptor, RequestAdapterOptions};

    let display = world.get_resource::<DisplayHandleWrapper>()?.0.clone();
    let instance = Instance::new(InstanceDescriptor {
        backends: settings.backends?,
        flags: settings.instance_flags,
        ..InstanceDescriptor::new_with_display_handle_from_env(Box::new(display))
    });
    let wanted = RequestAdapterOptions {
        power_preference: settings.power_preference,
        ..default()
    };
    let adapter = block_on(instance.request_adapter(&wanted)).ok()?;
    let unwanted = Features::all_experimental_mask() | Features::MAPPABLE_PRIMARY_BUFFERS;
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        required_features: adapter.features() - unwanted,
        required_limits: adapter.limits(),
        ..default()
    }))
    .ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
